//! The form in which the kernels take a problem.

use super::{LOOK_AHEAD, walk};
use crate::queens::board::{Board, MAX_N, bits};

/// The vector kernel is nearly twice as fast on a board that is at most this wide.
const NARROW: u32 = 16;

/// Outer columns have many choices, so filling more than this many first costs more than it saves.
const MAX_TRIM: u32 = 2;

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
        Self { rows: [Row::default(); MAX_N as usize], n, len: 0, cols: 0 }
    }

    #[inline]
    fn push(&mut self, number: u8, allowed: u32) {
        self.rows[self.len] = Row { number, allowed };
        self.len += 1;
        self.cols |= allowed;
    }

    #[inline]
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
        let mut sides = [self.flipped(), across.flipped(), self, across];
        let excess = |rows: &Self| rows.width().saturating_sub(NARROW);
        let easiest = sides.iter_mut().min_by_key(|rows| (excess(rows), rows.breadth()));
        let Some(rows) = easiest else { unreachable!() };
        if (1..=MAX_TRIM).contains(&excess(rows)) {
            // Filling an outer column, as the top row of the transposed board, narrows the rest.
            let rows = rows.transposed();
            let flipped = rows.flipped();
            let rows = if flipped.first().count_ones() < rows.first().count_ones() {
                flipped
            } else {
                rows
            };
            return bits(rows.first().into()).map(|col| rows.after(col).solutions()).sum();
        }
        rows.align_left();
        walk::<true>(rows)[rows.len]
    }

    /// The columns from the first with an allowed square to the last.
    fn width(&self) -> u32 {
        (u32::BITS - self.cols.leading_zeros()).saturating_sub(self.cols.trailing_zeros())
    }

    fn align_left(&mut self) {
        let margin = self.cols.trailing_zeros() % u32::BITS;
        self.cols >>= margin;
        self.rows[..self.len].iter_mut().for_each(|row| row.allowed >>= margin);
    }

    /// What is left once the top row has a queen in `col`.
    fn after(&self, col: u8) -> Self {
        let (mut rest, queen) = (Self::none(self.n), 1 << col);
        for row in &self.all()[1..] {
            let down = row.number - self.rows[0].number;
            rest.push(row.number, row.allowed & !(queen | queen << down | queen >> down));
        }
        rest
    }

    /// Whether every mask, and every shift that [`Self::below`] asks for, fits a narrow lane.
    #[cfg(all(target_family = "wasm", target_feature = "simd128"))]
    pub(super) fn is_narrow(&self) -> bool {
        let n = usize::from(self.n);
        let longest_shift = (n - self.len + LOOK_AHEAD).min(n - 1);
        self.cols >> NARROW == 0 && longest_shift < NARROW as usize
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
    #[inline(always)]
    pub(super) fn below(&self, depth: usize) -> Below {
        let ahead = |rows: usize| {
            let row = self.rows[(depth + rows).min(self.len - 1)];
            ((row.number - self.rows[depth].number).into(), row.allowed)
        };
        // The page's build would make `array::from_fn` a call.
        [ahead(1), ahead(2), ahead(3)]
    }
}
