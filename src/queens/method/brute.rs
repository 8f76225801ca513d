//! No pruning: fills the board, and only then looks for a clash.

use super::Strategy;
use crate::queens::board::{Board, clashes};
use crate::queens::event::Failure;

#[derive(Clone, Debug)]
pub(super) struct Brute;

impl Strategy for Brute {
    fn failure(&self, board: &Board) -> Option<Failure> {
        if board.is_full() { clashes(board.queens()).next().map(Failure::Clash) } else { None }
    }

    fn candidates(&self, board: &Board, row: u8) -> u32 {
        board.unblocked(row)
    }
}
