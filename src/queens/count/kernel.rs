//! Runs the kernel that this target has, on the side of the board where it has least to do.

use super::rows::{NARROW, NodesByDepth, Rows};
#[cfg(not(all(target_family = "wasm", target_feature = "simd128")))]
pub(crate) use super::scalar::walk;
#[cfg(all(target_family = "wasm", target_feature = "simd128"))]
pub(crate) use super::vector::walk;
use crate::queens::board::{Board, bits};

/// The most outer columns that are filled first to make a board narrow. They have many choices, so
/// filling more costs more than it saves.
const MAX_TRIM: u32 = 2;

/// Counts the nodes at each depth of the search tree below `board`, whose empty rows are filled
/// from the top down.
pub(crate) fn count_nodes(board: &Board) -> NodesByDepth {
    walk::<false>(&Rows::new(board))
}

/// The ways to fill `rows`, counted from the side of the board that promises the smallest tree.
pub(super) fn count_solutions(rows: Rows) -> u64 {
    if rows.is_hopeless() {
        return 0;
    }
    let across = rows.transposed();
    let mut sides = [rows.flipped(), across.flipped(), rows, across];
    let excess = |rows: &Rows| rows.width().saturating_sub(NARROW);
    let easiest = sides.iter_mut().min_by_key(|rows| (excess(rows), rows.breadth()));
    let rows = easiest.expect("there are four sides");
    if (1..=MAX_TRIM).contains(&excess(rows)) {
        // Filling an outer column, as the top row of the transposed board, narrows the rest.
        let rows = rows.transposed();
        let flipped = rows.flipped();
        let rows =
            if flipped.first().count_ones() < rows.first().count_ones() { flipped } else { rows };
        return bits(rows.first().into()).map(|col| count_solutions(rows.after(col))).sum();
    }
    rows.align_left();
    walk::<true>(rows)[rows.len]
}
