//! Squares, the lines between them, and a board of queens.

use crate::search::Choice;
use serde::Serialize;
use std::fmt;

/// The largest board: a row must fit the bits of a `u32`.
pub const MAX_N: u8 = 32;

/// A square, counted from 0 from the top left. JavaScript sees `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "[u8; 2]")]
pub struct Square {
    /// Rows run from the top down.
    pub row: u8,
    /// Columns run from the left.
    pub col: u8,
}

/// A line along which one queen attacks another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Line {
    /// Equal `col`.
    Column,
    /// Equal `row`.
    Row,
    /// Equal `row + col`: a diagonal that rises to the right.
    Sum,
    /// Equal `row - col`: a diagonal that falls to the right.
    Diff,
}

impl Line {
    pub(crate) fn transposed(self) -> Self {
        match self {
            Line::Column => Line::Row,
            Line::Row => Line::Column,
            diagonal => diagonal,
        }
    }
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The line that this square shares with another, if any.
    ///
    /// ```
    /// use queenstep::{Line, Square};
    /// // . Q .
    /// // x . .
    /// assert_eq!(Square::new(0, 1).line_to(Square::new(1, 0)), Some(Line::Sum));
    /// ```
    pub fn line_to(self, other: Self) -> Option<Line> {
        let down = i16::from(other.row) - i16::from(self.row);
        let right = i16::from(other.col) - i16::from(self.col);
        match (down, right) {
            (_, 0) => Some(Line::Column),
            (0, _) => Some(Line::Row),
            _ if down == -right => Some(Line::Sum),
            _ if down == right => Some(Line::Diff),
            _ => None,
        }
    }

    /// Which rising diagonal this is: `row + col`.
    pub(crate) fn sum(self) -> u8 {
        self.row + self.col
    }

    /// Which falling diagonal this is: `row - col + n - 1`, so that it is never negative.
    pub(crate) fn diff(self, n: u8) -> u8 {
        self.row + n - 1 - self.col
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// Every square of an `n` by `n` board, in reading order.
    pub(crate) fn all(n: u8) -> impl Iterator<Item = Self> {
        (0..n).flat_map(move |row| (0..n).map(move |col| Self::new(row, col)))
    }
}

impl From<Square> for [u8; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.col]
    }
}

impl From<Square> for Choice {
    fn from(square: Square) -> Self {
        Self { level: square.row, value: square.col }
    }
}

impl From<Choice> for Square {
    fn from(choice: Choice) -> Self {
        Self::new(choice.level, choice.value)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// One of the eight symmetries of the board: three bits that say whether to mirror left to right,
/// then to flip top to bottom, then to transpose.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry(pub u8);

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn of_square(self, Square { row, col }: Square, n: u8) -> Square {
        let col = if self.0 & 1 == 0 { col } else { n - 1 - col };
        let row = if self.0 & 2 == 0 { row } else { n - 1 - row };
        if self.0 & 4 == 0 { Square::new(row, col) } else { Square::new(col, row) }
    }
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Clash {
    /// The two queens, the earlier one first.
    pub queens: [Square; 2],
    /// The line that they share.
    pub line: Line,
}

/// Every pair of `queens` that attack each other, ordered by the later queen of the pair.
pub fn clashes(queens: &[Square]) -> impl Iterator<Item = Clash> {
    queens.iter().enumerate().flat_map(|(index, &later)| {
        queens[..index].iter().filter_map(move |&earlier| {
            let line = earlier.line_to(later)?;
            Some(Clash { queens: [earlier, later], line })
        })
    })
}

/// Draws `queens` as LeetCode does: one string a row, of `Q` and `.`.
pub(crate) fn draw(n: u8, queens: &[Square]) -> Vec<String> {
    let mut rows = vec![vec!['.'; n.into()]; n.into()];
    for queen in queens {
        rows[usize::from(queen.row)][usize::from(queen.col)] = 'Q';
    }
    rows.into_iter().map(String::from_iter).collect()
}

/// The rows, columns and diagonals that hold a queen, with one bit for each. These are the
/// textbook's boolean arrays.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TakenLines {
    pub rows: u32,
    pub cols: u32,
    pub sums: u64,
    pub diffs: u64,
}

impl TakenLines {
    pub fn with(self, queen: Square, n: u8) -> Self {
        Self {
            rows: self.rows | 1 << queen.row,
            cols: self.cols | 1 << queen.col,
            sums: self.sums | 1 << queen.sum(),
            diffs: self.diffs | 1 << queen.diff(n),
        }
    }

