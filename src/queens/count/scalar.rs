//! The plain kernel: bitmask backtracking, one board at a time.

use super::{Census, Rows};
use crate::queens::board::MAX_N;

/// A board, as the row that is filled next sees it. Bit `col` is `col`.
struct State {
    free_cols: u32,
    /// Squares attacked along a falling diagonal.
    falling: u32,
    /// Squares attacked along a rising diagonal.
    rising: u32,
    /// Free squares not yet tried.
    candidates: u32,
}

/// The placements at each depth. With `PRUNE`, only the last figure, the solutions, is complete.
pub(crate) fn walk<const PRUNE: bool>(rows: &Rows) -> Census {
    let mut census = [0; MAX_N as usize + 1];
    census[0] = 1;
    if rows.len > 0 {
        let root = State { free_cols: rows.cols, falling: 0, rising: 0, candidates: rows.first() };
        visit::<PRUNE>(rows, 0, root, &mut census);
    }
    census
}

fn visit<const PRUNE: bool>(rows: &Rows, depth: usize, mut state: State, census: &mut Census) {
    let [next, later @ ..] = rows.below(depth);
    while state.candidates != 0 {
        let queen = state.candidates & state.candidates.wrapping_neg();
        state.candidates ^= queen;
        census[depth + 1] += 1;

        let free_cols = state.free_cols ^ queen;
        let (falling, rising) = (state.falling | queen, state.rising | queen);
        let free_in =
            |(down, allowed): (u32, u32)| allowed & free_cols & !(falling << down | rising >> down);
        // After the last row no column is free, which ends the recursion.
        let candidates = free_in(next);
        if candidates != 0 && !(PRUNE && later.iter().any(|&row| free_in(row) == 0)) {
            let (falling, rising) = (falling << next.0, rising >> next.0);
            let child = State { free_cols, falling, rising, candidates };
            visit::<PRUNE>(rows, depth + 1, child, census);
        }
    }
}
