//! Forward checking: gives up as soon as any empty row has no free square.

use super::Strategy;
use crate::queens::board::Board;
use crate::queens::event::Failure;

#[derive(Clone, Debug)]
pub(super) struct Forward;

impl Strategy for Forward {
    fn failure(&self, board: &Board) -> Option<Failure> {
        let row = board.empty_rows().find(|&row| board.free(row) == 0)?;
        Some(Failure::RowRanOut { row })
    }

    fn candidates(&self, board: &Board, row: u8) -> u32 {
        board.free(row)
    }
}