    /// Three masks of the squares of `row`: those on a taken column, on a taken rising diagonal,
    /// and on a taken falling diagonal. Bit k stands for column k.
    pub fn across(self, row: u8, n: u8) -> [u32; 3] {
        let falling = ((self.diffs >> row) as u32).reverse_bits() >> (MAX_N - n);
        [self.cols, (self.sums >> row) as u32 & low_bits(n), falling]
    }

    /// A mask of the squares of `row` that lie on any taken column or diagonal.
    pub fn attacked(self, row: u8, n: u8) -> u32 {
        let [cols, rising, falling] = self.across(row, n);
        cols | rising | falling
    }
}

/// A mask of the lowest `count` bits.
pub(crate) fn low_bits(count: u8) -> u32 {
    ((1u64 << count) - 1) as u32
}

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// A stack of queens, given ones at the bottom, on a board that may have blocked squares.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    n: u8,
    blocked: [u32; MAX_N as usize],
    given: usize,
    queens: Vec<Square>,
    taken: TakenLines,
    /// The taken lines as they were before each queen was placed. An undo restores them. It cannot
    /// just clear the queen's bits, because `brute` and the mistakes let two queens share a line.
    taken_before: Vec<TakenLines>,
}

impl Board {
    pub fn new(n: u8, given: &[Square], blocked: &[Square]) -> Self {
        let mut board = Self {
            n,
            blocked: [0; MAX_N as usize],
            given: given.len(),
            queens: Vec::new(),
            taken: TakenLines::default(),
            taken_before: Vec::new(),
        };
        for square in blocked {
            board.blocked[usize::from(square.row)] |= 1 << square.col;
        }
        for &queen in given {
            board.place(queen);
        }
        board
    }

    pub fn n(&self) -> u8 {
        self.n
    }

    /// The given queens, then the placed ones in order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    pub fn given(&self) -> &[Square] {
        &self.queens[..self.given]
    }

    /// The placed queens alone: the path from the root of the search tree.
    pub fn path(&self) -> &[Square] {
        &self.queens[self.given..]
    }

    pub fn taken(&self) -> TakenLines {
        self.taken
    }

    pub fn queens_left(&self) -> u8 {
        self.n - self.queens.len() as u8
    }

    pub fn is_full(&self) -> bool {
        self.queens_left() == 0
    }

    /// The rows without a queen, from the top down.
    pub fn empty_rows(&self) -> impl Iterator<Item = u8> + use<> {
        bits((low_bits(self.n) & !self.taken.rows).into())
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.unblocked(square.row) >> square.col & 1 == 0
    }

    /// A mask of the squares of `row` that are not blocked. Bit k stands for column k.
    pub fn unblocked(&self, row: u8) -> u32 {
        low_bits(self.n) & !self.blocked[usize::from(row)]
    }

    /// The squares of an empty `row` that are neither blocked nor attacked.
    pub fn free(&self, row: u8) -> u32 {
        self.unblocked(row) & !self.taken.attacked(row, self.n)
    }

    pub fn place(&mut self, queen: Square) {
        self.taken_before.push(self.taken);
        self.taken = self.taken.with(queen, self.n);
        self.queens.push(queen);
    }

    /// Takes back the last placed queen. Given queens stay.
    pub fn undo(&mut self) -> Option<Square> {
        self.path().last()?;
        self.taken = self.taken_before.pop()?;
        self.queens.pop()
    }
}
