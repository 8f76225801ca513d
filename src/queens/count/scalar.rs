//! The plain kernel: bitmask backtracking, one board at a time. It is for processors without SIMD.

use super::rows::{NodesByDepth, Rows};
use crate::queens::board::MAX_N;

/// The state of the board, as masks for the row that is filled next. Bit k stands for column k.
struct State {
    free_cols: u32,
    /// Squares attacked along a falling diagonal.
    falling: u32,
    /// Squares attacked along a rising diagonal.
    rising: u32,
    /// Free squares not yet tried.
    candidates: u32,
}

/// Counts the placements at each depth. With `PRUNE` it drops hopeless boards early, so only the
/// last count, that of the solutions, is complete.
pub(super) fn walk<const PRUNE: bool>(rows: &Rows) -> NodesByDepth {
    let mut nodes = [0; MAX_N as usize + 1];
    nodes[0] = 1;
    if rows.len > 0 {
        let root = State { free_cols: rows.cols, falling: 0, rising: 0, candidates: rows.first() };
        visit::<PRUNE>(rows, 0, root, &mut nodes);
    }
    nodes
}

fn visit<const PRUNE: bool>(rows: &Rows, depth: usize, mut state: State, nodes: &mut NodesByDepth) {
    let [next, later @ ..] = rows.below(depth);
    while state.candidates != 0 {
        let queen = state.candidates & state.candidates.wrapping_neg();
        state.candidates ^= queen;
        nodes[depth + 1] += 1;

        let free_cols = state.free_cols ^ queen;
        let (falling, rising) = (state.falling | queen, state.rising | queen);
        let free_in =
            |(down, allowed): (u32, u32)| allowed & free_cols & !(falling << down | rising >> down);
        // After the last row no column is free, which ends the recursion.
        let candidates = free_in(next);
        if candidates != 0 && !(PRUNE && later.iter().any(|&row| free_in(row) == 0)) {
            let (falling, rising) = (falling << next.0, rising >> next.0);
            let child = State { free_cols, falling, rising, candidates };
            visit::<PRUNE>(rows, depth + 1, child, nodes);
        }
    }
}
