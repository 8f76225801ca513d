//! What the search yields, and running totals of it.

use crate::board::{Clash, Line, Square};
use serde::Serialize;
use std::ops::{Add, Sub};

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

/// How many events of each kind a stretch of the search holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Counts {
    /// Events of every kind.
    pub steps: u64,
    /// Queens placed.
    pub placed: u64,
    /// Squares rejected.
    pub rejected: u64,
    /// Queens taken back.
    pub undone: u64,
    /// Solutions recorded.
    pub solutions: u64,
    /// Boards given up as hopeless.
    pub failed: u64,
}

impl Counts {
    pub(crate) fn to_array(self) -> [u64; 6] {
        [self.steps, self.placed, self.rejected, self.undone, self.solutions, self.failed]
    }

    pub(crate) fn from_array(
        [steps, placed, rejected, undone, solutions, failed]: [u64; 6],
    ) -> Self {
        Self { steps, placed, rejected, undone, solutions, failed }
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let (left, right) = (self.to_array(), other.to_array());
        Self::from_array(std::array::from_fn(|i| operation(left[i], right[i])))
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u64::add)
    }
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, u64::sub)
    }
}
