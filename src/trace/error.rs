//! Why a trace is refused.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code")]
pub enum TraceError {
    #[serde(rename = "trace-no-moves")]
    #[error("the text has no move: no line has a square and a word such as place, undo or reject")]
    NoMoves,
    #[serde(rename = "trace-too-many-moves")]
    #[error("a trace may have at most {most} moves")]
    TooManyMoves { most: usize },
    #[serde(rename = "trace-broken-row")]
    #[error("line {line}: this placement's row or column is not a whole number")]
    BrokenRow { line: u32 },
    #[serde(rename = "trace-unread-line")]
    #[error(
        "line {line} may hold a move, but is not understood; write the move as in \
         \"place (1, 2)\", or remove the line"
    )]
    UnreadLine { line: u32 },
    /// `square` is as it was written, and `first` and `last` are the corners in that notation.
    #[serde(rename = "trace-off-board")]
    #[error(
        "line {line}: {square} is off the board, which runs from {first} to {last}; check n and \
         base"
    )]
    OffBoard { line: u32, square: String, first: String, last: String },
}
