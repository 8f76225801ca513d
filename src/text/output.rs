//! Judges what a running program printed or returned, when its size is known.
//!
//! Right programs print all manner of things around their answer, so only an output that can be
//! nothing but a wrong answer is called wrong.

use super::account::{Note, Written};
use super::hints::Hints;
use super::read::{Draft, Figure, ScannedText, Statements, read, read_boards};
use super::reading::Position;
use super::stated_count::quick_count;
use crate::{Line, clashes};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// What a program's output amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Output {
    /// The output is blank.
    Silent,
    /// It cannot be read with confidence.
    Unclear,
    /// It lists every solution once, or rightly says that there is none.
    All,
    /// The right number of solutions, alone or with some valid boards.
    Count,
    /// It only says, rightly, that a solution exists.
    Exists,
    /// It lists some distinct solutions, but not all.
    Some {
        /// How many.
        boards: usize,
        /// How many there are, or 0 above n=15, where they are not counted.
        of: u64,
        /// Whether they are written as a list of boards, such as `[[1, 3, 0, 2]]`.
        listed: bool,
    },
    /// It can only be a wrong answer.
    Wrong,
}

/// Judges a program's printed output, or its return value as text, for the size `n`.
pub fn judge_output(source: &str, n: u8) -> Output {
    if source.trim().is_empty() {
        return Output::Silent;
    }
    let Ok(text) = read(source, Hints { n: Some(n), ..Hints::default() }, None) else {
        return Output::Unclear;
    };
    let truth = quick_count(n);
    // With a second size in the text, nothing shows which size a count or a denial is about.
    let other_sizes = text.statements.sizes & !(1 << n) != 0;
    // A count such as 2680 also reads as the start of a vector.
    let is_count = text.lone_number().is_some_and(|number| match n {
        1 => !source.contains(['[', '(']),
        _ => number.to_string().len() < n.into() || text.drafts.iter().all(Result::is_err),
    });
    let output = if text.drafts.is_empty() || is_count {
        without_boards(&text.statements, n, truth)
    } else {
        with_boards(source, &text, n, truth)
    };
    // At n=1, any mark on a line of its own may be the board.
    let may_be_drawn = n == 1 && source.trim().contains('\n');
    let is_doubtful = other_sizes || may_be_drawn || text.origin.is_mixed();
    if output == Output::Wrong && is_doubtful { Output::Unclear } else { output }
}

/// What the numbers in a text say of the count.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Absent,
    Right,
    Unclear,
    Wrong(u64),
}

fn claim(statements: &Statements, figures: &[Figure], n: u8, truth: Option<u64>) -> Claim {
    let is_count = |figure: &&Figure| {
        figure.is_plain
            || figure.is_announced
            || statements.total.is_some_and(|it| it.line == figure.line)
    };
    let is_echo = |figure: &Figure| figure.value == u64::from(n) && !figure.is_announced;
    let counts: Vec<_> = figures.iter().filter(is_count).collect();
    let is_true = |figure: &Figure| Some(figure.value) == truth;
    // Among many numbers, such as those of a debug line, one is the true count by chance.
    let is_answer = |(at, figure): (usize, &&Figure)| {
        is_true(figure) && (figure.is_announced || counts.len() <= 2 || at + 1 == counts.len())
    };
    match counts[..] {
        [] => Claim::Absent,
        _ if statements.total.is_some_and(|total| is_true(&total)) => Claim::Right,
        _ if statements.total.is_none() && counts.iter().enumerate().any(is_answer) => Claim::Right,
        [echo] if is_echo(echo) => Claim::Absent,
        _ if truth.is_none() || figures.iter().any(is_true) => Claim::Unclear,
        [only] if only.is_plain => Claim::Wrong(only.value),
        [echo, only] if is_echo(echo) && only.is_plain => Claim::Wrong(only.value),
        _ => statements
            .total
            .filter(|it| it.is_plain)
            .map_or(Claim::Unclear, |it| Claim::Wrong(it.value)),
    }
}

/// Whether the stated total is said to be of solutions. A bare `count` or `total` may be a number
/// of steps.
fn names_solutions(statements: &Statements) -> bool {
    statements.total.is_some_and(|total| total.is_announced)
}

