//! Minimum remaining values: forward checking that fills the tightest row first.

use super::{Ending, Strategy, forward::Forward};
use crate::board::Board;

#[derive(Clone, Debug)]
pub(super) struct Mrv;

impl Strategy for Mrv {
    fn ending(&self, board: &Board) -> Option<Ending> {
        Forward.ending(board)
    }

    /// `min_by_key` keeps the first of equals, so a tie goes to the topmost row.
    fn row(&self, board: &Board) -> Option<u8> {
        board.empty_rows().min_by_key(|&row| board.free(row).count_ones())
    }

    fn candidates(&self, board: &Board, row: u8) -> u32 {
        board.free(row)
    }
}
