//! Finds all free squares of a row at once, so it never rejects one.

use super::Strategy;
use crate::queens::board::Board;

#[derive(Clone, Debug)]
pub(super) struct Bitmask;

impl Strategy for Bitmask {
    fn candidates(&self, board: &Board, row: u8) -> u32 {
        board.free(row)
    }
}
