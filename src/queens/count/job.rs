//! A count, cut into short parts for workers, time slices and progress bars.
//!
//! An opening that leaves many rows is cut into pieces, one for each choice of columns in its next
//! rows. Pieces are numbered, not stored. A part takes pieces from all over that numbering, so
//! parts are alike, and the share of parts done is the share of the work done.

use super::kernel::count_solutions;
use super::opening::{Opening, openings};
use super::rows::Rows;
use crate::queens::board::{Board, Square};
use crate::queens::setup::Setup;

/// A piece has at most this many empty rows, and a part is about the work of one that has them all.
const PIECE_ROWS: u8 = 14;

/// Roughly how many times more work one more empty row makes.
const GROWTH: u64 = 6;

/// All solutions of a setup, as a sum of parts. The same setup always gives the same parts.
pub(crate) struct Job {
    board: Board,
    /// Each opening, with the number of its first piece.
    openings: Vec<(u32, Opening)>,
    pieces: u64,
    parts: u64,
    /// Stepping through the pieces by this much visits each once, evenly spread.
    stride: u64,
}

impl Job {
    /// The setup must pass [`check`](crate::queens::counter::check).
    pub fn new(setup: &Setup) -> Self {
        let board = setup.board();
        let (mut pieces, mut work) = (0, 0);
        let number = |opening: Opening| {
            let first = pieces as u32;
            pieces += u64::from(setup.n).pow(opening.queens_left.saturating_sub(PIECE_ROWS).into());
            work += GROWTH.pow(opening.queens_left.into());
            (first, opening)
        };
        let openings = if Rows::new(&board).is_hopeless() { Vec::new() } else { openings(&board) };
        let openings = openings.into_iter().map(number).collect();
        let parts = (work / GROWTH.pow(PIECE_ROWS.into())).max(1);
        Self { board, openings, pieces, parts, stride: golden_stride(pieces) }
    }

    /// How many parts there are, which is at least 1.
    pub fn parts(&self) -> u64 {
        self.parts
    }

    pub fn count_part(&self, part: u64) -> u64 {
        let [start, end] = [part, part + 1].map(|part| part * self.pieces / self.parts);
        let mut board = self.board.clone();
        let mut total = 0;
        for turn in start..end {
            total += self.count_piece((turn * self.stride % self.pieces) as u32, &mut board);
            while board.undo().is_some() {}
        }
        total
    }

    fn count_piece(&self, piece: u32, board: &mut Board) -> u64 {
        let index = self.openings.partition_point(|&(first, _)| first <= piece) - 1;
        let (first, opening) = self.openings[index];
        opening.play(board);

        // What remains of the number gives the columns, as digits in base n.
        let (mut digits, n) = (piece - first, u32::from(board.n()));
        while board.queens_left() > PIECE_ROWS {
            let queen = Square::new(next_row(board), (digits % n) as u8);
            if board.free(queen.row) >> queen.col & 1 == 0 {
                return 0;
            }
            board.place(queen);
            digits /= n;
        }
        u64::from(opening.weight) * count_solutions(Rows::new(board))
    }
}

/// The empty row nearest the middle, whose queen rules out the most.
fn next_row(board: &Board) -> u8 {
    board.empty_rows().min_by_key(|row| (2 * row + 1).abs_diff(board.n())).unwrap_or_default()
}

/// A stride that spreads the pieces evenly: the first number from 0.618 times `total` up that
/// shares no factor with `total`.
fn golden_stride(total: u64) -> u64 {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    (total * 618_034 / 1_000_000..).find(|&stride| gcd(stride, total) == 1).unwrap_or(1)
}
