//! Forward checking: gives up as soon as any empty row has no free square.

use super::{Ending, Strategy};
use crate::board::Board;
use crate::event::Failure;

#[derive(Clone, Debug)]
pub(super) struct Forward;

impl Strategy for Forward {
    fn ending(&self, board: &Board) -> Option<Ending> {
        if board.is_full() {
            return Some(Ending::Solution);
        }
        let row = board.empty_rows().find(|&row| board.free(row) == 0)?;
        Some(Ending::Fail(Failure::RowRanOut { row }))
    }

    fn candidates(&self, board: &Board, row: u8) -> u32 {
        board.free(row)
    }
}
