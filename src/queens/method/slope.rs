//! Compares the new queen with each of the others, so the test takes linear time.

use super::Strategy;
use crate::queens::board::{Board, Square};
use crate::search::Safety;

#[derive(Clone, Debug)]
pub(super) struct Slope;

impl Strategy for Slope {
    fn test(&self, board: &Board, square: Square) -> Safety {
        let attacked = board.queens().iter().any(|queen| queen.line_to(square).is_some());
        Safety::safe_if(!board.is_blocked(square) && !attacked)
    }
}
