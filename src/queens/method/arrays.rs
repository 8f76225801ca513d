//! Three boolean arrays make the test take constant time.

use super::{Strategy, Verdict};
use crate::queens::board::{Board, Marks, Square};

#[derive(Clone, Debug)]
pub(super) struct Arrays;

/// `columns[col]`, `diag_sum[row + col]` and `diag_diff[row - col + n - 1]`.
#[inline]
pub(super) fn look_up(marks: Marks, square: Square, n: u8) -> [bool; 3] {
    [
        marks.cols >> square.col & 1 == 1,
        marks.sums >> square.sum() & 1 == 1,
        marks.diffs >> square.diff(n) & 1 == 1,
    ]
}

impl Strategy for Arrays {
    fn test(&self, board: &Board, square: Square) -> Verdict {
        let [column, sum, diff] = look_up(board.marks(), square, board.n());
        Verdict::safe_if(!(board.is_blocked(square) || column || sum || diff))
    }
}
