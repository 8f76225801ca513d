//! Minimum remaining values: forward checking that fills the tightest row first.

use super::{Strategy, forward::Forward};
use crate::queens::board::Board;
use crate::queens::event::Failure;

#[derive(Clone, Debug)]
pub(super) struct Mrv;

impl Strategy for Mrv {
    fn failure(&self, board: &Board) -> Option<Failure> {
        Forward.failure(board)
    }

    /// `min_by_key` keeps the first of equals, so a tie goes to the topmost row.
    fn row(&self, board: &Board) -> Option<u8> {
        board.empty_rows().min_by_key(|&row| board.free(row).count_ones())
    }

    fn candidates(&self, board: &Board, row: u8) -> u32 {
        board.free(row)
    }
}
