//! The form in which the kernels take a problem.

use super::{LOOK_AHEAD, walk};
use crate::board::{Board, MAX_N, bits};

/// An empty row.
#[derive(Clone, Copy, Default)]
struct Row {
    /// Its place on the board. Diagonals shift by the difference, and so cross filled rows.
    number: u8,
    /// The squares that were free before the kernel placed anything.
    allowed: u32,
}

/// The next rows below some row: how far down each is, and its allowed squares.
pub(super) type Below = [(u32, u32); LOOK_AHEAD];

/// The empty rows of a board, from the top down.
pub(crate) struct Rows {
    rows: [Row; MAX_N as usize],
    pub(super) n: u8,
    pub(super) len: usize,
    /// The columns with an allowed square.
    pub(super) cols: u32,
}

impl Rows {
    pub fn new(board: &Board) -> Self {
        let mut rows = Self::none(board.n());
        for number in board.empty_rows() {
            rows.push(number, board.free(number));
        }
        rows
    }

    fn none(n: u8) -> Self {
        Self { rows: [Row::default(); MAX_N as usize], n, len: 0, cols: 0 }
    }

    fn push(&mut self, number: u8, allowed: u32) {
        self.rows[self.len] = Row { number, allowed };
        self.len += 1;
        self.cols |= allowed;
    }

    fn all(&self) -> &[Row] {
        &self.rows[..self.len]
    }

    /// Whether some empty row or column has no allowed square.
    pub(super) fn is_hopeless(&self) -> bool {
        (self.cols.count_ones() as usize) < self.len || self.all().iter().any(|r| r.allowed == 0)
    }

    /// The solutions, counted from the side of the board that promises the smallest tree.
    pub(super) fn solutions(self) -> u64 {
        if self.is_hopeless() {
            return 0;
        }
        let across = self.transposed();
        let sides = [self.flipped(), across.flipped(), self, across];
        let easiest = sides.iter().min_by_key(|rows| rows.breadth());
        easiest.map_or(0, |rows| walk::<true>(rows)[rows.len])
    }

    /// A guess at how wide the tree grows: a choice multiplies all rows below it.
    fn breadth(&self) -> u32 {
        self.all().iter().rev().zip(1..).map(|(row, rank)| rank * row.allowed.count_ones()).sum()
    }

    fn flipped(&self) -> Self {
        let mut flipped = Self::none(self.n);
        for row in self.all().iter().rev() {
            flipped.push(self.n - 1 - row.number, row.allowed);
        }
        flipped
    }

    /// A column with no allowed square would be lost, so the board must not be hopeless.
    fn transposed(&self) -> Self {
        let mut transposed = Self::none(self.n);
        for col in bits(self.cols.into()) {
            let squares = self.all().iter().map(|row| (row.allowed >> col & 1) << row.number);
            transposed.push(col, squares.sum());
        }
        transposed
    }

    /// The candidates for the first queen.
    pub(super) fn first(&self) -> u32 {
        self.rows[0].allowed
    }

    /// Past the bottom the last row repeats, which spares the kernels a special case.
    pub(super) fn below(&self, depth: usize) -> Below {
        std::array::from_fn(|ahead| {
            let row = self.rows[(depth + 1 + ahead).min(self.len - 1)];
            ((row.number - self.rows[depth].number).into(), row.allowed)
        })
    }
}
