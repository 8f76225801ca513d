//! Following a search for queens that someone else made: its moves are in a pasted text.
//!
//! `text::moves` finds the moves in a text, and `search::compare` judges them.

mod error;
#[doc(hidden)]
pub mod pattern;
#[doc(hidden)]
pub mod replay;

use crate::queens::Queens;
use crate::queens::error::MistakeFreeCall;
use crate::search::{Act, Cause, Comparison, Mismatch, Move, Order, TracedMove, compare};
use crate::text::lex::panel::without_expected;
use crate::text::moves::{Pick, Question, Record, WrittenMove, read_moves};
use crate::{By, Error, Numbering, Setup, Square};
pub(crate) use error::TraceError;
use serde::Serialize;

/// The first place where a trace differs from the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Difference {
    /// The line of the text, from 1.
    pub line: u32,
    /// What is wrong there.
    pub cause: Cause,
    /// The square to blame, from 0.
    pub square: Square,
}

/// How a trace compares with the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TraceCheck {
    /// Whether it has exactly the search's placements, and its other moves are true.
    pub correct: bool,
    /// Where the trace first goes wrong, if it is not correct.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<Difference>,
}

/// Compares written moves with the search. Undos and rejections may be left out or merged.
///
/// ```
/// use queenstep::{Cause, Numbering, Setup, Square, check_trace};
/// let text = "place 0 0\nplace 1 2\nplace 2 1";
/// let found = check_trace(text, &Setup::new(4)?, Numbering::FromZero)?.difference.unwrap();
/// assert_eq!((found.line, found.cause, found.square), (3, Cause::Attacked, Square::new(2, 1)));
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn check_trace(text: &str, setup: &Setup, numbering: Numbering) -> Result<TraceCheck, Error> {
    setup.refuse_mistake(MistakeFreeCall::CheckTrace)?;
    let record = read_moves(&without_expected(text).0, setup, numbering, &[], false)?;
    let trace = if record.is_search { trace_of(&record, setup, numbering)? } else { Vec::new() };
    let judge = |trace: &[TracedMove]| compare(Queens::search(setup), trace, Order::Forward, None);
    let first = main_mismatch(&judge(&trace));
    if first.is_some() && trace.is_empty() && (!record.is_search || record.unread.is_empty()) {
        return Err(TraceError::NoMoves.into());
    }
    let doubt = || first.and_then(|_| question_about(&record, &trace, false, judge));
    if let Some(Question { at: (line, _), .. }) = record.unread.first().cloned().or_else(doubt) {
        return Err(TraceError::UnreadLine { line }.into());
    }
    let difference =
        first.map(|it| Difference { line: it.line, cause: it.cause, square: it.choice.into() });
    Ok(TraceCheck { correct: difference.is_none(), difference })
}

/// Finds whether a move that seems wrong may only have been misread, and returns the question to
/// ask its writer. The question is about the move itself if its reading is doubtful, and otherwise
/// about doubtful words since the placement before it. Only the first wrong move is looked at,
/// unless `is_each_blamed`.
pub(crate) fn question_about(
    record: &Record,
    trace: &[TracedMove],
    is_each_blamed: bool,
    judge: impl Fn(&[TracedMove]) -> Comparison,
) -> Option<Question> {
    if record.passed.is_empty() && !record.moves.iter().any(|made| made.is_doubtful) {
        return None;
    }
    let numbered =
        Vec::from_iter(trace.iter().zip(0..).map(|(&it, line)| TracedMove { line, ..it }));
    let index =
        |it: &Mismatch| if it.cause == Cause::Unfinished { trace.len() } else { it.line as usize };
    let found = judge(&numbered);
    let most = if is_each_blamed { usize::MAX } else { 1 };
    let mut blamed = found.mismatches.iter().take(most).map(index).peekable();
    let (mut passed, mut question) = (record.passed.iter().peekable(), None);
    for at in 0..=trace.len() {
        question = passed.next_if(|it| it.0 == at).map(|it| it.1.clone()).or(question);
        let made = record.moves.get(at);
        let own =
            made.filter(|it| it.is_doubtful).map(|it| Question { at: it.at, picks: vec![it.pick] });
        if std::iter::from_fn(|| blamed.next_if_eq(&at)).count() > 0
            && (own.is_some() || question.is_some())
        {
            return own.or(question);
        }
        question = if made.is_some_and(|it| it.act == Act::Place) { own } else { own.or(question) };
    }
    None
}

/// The mismatch to report. It is the first, unless the same line also places a wrong queen, which
/// is easier for the writer to see.
pub(crate) fn main_mismatch(comparison: &Comparison) -> Option<Mismatch> {
    let first = comparison.mismatches.first()?;
    let mut on_line = comparison.mismatches.iter().take_while(|other| other.line == first.line);
    let is_wrong_queen = |it: &&Mismatch| matches!(it.cause, Cause::Attacked | Cause::Repeated);
    Some(*on_line.find(is_wrong_queen).unwrap_or(first))
}

/// The square that a text names by level and place, unless it is off the board.
pub(crate) fn square_of(pick: Pick, setup: &Setup) -> Option<Square> {
    let [level, option] =
        pick.map(|index| u8::try_from(index).ok().filter(|&index| index < setup.n));
    Some(setup.by.turn(Square::new(level?, option?)))
}

/// The moves that were read from a text, on their true squares. A square off the board is an error.
pub(crate) fn trace_of(
    record: &Record,
    setup: &Setup,
    numbering: Numbering,
) -> Result<Vec<TracedMove>, TraceError> {
    let traced = |&WrittenMove { at: (line, _), act, pick, .. }: &WrittenMove| {
        let square = square_of(pick, setup).ok_or_else(|| {
            let n = i32::from(setup.n);
            let own = if setup.by == By::Row { pick } else { [pick[1], pick[0]] };
            let corners = if numbering == Numbering::Chess {
                [[n - 1, 0], [0, n - 1]]
            } else {
                [[0; 2], [n - 1; 2]]
            };
            let [square, first, last] =
                [own, corners[0], corners[1]].map(|it| numbering.write(it, n));
            TraceError::OffBoard { line, square, first, last }
        })?;
        let made = match act {
            Act::Place => Move::Place,
            Act::Reject => Move::Reject,
            Act::Undo => Move::Undo,
        };
        Ok(TracedMove { line, made: made(square.into()) })
    };
    match record.broken_row.filter(|_| !record.moves.is_empty()) {
        Some(line) => Err(TraceError::BrokenRow { line }),
        None => record.moves.iter().map(traced).collect(),
    }
}
