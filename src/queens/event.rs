//! What a search for queens yields.

use crate::queens::board::{Clash, Line, Square};
use serde::Serialize;

/// One step of the search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    /// Counted from 1: step k is the state after k events.
    pub step: u64,
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
}

/// What happened in a step. Squares are true squares, also in a search by column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum EventKind {
    /// A queen is put down and the search goes deeper.
    Place {
        /// Her row.
        row: u8,
        /// Her column.
        col: u8,
    },
    /// A square was tested and pruned.
    Reject {
        /// Its row.
        row: u8,
        /// Its column.
        col: u8,
        /// Whether it is a blocked square.
        blocked: bool,
        /// Every queen that attacks it: given ones, then placed ones in order.
        attackers: Vec<Attacker>,
    },
    /// A queen is taken back.
    Undo {
        /// Her row.
        row: u8,
        /// Her column.
        col: u8,
    },
    /// The board is full and valid.
    Solution {
        /// One string a row, of `Q` and `.`.
        board: Vec<String>,
    },
    /// The board as a whole is hopeless.
    Fail(Failure),
    /// A program with this mistake would crash here. The run ends.
    Fault {
        /// The row of the square under test.
        row: u8,
        /// Its column.
        col: u8,
        /// What would go wrong.
        cause: FaultCause,
        /// The index that the program would use.
        index: i8,
    },
}

/// A queen that attacks a rejected square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Attacker {
    /// Her row.
    pub row: u8,
    /// Her column.
    pub col: u8,
    /// The line of attack.
    pub line: Line,
}

impl Attacker {
    /// Those of `queens` that attack `square`.
    pub fn all(queens: &[Square], square: Square) -> Vec<Self> {
        let attacker = |&queen: &Square| {
            let line = queen.line_to(square)?;
            (queen != square).then_some(Self { row: queen.row, col: queen.col, line })
        };
        queens.iter().filter_map(attacker).collect()
    }
}

/// Why a board is hopeless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum Failure {
    /// An empty row has no free square.
    RowRanOut {
        /// The topmost such row.
        row: u8,
    },
    /// In a search by column, an empty column has no free square.
    ColumnRanOut {
        /// The leftmost such column.
        col: u8,
    },
    /// Two queens of a full board attack each other.
    Clash(Clash),
}

/// Why a faulty program would crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FaultCause {
    /// It reads an array at a negative index.
    NegativeIndex,
}
