//! Three boolean arrays make the test take constant time.

use super::Strategy;
use crate::queens::board::{Board, Square, TakenLines};
use crate::search::Safety;

#[derive(Clone, Debug)]
pub(super) struct Arrays;

/// Reads the program's three arrays for a square: `columns[col]`, `diag_sum[row + col]` and
/// `diag_diff[row - col + n - 1]`.
pub(super) fn look_up(taken: TakenLines, square: Square, n: u8) -> [bool; 3] {
    [
        taken.cols >> square.col & 1 == 1,
        taken.sums >> square.sum() & 1 == 1,
        taken.diffs >> square.diff(n) & 1 == 1,
    ]
}

impl Strategy for Arrays {
    fn test(&self, board: &Board, square: Square) -> Safety {
        let [column, sum, diff] = look_up(board.taken(), square, board.n());
        Safety::safe_if(!(board.is_blocked(square) || column || sum || diff))
    }
}
