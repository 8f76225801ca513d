//! Why a setup or a puzzle is refused.

use super::board::{MAX_N, Square};
use super::settings::{Method, Mistake};
use crate::Error;
use crate::named::named;
use serde::Serialize;
use std::fmt;

/// A feature that has its own limit on n, below that of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LimitedFeature {
    Brute,
    Mistake,
    Count,
    Solve,
    Total,
    Symmetry,
    Chess,
}

/// What a mistake needs of its setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MistakeNeed {
    Arrays,
    Row,
    EmptyBoard,
}

named! {
    /// A call that refuses a setup with a mistake.
    MistakeFreeCall {
        Solve = "solve",
        Count = "count",
        Survey = "Survey",
        CheckTrace = "checkTrace",
    }
}

named! {
    /// The key or argument that holds a list of squares, which an error names.
    SquareList {
        Given = "given",
        Blocked = "blocked",
        Queens = "queens",
        Guess = "guess",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum QueensError {
    #[error("n must be a whole number from 1 to {most}, not {value}")]
    BadSize { value: String, most: u8 },
    #[error("n must be at most {most} for {what}{}, not {n}", quoted(*mistake))]
    TooLarge {
        what: LimitedFeature,
        n: u8,
        most: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        mistake: Option<Mistake>,
    },
    #[error(
        "{key} square [{row}, {col}] is off the board; row and col are whole numbers from 0 to {}",
        n - 1
    )]
    OffBoard { key: SquareList, row: String, col: String, n: u8 },
    #[error("given lists {square} twice; list each queen once")]
    GivenTwice { square: Square },
    #[error(
        "given queens {first} and {second} attack each other; they may share no row, column or \
         diagonal"
    )]
    GivenClash { first: Square, second: Square },
    #[error("given queen {square} stands on a blocked square; a square may be only one of the two")]
    GivenBlocked { square: Square },
    #[error("queens lists {square}, which is blocked or has a queen already")]
    SquareTaken { square: Square },
    #[error("mistake \"{mistake}\" needs {}", need.describe(*method))]
    MistakeNeeds { need: MistakeNeed, mistake: Mistake, method: Method },
    #[error("mistake \"{mistake}\" is for Search only, not for {what}")]
    MistakeRefused { mistake: Mistake, what: MistakeFreeCall },
    #[error("Survey needs {EMPTY_BOARD}")]
    SurveyNeedsEmptyBoard,
}

pub(crate) fn bad_n(value: impl fmt::Display) -> Error {
    QueensError::BadSize { value: value.to_string(), most: MAX_N }.into()
}

/// Refuses an `n` that is more than `what` takes.
pub(crate) fn limit(n: u8, most: u8, what: LimitedFeature) -> Result<(), Error> {
    if n > most {
        return Err(QueensError::TooLarge { what, n, most, mistake: None }.into());
    }
    Ok(())
}

const EMPTY_BOARD: &str = "an empty board, with no given or blocked squares";

/// The name of the mistake after a space, or nothing if there is no mistake.
fn quoted(mistake: Option<Mistake>) -> String {
    mistake.map(|mistake| format!(" \"{mistake}\"")).unwrap_or_default()
}

impl MistakeNeed {
    /// The end of the message for a setup that uses `method` and does not meet this need.
    fn describe(self, method: Method) -> String {
        match self {
            Self::Arrays => format!("method \"arrays\", not \"{method}\""),
            Self::Row => "by \"row\", not \"column\"".into(),
            Self::EmptyBoard => EMPTY_BOARD.into(),
        }
    }
}

impl fmt::Display for LimitedFeature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Brute => "method \"brute\"",
            Self::Mistake => "mistake",
            Self::Count => "count",
            Self::Solve => "solve with stop \"all\"",
            Self::Total => "total() with stop \"all\"",
            Self::Symmetry => "grouping by symmetry",
            Self::Chess => "chess squares, whose files end at z",
        })
    }
}
