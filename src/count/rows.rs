//! The form in which the kernels take a problem.

use super::LOOK_AHEAD;
use crate::board::{Board, MAX_N};

/// An empty row.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    /// Its place on the board. Diagonals shift by the difference, and so cross filled rows.
    pub number: u32,
    /// The squares that were free before the kernel placed anything.
    pub allowed: u32,
}

/// The empty rows of a board, from the top down.
pub(crate) struct Rows {
    rows: [Row; MAX_N as usize],
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub(super) n: u8,
    pub(super) len: usize,
    /// The columns with an allowed square.
    pub(super) cols: u32,
}

impl Rows {
    pub fn new(board: &Board) -> Self {
        let mut rows =
            Self { rows: [Row::default(); MAX_N as usize], n: board.n(), len: 0, cols: 0 };
        for number in board.empty_rows() {
            let allowed = board.free(number);
            rows.rows[rows.len] = Row { number: number.into(), allowed };
            rows.len += 1;
            rows.cols |= allowed;
        }
        rows
    }

    /// Whether some empty row or column has no allowed square.
    pub(super) fn is_hopeless(&self) -> bool {
        (self.cols.count_ones() as usize) < self.len
            || self.rows[..self.len].iter().any(|row| row.allowed == 0)
    }

    /// The candidates for the first queen.
    pub(super) fn first(&self) -> u32 {
        self.rows[0].allowed
    }

    /// The next rows below the one at `depth`: how far down each is, and its allowed squares.
    /// Past the bottom the last row repeats, which spares the kernels a special case.
    pub(super) fn below(&self, depth: usize) -> [(u32, u32); LOOK_AHEAD] {
        std::array::from_fn(|ahead| {
            let row = self.rows[(depth + 1 + ahead).min(self.len - 1)];
            (row.number - self.rows[depth].number, row.allowed)
        })
    }
}