fn without_boards(statements: &Statements, n: u8, truth: Option<u64>) -> Output {
    let (solvable, claim) = (truth != Some(0), claim(statements, &statements.figures, n, truth));
    let denies = statements.says_none || statements.says_exists == Some(false);
    // Any other line may hold the answer, in a form that was not read.
    let is_all = |lines| statements.unread_lines <= lines && !statements.shows_work;
    match claim {
        Claim::Right if solvable => Output::Count,
        Claim::Right => Output::All,
        Claim::Absent
            if !solvable
                && (denies || statements.says_null)
                && statements.says_exists != Some(true) =>
        {
            Output::All
        }
        // 1 may stand for "found", and 0 is the vector of n=1.
        Claim::Wrong(count) if (count == 1 && solvable) || (count == 0 && n == 1) => {
            Output::Unclear
        }
        Claim::Wrong(_)
            if names_solutions(statements)
                || (is_all(1) && !denies && statements.says_exists.is_none()) =>
        {
            Output::Wrong
        }
        Claim::Absent if statements.says_exists == Some(true) && !denies => match solvable {
            true => Output::Exists,
            false if is_all(0) => Output::Wrong,
            false => Output::Unclear,
        },
        Claim::Absent if denies && statements.says_exists != Some(true) && is_all(0) => {
            Output::Wrong
        }
        _ => Output::Unclear,
    }
}

/// The boards of one notation, sorted by what they show.
struct Tally<'a> {
    draft: &'a Draft,
    /// Solutions, repeats included.
    valid: usize,
    distinct: usize,
    /// Different boards that have all their queens, and a clash.
    clashing: usize,
}

impl<'a> Tally<'a> {
    fn of(draft: &'a Draft) -> Self {
        let full = draft.boards.iter().filter(|board| board.is_full() && !is_unused(board));
        let (valid, clashing): (Vec<_>, Vec<_>) = full.partition(|board| board.is_solution());
        let different = |boards: &[&Position]| {
            boards.iter().map(|board| &board.queens).collect::<FxHashSet<_>>().len()
        };
        Self {
            draft,
            valid: valid.len(),
            distinct: different(&valid),
            clashing: different(&clashing),
        }
    }

    /// Whether the boards look like the states of a search, and not like its results.
    fn shows_steps(&self) -> bool {
        let Draft { boards, written, first, .. } = self.draft;
        let moved = |pair: &[Position]| {
            pair[1].queens.iter().filter(|queen| !pair[0].queens.contains(queen)).count()
        };
        let small_steps = boards.windows(2).filter(|pair| pair[0] != pair[1] && moved(pair) < 2);
        // A program that tries every order of the columns starts on the diagonal, then swaps two.
        let lists_orders = boards.iter().take(2).map(off_diagonal).eq([0, 2])
            && boards[1].queens.first().is_some_and(|queen| queen.col == 0);
        let ends_at_first = self.distinct == 1 && boards.last().is_some_and(Position::is_solution);
        // Squares that share a line may be the queens of one call, one after another.
        let revisits = |board: &Position| {
            clashes(&board.queens).any(|clash| matches!(clash.line, Line::Row | Line::Column))
        };
        first.is_working
            || small_steps.count() * 2 > boards.len()
            || lists_orders
            || (ends_at_first && boards.len() > self.valid)
            || (matches!(written, Written::Pairs | Written::Chess) && boards.iter().any(revisits))
    }

    /// Whether the reader may have made boards of something else.
    fn rests_on_guess(&self) -> bool {
        let Draft { boards, notes, first, .. } = self.draft;
        notes.iter().any(|note| match note {
            Note::ShortRows | Note::RunOn { .. } | Note::FlatBoards => true,
            Note::ShortVector => first.width() > 0,
            // More queens than rows may be marks for attacked squares.
            Note::Mark { .. } => boards.iter().any(|board| board.queens.len() > board.n.into()),
            _ => false,
        })
    }
}

fn off_diagonal(board: &Position) -> usize {
    board.queens.iter().filter(|queen| queen.row != queen.col).count()
}

/// Whether a board is still as a program initialises it: with no queen, or with every queen in the
/// first column.
fn is_unused(board: &Position) -> bool {
    board.n > 1 && board.queens.iter().all(|queen| queen.col == 0)
}

