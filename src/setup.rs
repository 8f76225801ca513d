//! A problem to search: the options that describe it, and their validation.

use crate::Error;
use crate::board::{Board, MAX_N, Square, clashes};
use std::fmt;

/// `brute` visits n^n boards, and no fast counter measures the subtrees of a mistake.
const MAX_SLOW_N: u8 = 8;

/// Declares an enum whose variants have the names that JavaScript and links use.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
        pub enum $name {
            $($(#[$about])* #[serde(rename = $text)] $variant,)*
        }

        impl $name {
            /// Every value, with its name.
            pub const ALL: &[(Self, &str)] = &[$((Self::$variant, $text)),*];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(Self::ALL[*self as usize].1)
            }
        }
    };
}
pub(crate) use named;

named! {
    /// How candidates are chosen and tested.
    Method {
        /// Tests every square of the row against three boolean arrays.
        Arrays = "arrays",
        /// Sets the queen down, then compares her with the queens of the other rows.
        Slope = "slope",
        /// Sets the queen down, then rechecks the lines of every queen on the board.
        Scan = "scan",
        /// Tries unused columns only, and tests the diagonals.
        Permutation = "permutation",
        /// Tries free squares only, found with three shifted masks.
        Bitmask = "bitmask",
        /// Gives up as soon as any empty row has no free square.
        Forward = "forward",
        /// As `Forward`, in the row with the fewest free squares.
        Mrv = "mrv",
        /// Places queens untested and judges full boards only.
        Brute = "brute",
    }
}

named! {
    /// When the search ends.
    Stop {
        /// After the whole tree.
        All = "all",
        /// On the first solution.
        First = "first",
    }
}

named! {
    /// What each call of the search fills.
    By {
        /// Rows, from the top down.
        Row = "row",
        /// Columns, from the left.
        Column = "column",
    }
}

named! {
    /// A deliberate fault in the `arrays` search.
    Mistake {
        /// Marks stay set after the call returns.
        NoUndo = "no-undo",
        /// Indexes by `row - col`, without `n - 1`.
        NoOffset = "no-offset",
        /// Recurses over cells, and tests only columns and diagonals.
        Cells = "cells",
        /// Records the board itself, not a copy.
        LiveBoard = "live-board",
        /// Tests the column and `row + col` only.
        OneDiagonal = "one-diagonal",
        /// Tests diagonals against the previous row only.
        PreviousRowOnly = "previous-row-only",
        /// Flags attacked squares on a shared grid, and clears them all on undo.
        SharedFlags = "shared-flags",
    }
}

impl By {
    /// The engine always fills rows. A search by column runs on the transposed board, and this
    /// converts a square between the two, in either direction.
    pub(crate) fn turn(self, square: Square) -> Square {
        match self {
            By::Row => square,
            By::Column => square.transposed(),
        }
    }

    pub(crate) fn turn_all(self, squares: &[Square]) -> Vec<Square> {
        squares.iter().map(|&square| self.turn(square)).collect()
    }
}

/// A problem as it was asked for, not yet checked.
///
/// ```
/// use queenstep::{Options, Square, Stop};
/// let given = vec![Square::new(0, 0)];
/// assert!(Options { stop: Stop::First, given, ..Options::new(8) }.validate().is_ok());
/// assert!(Options::new(33).validate().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Options {
    /// The size of the board and the number of queens, 1 to 32.
    pub n: u8,
    /// How candidates are chosen and tested.
    pub method: Method,
    /// When the search ends.
    pub stop: Stop,
    /// What each call fills.
    pub by: By,
    /// Squares that hold no queen and stop no attack.
    pub blocked: Vec<Square>,
    /// Queens that stand from the start.
    pub given: Vec<Square>,
    /// A deliberate fault, for plain `arrays` by row and n up to 8.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Mistake>,
}

