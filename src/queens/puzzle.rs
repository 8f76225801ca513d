//! Random puzzles with exactly one completion.
//!
//! A size and a seed give the same puzzle in every release. So this file has its own generator,
//! and asks the engine only for counts, which no change of method can alter.

use crate::queens::board::{Board, Square, bits};
use crate::queens::count::count_nodes;
use crate::queens::setup::Setup;

/// The most empty rows in a puzzle. More would take too long to count between two clicks, and too
/// long to solve by hand.
const MAX_EMPTY_ROWS: u8 = 10;

/// A linear congruential generator, with Knuth's MMIX constants.
pub(super) struct SeededRandom(pub u64);

impl SeededRandom {
    pub fn below(&mut self, bound: u32) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((self.0 >> 32) as u32 % bound) as usize
    }
}

/// Returns the given queens of a puzzle of the setup's size, in row order. Sizes 2 and 3 have no
/// puzzle.
pub fn random_puzzle(setup: &Setup, seed: u32) -> Option<Vec<Square>> {
    let n = setup.n;
    if matches!(n, 2 | 3) {
        return None;
    }
    let mut random = SeededRandom(seed.into());
    let solution = std::iter::repeat_with(|| try_to_fill(n, &mut random)).flatten().next()?;

    // Take the queens away in a random order, each only if the completion stays unique.
    let mut untried = solution.queens().to_vec();
    let mut given = untried.clone();
    given.sort_unstable();
    while !untried.is_empty() {
        let queen = untried.remove(random.below(untried.len() as u32));
        let rest: Vec<Square> = given.iter().copied().filter(|&other| other != queen).collect();
        let board = Board::new(n, &rest, &[]);
        let empty = board.queens_left();
        if empty <= MAX_EMPTY_ROWS && count_nodes(&board)[usize::from(empty)] == 1 {
            given = rest;
        }
    }
    Some(given)
}

/// Puts a queen on a random free square of the row with the fewest, until the board is full.
/// Returns `None` if it gets stuck.
fn try_to_fill(n: u8, random: &mut SeededRandom) -> Option<Board> {
    let mut board = Board::new(n, &[], &[]);
    while let Some(row) = board.empty_rows().min_by_key(|&row| board.free(row).count_ones()) {
        let free = board.free(row);
        let col = bits(free.into()).nth(random.below(free.count_ones().max(1)))?;
        board.place(Square::new(row, col));
    }
    Some(board)
}