/// Whether the last line of the source gives a drawn board again, as a vector.
fn is_given_again(draft: &Draft, source: &str) -> bool {
    let last = read_boards(source.trim_end().lines().last().unwrap_or(""), Hints::default());
    let vector = last.ok().filter(|last| last.account.written == Some(Written::Vector));
    draft.written == Written::Grid && vector.is_some_and(|vector| vector.boards == draft.boards)
}

/// Each notation that has full boards is judged by itself. If they disagree, the output is unclear.
fn with_boards(source: &str, text: &ScannedText, n: u8, truth: Option<u64>) -> Output {
    let claim = claim(&text.statements, &Vec::from_iter(text.figures_apart()), n, truth);
    let mut tallies: Vec<_> = text.drafts.iter().flatten().map(Tally::of).collect();
    let has_full = |tally: &Tally| tally.valid + tally.clashing > 0;
    if tallies.iter().any(has_full) {
        tallies.retain(has_full);
    }
    let outputs = tallies.iter().map(|tally| in_notation(source, text, tally, claim, n, truth));
    let agreed = outputs.reduce(|one, other| if one == other { one } else { Output::Unclear });
    let has_right_total = claim == Claim::Right && text.statements.total.is_some();
    agreed.unwrap_or(if has_right_total { Output::Count } else { Output::Unclear })
}

fn in_notation(
    source: &str,
    text: &ScannedText,
    tally: &Tally,
    claim: Claim,
    n: u8,
    truth: Option<u64>,
) -> Output {
    let statements = &text.statements;
    let has_right_total = claim == Claim::Right && statements.total.is_some();
    let &Tally { draft: Draft { boards, .. }, valid, distinct, clashing } = tally;
    let (listed, is_all_read) =
        (text.is_list_of(boards.len()), text.drafts.iter().all(Result::is_ok));
    let is_sure =
        is_all_read && !statements.shows_work && !tally.shows_steps() && !tally.rests_on_guess();
    let wrong_if = |is_wrong: bool| match is_wrong && is_sure && claim != Claim::Right {
        true => Output::Wrong,
        false => Output::Unclear,
    };
    if clashing > 0 {
        // One odd line beside the answer may be a header, or the board that a search starts from.
        let may_be_header = valid > 0 || boards.iter().any(|board| off_diagonal(board) == 0);
        // A header or a starting board would not be drawn and then repeated as a vector on the last
        // line. So a board that is printed in that way is the program's result.
        let is_all_said =
            truth != Some(0) && statements.doubtful.is_none() && statements.says_exists.is_none();
        let is_result = is_all_said && is_given_again(tally.draft, source);
        let is_odd_line = clashing == 1 && !listed && may_be_header && !is_result;
        let is_disowned =
            valid == 0 && (statements.says_none || statements.says_exists == Some(false));
        return wrong_if(!is_odd_line && !is_disowned);
    }
    if valid == 0 {
        // A program that records its board without copying it prints the same unfinished board once
        // for each solution.
        let is_live = boards.len() > 1 && boards.iter().all(|board| *board == boards[0]);
        let is_list = listed || truth == Some(boards.len() as u64);
        // A program whose base case comes one row early lists boards that each lack one queen.
        let lacks_queens =
            listed && n > 1 && boards.iter().all(|board| board.queens.len() + 1 == usize::from(n));
        return match without_boards(statements, n, truth) {
            _ if (is_live && is_list || lacks_queens) && is_sure && truth != Some(0) => {
                Output::Wrong
            }
            Output::All => Output::All,
            Output::Count if has_right_total => Output::Count,
            other => wrong_if(other == Output::Wrong && n > 1),
        };
    }
    let is_all = truth == Some(distinct as u64);
    match claim {
        // A bare 0 or 1 may only number the first board.
        Claim::Wrong(count)
            if count != distinct as u64 && (count > 1 || statements.total.is_some()) =>
        {
            wrong_if(
                names_solutions(statements)
                    || (valid > distinct && (listed || count == valid as u64)),
            )
        }
        Claim::Right if !is_all && (valid == distinct || !listed) => Output::Count,
        // A right program may show a board again, but not inside one list, or over and over.
        _ if valid > distinct => wrong_if(listed || (valid > 3 * distinct && !statements.skipped)),
        _ if statements.says_none => Output::Unclear,
        _ if is_all => Output::All,
        _ if !is_all_read && !statements.shows_work => Output::Unclear,
        _ => Output::Some { boards: distinct, of: truth.unwrap_or(0), listed },
    }
}
