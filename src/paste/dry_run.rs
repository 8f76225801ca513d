//! Marks written moves, or finds the question to ask about them.

use super::conclusion::{explained_lines, wrong_conclusion};
use super::other_setup::other_setup;
use super::{Content, LineContent, MAX_DESCRIBED, Paste, PasteVerdict, Purpose, Screen};
use crate::marking::mark_lines;
use crate::queens::Queens;
use crate::search::{Marks, compare, compare_all, mark, start_of};
use crate::text::moves::{Explanations, Question, Record, read_moves};
use crate::trace::replay::Replay;
use crate::trace::{TraceError, main_mismatch, question_about, square_of, trace_of};
use crate::{Error, Hints, Square};
use rustc_hash::FxHashSet;
use serde::Serialize;

/// The most moves that get marks. Every table that the page exports has fewer.
pub const MAX_MARKED: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct PastedTrace {
    pub replay: Replay,
    /// Its marks as a dry run, unless it has more than [`MAX_MARKED`] moves.
    pub marks: Option<Marks>,
}

/// Words that only the writer can explain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LineQuestion {
    pub line: u32,
    /// Which words of the line are meant. The page sends this number back with the writer's answer.
    pub part: u32,
    /// The squares on the board that they name.
    pub squares: Vec<Square>,
    /// Whether the line seems to give an answer, and a wrong one.
    pub is_wrong_answer: bool,
}

pub(super) fn mark_dry_run(
    text: &str,
    screen: &Screen,
    explanations: &Explanations,
    source: Option<Content>,
) -> Paste {
    match (read(text, screen, explanations), source) {
        // A sentence such as "for each column in row 2:" looks like code. So a text is treated as
        // source code only if it has fewer than two placements.
        (Ok(record), Some(source)) if record.placements() < 2 => {
            Paste::new(PasteVerdict::Unread, source)
        }
        (record, _) => {
            let mut paste = mark_moves(text, record.as_ref(), screen, explanations, true);
            let right = record.ok().filter(|_| paste.verdict == PasteVerdict::Right);
            if let Some(line) = right.and_then(|it| wrong_line(text, &it, screen, explanations)) {
                let asked = asking(LineQuestion {
                    line,
                    part: 0,
                    squares: Vec::new(),
                    is_wrong_answer: true,
                });
                paste.lines.extend(asked.lines);
                return Paste { lines: paste.lines, ..asked };
            }
            paste
        }
    }
}

/// The line that gives a wrong answer after the moves. The writer is asked about it and not marked
/// down, since a dry run may also draw a board that failed.
fn wrong_line(
    text: &str,
    record: &Record,
    screen: &Screen,
    explanations: &Explanations,
) -> Option<u32> {
    let n = screen.setup.n;
    let rest = wrong_conclusion(text, record, explanations, Purpose::DryRun, &screen.setup)?;
    let read = mark_lines(&rest, Hints { n: Some(n), ..Hints::default() }, n);
    let explained = FxHashSet::from_iter(explained_lines(explanations));
    let is_open = |line: &u32| !explained.contains(line);
    read.count_line.or(read.board_lines.last().copied()).or(record
        .denials
        .iter()
        .copied()
        .rfind(is_open))
}

/// Reads the moves of a text. If it has no move at all, it is read again with each square that
/// stands alone taken as a placement.
pub(super) fn read(
    text: &str,
    screen: &Screen,
    explanations: &Explanations,
) -> Result<Record, Error> {
    let read = |is_list| read_moves(text, &screen.setup, screen.numbering(), explanations, is_list);
    let record = read(false)?;
    let explained = FxHashSet::from_iter(explanations.iter().map(|(at, _)| *at));
    let is_list = record.moves.iter().all(|made| explained.contains(&made.at));
    if is_list && !record.unread.is_empty() { read(true) } else { Ok(record) }
}

pub(super) fn mark_moves(
    text: &str,
    record: Result<&Record, &Error>,
    screen: &Screen,
    explanations: &Explanations,
    starts_anywhere: bool,
) -> Paste {
    let refused = |refusal| Paste::new(PasteVerdict::Unread, Content::BadTrace { refusal });
    let record = match record {
        Ok(record) => record,
        Err(refusal) => return refused(refusal.clone()),
    };
    let mut paste = judge(record, screen, starts_anywhere).unwrap_or_else(refused);
    let shown = record.moves.iter().take_while(|made| made.at.0 <= MAX_DESCRIBED);
    let moves = shown.filter_map(|made| {
        let square = square_of(made.pick, &screen.setup)?;
        Some((made.at.0, LineContent::Move { act: made.act, square }))
    });
    paste.lines.extend(moves);
    paste.describe(record.unread.iter().map(|it| it.at.0), &LineContent::Unread);
    let described = FxHashSet::from_iter(paste.lines.iter().map(|(line, _)| *line));
    let others = record.context.iter().copied().filter(|line| !described.contains(line));
    paste.describe(others, &LineContent::Context);
    if paste.verdict == PasteVerdict::Right {
        return paste;
    }
    paste.offering(other_setup(text, record, screen, explanations, starts_anywhere))
}

fn judge(record: &Record, screen: &Screen, starts_anywhere: bool) -> Result<Paste, Error> {
    let (setup, order) = (&screen.setup, screen.order);
    let ask = |Question { at: (line, part), picks }: Question| {
        let squares = picks.into_iter().filter_map(|pick| square_of(pick, setup)).collect();
        asking(LineQuestion {
            line,
            part,
            squares,
            is_wrong_answer: record.wrong_answers.contains(&line),
        })
    };
    let trace = trace_of(record, setup, screen.numbering())?;
    if let Some(first) = record.unread.first() {
        return Ok(ask(first.clone()));
    } else if trace.is_empty() {
        return Err(TraceError::NoMoves.into());
    }
    let search = Queens::search(setup);
    let start = start_of(&search, &trace, order).filter(|_| starts_anywhere);
    let found = compare(search.clone(), &trace, order, start);
    if !found.mismatches.is_empty() {
        let is_marked = starts_anywhere && trace.len() <= MAX_MARKED;
        let follow = if is_marked { compare_all } else { compare };
        let judge = |trace: &[_]| follow(search.clone(), trace, order, start);
        if let Some(question) = question_about(record, &trace, is_marked, judge) {
            return Ok(ask(question));
        }
    }
    let marks = (trace.len() <= MAX_MARKED).then(|| mark(search, &trace, order, start));
    let first = main_mismatch(&found);
    let verdict = if first.is_some() { PasteVerdict::Differs } else { PasteVerdict::Right };
    let trace = Box::new(PastedTrace { replay: Replay::new(setup, order, found, first), marks });
    Ok(Paste::new(verdict, Content::Trace { trace }))
}

pub(super) fn asking(asked: LineQuestion) -> Paste {
    let lines = vec![(asked.line, LineContent::Unread)];
    Paste { lines, ..Paste::new(PasteVerdict::Unread, Content::Question { asked }) }
}
