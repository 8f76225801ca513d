//! The trees that textbooks start from, before any pruning.

use super::board::{Board, Square, bits, low_bits};
use super::method::Strategy;
use super::settings::{Method, Mistake};
use super::setup::Setup;

const MAX_NUMBERED_N: u8 = 8;
const MAX_GHOST_N: u8 = 4;

/// Horowitz and Sahni's number for the board's path, extended by a `rejected` square: its
/// depth-first position in the tree of all permutations. A path that repeats a column has none.
pub(super) fn position(board: &Board, rejected: Option<Square>) -> Option<u32> {
    if board.n() > MAX_NUMBERED_N {
        return None;
    }
    let given = board.given();
    let mut unused =
        given.iter().fold(low_bits(board.n()), |unused, queen| unused & !(1 << queen.col));
    let mut position = 1;
    for queen in board.path().iter().chain(&rejected) {
        unused = (unused >> queen.col & 1 == 1).then_some(unused & !(1 << queen.col))?;
        let elder_siblings = (unused & low_bits(queen.col)).count_ones();
        let subtree = (1..=unused.count_ones()).fold(1, |below, children| 1 + children * below);
        position += 1 + elder_siblings * subtree;
    }
    Some(position)
}

/// The squares of the next row that the method never tries. If the call does not run its loop
/// (`loops` is false), those are all the squares of the row.
pub(super) fn ghosts(
    setup: &Setup,
    board: &Board,
    strategy: &dyn Strategy,
    loops: bool,
) -> Vec<Square> {
    let drawn = setup.n <= MAX_GHOST_N && setup.mistake != Some(Mistake::Cells);
    let Some(row) = strategy.row(board).filter(|_| drawn) else { return Vec::new() };
    let used = if setup.method == Method::Permutation { board.taken().cols } else { 0 };
    let visited = if loops { strategy.candidates(board, row) } else { 0 };
    bits((low_bits(setup.n) & !(used | visited)).into()).map(|col| Square::new(row, col)).collect()
}
