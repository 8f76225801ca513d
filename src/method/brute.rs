//! No pruning: fills the board, and only then looks for a clash.

use super::{Ending, Strategy};
use crate::board::{Board, clashes};
use crate::event::Failure;

#[derive(Clone, Debug)]
pub(super) struct Brute;

impl Strategy for Brute {
    fn ending(&self, board: &Board) -> Option<Ending> {
        board.is_full().then(|| match clashes(board.queens()).next() {
            Some(clash) => Ending::Fail(Failure::Clash(clash)),
            None => Ending::Solution,
        })
    }

    fn candidates(&self, board: &Board, row: u8) -> u32 {
        board.unblocked(row)
    }
}
