//! Offers each column once, which leaves only the diagonals to test.

use super::{Strategy, Verdict, arrays::look_up};
use crate::queens::board::{Board, Square, low_bits};

#[derive(Clone, Debug)]
pub(super) struct Permutation;

impl Strategy for Permutation {
    fn candidates(&self, board: &Board, _row: u8) -> u32 {
        low_bits(board.n()) & !board.marks().cols
    }

    fn test(&self, board: &Board, square: Square) -> Verdict {
        let [_, sum, diff] = look_up(board.marks(), square, board.n());
        Verdict::safe_if(!(board.is_blocked(square) || sum || diff))
    }
}
