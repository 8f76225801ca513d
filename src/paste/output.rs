//! Marks what a program printed: its boards, its count, or its moves.

use super::conclusion::{explained_lines, without_lines, wrong_conclusion};
use super::denial::denied_line;
use super::dry_run::{LineQuestion, asking, mark_moves};
use super::other_setup::{Fit, fit};
use super::{Content, LineContent, Paste, PasteVerdict, Purpose, Screen, SetupChanges};
use crate::marking::{Marking, Review, Selection, StatedCount, mark_lines, size_with};
use crate::text::moves::{Explanations, Record, read_moves};
use crate::{By, Hints, Note, Stop, TextError, Written};
use PasteVerdict::{Right, Unread, WrongOutput};

pub(super) fn mark_output(
    text: &str,
    screen: &Screen,
    explanations: &Explanations,
    source: Option<Content>,
) -> Paste {
    let record = || read_moves(text, &screen.setup, screen.numbering(), explanations, false);
    let record = match source.is_none().then(record) {
        // Placements that only fill one board after another are a list of solutions and not a
        // trace, unless they happen to be exactly the search.
        Some(Ok(record))
            if !record.is_search || record.placements() < 2 || record.lists_boards() =>
        {
            if record.is_search && fit(&record, screen, false) == Fit::Right {
                return mark_moves_and_answer(text, Ok(record), screen, explanations);
            }
            Some(record)
        }
        Some(record) => return mark_moves_and_answer(text, record, screen, explanations),
        None => None,
    };
    let paste = mark_answer(&without_lines(text, explained_lines(explanations)), screen);
    let refusal = match &paste.content {
        Content::Answer { marking } if paste.offer.is_none() => marking.refusal(),
        _ => None,
    };
    match (refusal, source, record) {
        (Some(_), Some(source), _) => Paste::new(Unread, source),
        (Some(&(TextError::UnknownEntry { line } | TextError::UnknownMark { line })), ..) => {
            asking_about(line)
        }
        // The moves may be in another notation, or in words that are not known.
        (Some(TextError::NoBoard), _, Some(record)) => {
            let moves = mark_moves(text, Ok(&record), screen, explanations, false);
            let asks = moves.offer.is_some() || matches!(moves.content, Content::Question { .. });
            if asks { moves } else { paste }
        }
        (Some(_), _, Some(record)) if record.is_search && record.placements() > 1 => {
            mark_moves(text, Ok(&record), screen, explanations, false)
        }
        _ => paste,
    }
}

fn asking_about(line: u32) -> Paste {
    asking(LineQuestion { line, part: 0, squares: Vec::new(), is_wrong_answer: false })
}

/// Right moves do not make up for a wrong answer that is printed beside them.
fn mark_moves_and_answer(
    text: &str,
    record: Result<Record, crate::Error>,
    screen: &Screen,
    explanations: &Explanations,
) -> Paste {
    let moves = mark_moves(text, record.as_ref(), screen, explanations, false);
    let right = record.ok().filter(|_| moves.verdict == Right);
    let Some(rest) = right
        .and_then(|it| wrong_conclusion(text, &it, explanations, Purpose::Output, &screen.setup))
    else {
        return moves;
    };
    let chosen =
        SetupChanges { n: Some(screen.setup.n), stop: Some(screen.setup.stop), ..screen.chosen };
    let mut answer = mark_answer(&rest, &Screen { chosen, ..screen.clone() });
    answer.lines.extend(moves.lines);
    answer
}

fn mark_answer(text: &str, screen: &Screen) -> Paste {
    let Screen { setup, chosen, .. } = screen;
    if text.trim().is_empty() {
        let marking = Box::new(Marking::Refused { refusal: TextError::NoBoard });
        return Paste::new(Unread, Content::Answer { marking });
    }
    let hints = Hints { n: Some(setup.n), base: chosen.base, by: chosen.by, star: chosen.star };
    let mut read = mark_lines(text, hints, setup.n);
    if read.marking.refusal().is_none()
        && let Some(line) = denied_line(text, &read)
    {
        return asking_about(line);
    }
    let mut wanted = SetupChanges { n: own_size(text, &read, screen), ..SetupChanges::default() };
    if let Some(account) = read.marking.account().cloned() {
        let shown = account
            .notes
            .iter()
            .find_map(|note| if let Note::Base { base } = note { Some(*base) } else { None });
        let is_vector = account.written == Some(Written::Vector);
        // A whole vector that holds 0 or n has only one base.
        wanted.base = shown.filter(|_| !is_vector && !screen.chess);
        wanted.chess = (account.written == Some(Written::Chess)).then_some(true);
        let base =
            chosen.base.or(account.notes.contains(&Note::BaseAssumed).then_some(screen.base));
        let by = chosen.by.or((is_vector && setup.by == By::Column).then_some(By::Column));
        if (base, by) != (hints.base, hints.by) {
            read = mark_lines(text, Hints { base, by, ..hints }, setup.n);
        }
    }
    let (verdict, stop) = verdict_of(&read.marking, screen);
    // Answers are compared with those of an empty board, or with those that have one given queen.
    let is_for_given = matches!(&read.marking, Marking::Review { review }
        if matches!(review.selection, Some(Selection::Fixed { queen }) if screen.is_given_only(queen)));
    wanted.empty = (verdict != Unread && !is_for_given && wanted.n.is_none_or(|n| n == setup.n))
        .then_some(true);
    let offer =
        screen.offer(wanted).or(screen.offer(SetupChanges { stop, ..SetupChanges::default() }));
    let mut paste =
        Paste::new(verdict, Content::Answer { marking: Box::new(read.marking) }).offering(offer);
    paste.describe(read.board_lines, &LineContent::Board);
    paste.describe(read.count_line, &LineContent::Count);
    paste
}

