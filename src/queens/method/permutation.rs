//! Offers each column once, which leaves only the diagonals to test.

use super::{Strategy, arrays::look_up};
use crate::queens::board::{Board, Square, low_bits};
use crate::search::Safety;

#[derive(Clone, Debug)]
pub(super) struct Permutation;

impl Strategy for Permutation {
    fn candidates(&self, board: &Board, _row: u8) -> u32 {
        low_bits(board.n()) & !board.taken().cols
    }

    fn test(&self, board: &Board, square: Square) -> Safety {
        let [_, sum, diff] = look_up(board.taken(), square, board.n());
        Safety::safe_if(!(board.is_blocked(square) || sum || diff))
    }
}