impl Options {
    /// The defaults: all solutions of an empty board, by row, with three arrays.
    pub fn new(n: u8) -> Self {
        Self {
            n,
            method: Method::Arrays,
            stop: Stop::All,
            by: By::Row,
            blocked: Vec::new(),
            given: Vec::new(),
            mistake: None,
        }
    }

    /// Checks the options against each other and against the limits.
    pub fn validate(self) -> Result<Setup, Error> {
        if !(1..=MAX_N).contains(&self.n) {
            return Err(bad_n(self.n));
        }
        if self.method == Method::Brute {
            limit(self.n, MAX_SLOW_N, "method \"brute\"")?;
        }
        self.check_squares()?;
        self.check_mistake()?;
        Ok(Setup(self))
    }

    fn check_squares(&self) -> Result<(), Error> {
        for (key, squares) in [("blocked", &self.blocked), ("given", &self.given)] {
            if let Some(square) = squares.iter().find(|s| s.row >= self.n || s.col >= self.n) {
                return Err(off_board(key, square, self.n));
            }
        }
        let message = if let Some(clash) = clashes(&self.given).next() {
            match clash.queens {
                [a, b] if a == b => format!("given lists {a} twice; list each queen once"),
                [a, b] => format!(
                    "given queens {a} and {b} attack each other; they may share no row, column or diagonal"
                ),
            }
        } else if let Some(queen) = self.given.iter().find(|queen| self.blocked.contains(queen)) {
            format!(
                "given queen {queen} stands on a blocked square; a square may be only one of the two"
            )
        } else {
            return Ok(());
        };
        Err(Error::new(message))
    }

    fn check_mistake(&self) -> Result<(), Error> {
        let Some(mistake) = self.mistake else { return Ok(()) };
        limit(self.n, MAX_SLOW_N, &format!("mistake \"{mistake}\""))?;
        let need = if self.method != Method::Arrays {
            format!("method \"arrays\", not \"{}\"", self.method)
        } else if self.by != By::Row {
            format!("by \"row\", not \"{}\"", self.by)
        } else if !self.given.is_empty() || !self.blocked.is_empty() {
            "an empty board, with no given or blocked squares".into()
        } else {
            return Ok(());
        };
        Err(Error::new(format!("mistake \"{mistake}\" needs {need}")))
    }
}

pub(crate) fn bad_n(value: impl fmt::Display) -> Error {
    Error::new(format!("n must be a whole number from 1 to {MAX_N}, not {value}"))
}

pub(crate) fn off_board(key: &str, square: impl fmt::Display, n: u8) -> Error {
    let last = n - 1;
    Error::new(format!(
        "{key} square {square} is off the board; row and col are whole numbers from 0 to {last}"
    ))
}

/// Refuses an `n` that would keep `what` busy for too long.
pub(crate) fn limit(n: u8, most: u8, what: &str) -> Result<(), Error> {
    if n > most {
        return Err(Error::new(format!("n must be at most {most} for {what}, not {n}")));
    }
    Ok(())
}

/// Valid [`Options`], which can be read but no longer changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup(Options);

impl Setup {
    /// The default problem for `n`.
    pub fn new(n: u8) -> Result<Self, Error> {
        Options::new(n).validate()
    }

    /// The starting board, turned so that the search fills rows.
    pub(crate) fn board(&self) -> Board {
        Board::new(self.n, &self.by.turn_all(&self.given), &self.by.turn_all(&self.blocked))
    }

    /// Whether the board starts empty, and so has all eight symmetries.
    pub(crate) fn is_plain(&self) -> bool {
        self.given.is_empty() && self.blocked.is_empty()
    }

    pub(crate) fn refuse_mistake(&self, caller: &str) -> Result<(), Error> {
        self.mistake.map_or(Ok(()), |mistake| {
            Err(Error::new(format!("mistake \"{mistake}\" is for Search only, not for {caller}")))
        })
    }
}

impl std::ops::Deref for Setup {
    type Target = Options;

    fn deref(&self) -> &Options {
        &self.0
    }
}