/// The size that the text states, or that its boards or its count plainly have.
fn own_size(text: &str, read: &crate::marking::MarkedLines, screen: &Screen) -> Option<u8> {
    let n = screen.setup.n;
    let is_right = matches!(&read.marking, Marking::Review { review } if review.correct && review.board_count > 0);
    match &read.marking {
        _ if is_right || screen.chosen.n.is_some() => None,
        Marking::Count { count } => {
            read.stated_size.or_else(|| size_with(count.verdict?.claimed as u64, n))
        }
        _ => {
            let alone =
                mark_lines(text, Hints { star: screen.chosen.star, ..Hints::default() }, n).marking;
            let is_drawn = alone
                .account()
                .is_some_and(|it| matches!(it.written, Some(Written::Grid | Written::Fen)));
            match alone {
                // Squares that do not fill a board do not show its size.
                Marking::Review { review }
                    if review.invalid_count > 0
                        && review.account.notes.contains(&Note::SizeAssumed)
                        && read.marking.refusal().is_none() =>
                {
                    read.stated_size
                }
                // Vectors that are too short and have clashes are a wrong answer for the size on screen.
                Marking::Review { review } if review.board_count > 0 => {
                    let is_plain = is_drawn || review.n > n || review.invalid_count == 0;
                    Some(review.n).filter(|_| is_plain).or(read.stated_size)
                }
                Marking::Board { account, .. } | Marking::Sample { account, .. } => Some(account.n),
                Marking::Refused { refusal: TextError::ListTooLarge { n, .. } } => Some(n),
                _ => read.stated_size,
            }
        }
    }
}

/// The verdict for the goal on screen, and the goal that the text plainly has, if it has one.
fn verdict_of(marking: &Marking, screen: &Screen) -> (PasteVerdict, Option<Stop>) {
    let wants_all = screen.setup.stop == Stop::All;
    let graded = |is_right| if is_right { Right } else { WrongOutput };
    match marking {
        Marking::Review { review } => {
            let Review { correct, board_count, invalid_count, other_total, selection, .. } = review;
            let is_whole = *correct && other_total.is_none();
            let is_one = *board_count == 1 && *invalid_count == 0 && other_total.is_none();
            let is_partial = review.lone.as_ref().is_some_and(|it| it.queens.len() < it.n.into());
            match selection {
                _ if is_partial && screen.chosen.stop.is_none() => (Unread, None),
                Some(Selection::WithTotal { .. }) => (graded(wants_all), Some(Stop::All)),
                Some(Selection::Fixed { queen }) if screen.is_given_only(*queen) => {
                    (graded(wants_all), Some(Stop::All))
                }
                Some(Selection::Fixed { .. }) if screen.chosen.stop.is_none() => (Unread, None),
                _ if is_whole => (
                    graded(wants_all || *board_count < 2),
                    Some(Stop::All).filter(|_| *board_count > 1),
                ),
                // One board inside a list, or with a total, is meant as all solutions.
                _ if is_one => (graded(!wants_all), review.lone.as_ref().map(|_| Stop::First)),
                _ => (WrongOutput, None),
            }
        }
        Marking::Board { board, .. } if board.is_solution() => {
            (graded(!wants_all), Some(Stop::First))
        }
        Marking::Board { board, .. } if board.is_full() => (WrongOutput, None),
        Marking::Sample { .. } => (graded(wants_all), Some(Stop::All)),
        Marking::Count { count: StatedCount { verdict: Some(count), .. } } => (
            graded(count.claimed == count.solutions as f64),
            Some(Stop::All).filter(|_| count.claimed > 0.0),
        ),
        _ => (Unread, None),
    }
}
