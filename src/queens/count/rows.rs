//! A board in the form that the kernels take: one mask of allowed squares for each empty row.

use crate::queens::board::{Board, MAX_N, bits};
use crate::queens::setup::Setup;

/// How many safe placements there are at each depth below a board. Entry 0 is 1, for the board
/// itself.
pub(crate) type NodesByDepth = [u64; MAX_N as usize + 1];

/// A kernel that looks ahead drops a board if any of this many next rows has no free square.
const LOOK_AHEAD: usize = 3;

/// The vector kernel is nearly twice as fast on a board that is at most this wide.
pub(super) const NARROW: u32 = 16;

/// An empty row.
#[derive(Clone, Copy, Default)]
struct EmptyRow {
    /// The row's number on the board. A diagonal shifts by the difference of two such numbers, so
    /// it passes correctly through the filled rows between.
    number: u8,
    /// The squares that were free before the kernel placed anything.
    allowed: u32,
}

/// For each of the next few empty rows below some row: how far down it is, and its allowed squares.
pub(super) type Below = [(u32, u32); LOOK_AHEAD];

/// The empty rows of a board, from the top down.
pub(crate) struct Rows {
    rows: [EmptyRow; MAX_N as usize],
    n: u8,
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
        Self { rows: [EmptyRow::default(); MAX_N as usize], n, len: 0, cols: 0 }
    }

    fn push(&mut self, number: u8, allowed: u32) {
        self.rows[self.len] = EmptyRow { number, allowed };
        self.len += 1;
        self.cols |= allowed;
    }

    fn all(&self) -> &[EmptyRow] {
        &self.rows[..self.len]
    }

    /// Whether some empty row or column has no allowed square.
    pub(super) fn is_hopeless(&self) -> bool {
        (self.cols.count_ones() as usize) < self.len || self.all().iter().any(|r| r.allowed == 0)
    }

    /// How many columns there are from the first with an allowed square to the last.
    pub(super) fn width(&self) -> u32 {
        (u32::BITS - self.cols.leading_zeros()).saturating_sub(self.cols.trailing_zeros())
    }

    pub(super) fn align_left(&mut self) {
        let margin = self.cols.trailing_zeros() % u32::BITS;
        self.cols >>= margin;
        self.rows[..self.len].iter_mut().for_each(|row| row.allowed >>= margin);
    }

    /// What is left once the top row has a queen in `col`.
    pub(super) fn after(&self, col: u8) -> Self {
        let (mut rest, queen) = (Self::none(self.n), 1 << col);
        for row in &self.all()[1..] {
            let down = row.number - self.rows[0].number;
            rest.push(row.number, row.allowed & !(queen | queen << down | queen >> down));
        }
        rest
    }

    /// Whether every mask, and every shift that [`Self::below`] asks for, fits a narrow lane.
    #[cfg(any(target_arch = "aarch64", target_arch = "x86_64", target_feature = "simd128"))]
    pub(super) fn is_narrow(&self) -> bool {
        let n = usize::from(self.n);
        let longest_shift = (n - self.len + LOOK_AHEAD).min(n - 1);
        self.cols >> NARROW == 0 && longest_shift < NARROW as usize
    }

    /// An estimate of the size of the tree, for comparing the sides of a board. A row counts for
    /// more the higher it is, because each of its choices repeats the work of all rows below.
    pub(super) fn breadth(&self) -> u32 {
        self.all().iter().rev().zip(1..).map(|(row, rank)| rank * row.allowed.count_ones()).sum()
    }

    pub(super) fn flipped(&self) -> Self {
        let mut flipped = Self::none(self.n);
        for row in self.all().iter().rev() {
            flipped.push(self.n - 1 - row.number, row.allowed);
        }
        flipped
    }

    /// Swaps rows and columns. A column with no allowed square would be lost, so the board must not
    /// be hopeless.
    pub(super) fn transposed(&self) -> Self {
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

    /// The empty rows that follow the one at `depth`. Past the bottom the last row is repeated, so
    /// that the kernels need no special case.
    pub(super) fn below(&self, depth: usize) -> Below {
        std::array::from_fn(|ahead| {
            let row = self.rows[(depth + 1 + ahead).min(self.len - 1)];
            ((row.number - self.rows[depth].number).into(), row.allowed)
        })
    }
}

/// Whether some row or column has no free square from the start, so that there is no solution.
pub(crate) fn is_hopeless(setup: &Setup) -> bool {
    Rows::new(&setup.board()).is_hopeless()
}
