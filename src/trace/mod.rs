//! Following a search for queens that someone else made: in a pasted text, or in a running program.
//!
//! `read` finds the moves in a text, and `search::compare` judges them. The rest is for the page.

mod chinese;
mod error;
mod header;
mod items;
#[doc(hidden)]
pub mod pasted;
#[doc(hidden)]
pub mod pattern;
#[doc(hidden)]
pub mod program;
mod read;
#[doc(hidden)]
pub mod replay;
mod tokens;

use crate::queens::Queens;
use crate::queens::error::Refuser;
use crate::search::{Cause, Comparison, Departure, Move, Order, Traced, compare};
use crate::text::MAX_TEXT;
use crate::{Error, Setup, Square, TextError};
pub(crate) use error::TraceError;
use read::{Moves, Written};
use serde::Serialize;
use tokens::Verb;

/// How a trace writes a square. The row always comes first, also in a search by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// The top left square is `(0, 0)`.
    #[default]
    FromZero,
    /// It is `(1, 1)`.
    FromOne,
    /// The bottom left square is `a1`.
    Chess,
}

/// The first place where a trace parts from the search.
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
    /// If not, where it first goes wrong.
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
    setup.refuse_mistake(Refuser::CheckTrace)?;
    let written = read_moves(text, numbering == Numbering::Chess)?.moves;
    let trace = numbering.trace(&written, setup.n)?;
    let comparison = compare(Queens::search(setup), &trace, Order::Forward);
    let difference = match plainest(&comparison) {
        Some(_) if trace.is_empty() => return Err(TraceError::NoMoves.into()),
        found => found.map(|Departure { line, cause, choice, .. }| Difference {
            line,
            cause,
            square: choice.into(),
        }),
    };
    Ok(TraceCheck { correct: difference.is_none(), difference })
}

fn read_moves(text: &str, chess: bool) -> Result<Moves, Error> {
    if text.len() > MAX_TEXT && text.chars().count() > MAX_TEXT {
        return Err(TextError::TooLong { length: text.chars().count(), most: MAX_TEXT }.into());
    }
    Ok(read::read(text, chess)?)
}

/// The first departure. If its line also shows a wrong queen, the queen is the plainer fault.
fn plainest(comparison: &Comparison) -> Option<Departure> {
    let first = comparison.departures.first()?;
    let mut on_line = comparison.departures.iter().take_while(|other| other.line == first.line);
    let is_wrong_queen = |it: &&Departure| matches!(it.cause, Cause::Attacked | Cause::Repeated);
    Some(*on_line.find(is_wrong_queen).unwrap_or(first))
}

impl Numbering {
    fn trace(self, written: &[Written], n: u8) -> Result<Vec<Traced>, TraceError> {
        let size = i32::from(n);
        let traced = |&Written { line, verb, square }: &Written| {
            let on_board = |index: i32| u8::try_from(index).ok().filter(|&index| index < n);
            let (row, col) = match self {
                Self::FromZero => (square[0], square[1]),
                Self::FromOne => (square[0] - 1, square[1] - 1),
                Self::Chess => (size.saturating_sub(square[0]), square[1] - 1),
            };
            let (Some(row), Some(col)) = (on_board(row), on_board(col)) else {
                let base = i32::from(self != Self::FromZero);
                let [square, first, last] =
                    [square, [base; 2], [size - 1 + base; 2]].map(|square| self.write(square));
                return Err(TraceError::OffBoard { line, square, first, last });
            };
            let made = match verb {
                Verb::Place => Move::Place,
                Verb::Reject => Move::Reject,
                Verb::Undo => Move::Undo,
            };
            Ok(Traced { line, made: made(Square::new(row, col).into()) })
        };
        written.iter().map(traced).collect()
    }

    fn write(self, [row, col]: [i32; 2]) -> String {
        match self {
            Self::Chess => format!("{}{row}", char::from(b'a' - 1 + col.min(26) as u8)),
            _ => format!("({row}, {col})"),
        }
    }
}
