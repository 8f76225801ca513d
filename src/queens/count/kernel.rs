//! Runs the kernel that this processor has, on the side of the board where it has least to do.

use super::rows::{NARROW, NodesByDepth, Rows};
use crate::queens::board::{Board, bits};

/// The most outer columns that are filled first to make a board narrow. They have many choices, so
/// filling more costs more than it saves.
const MAX_TRIM: u32 = 2;

fn walk<const PRUNE: bool>(rows: &Rows) -> NodesByDepth {
    #[cfg(any(target_arch = "aarch64", target_arch = "x86_64", target_feature = "simd128"))]
    if let Some(nodes) = super::vector::walk::<PRUNE>(rows) {
        return nodes;
    }
    super::scalar::walk::<PRUNE>(rows)
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Square;
    use crate::queens::count::scalar;
    use crate::queens::puzzle::SeededRandom;

    /// Compares the processor's kernel with the plain one, and returns the most nodes at any depth.
    fn compare(n: u8, given: &[Square], blocked: &[Square]) -> u64 {
        let rows = Rows::new(&Board::new(n, given, blocked));
        let nodes = walk::<false>(&rows);
        assert_eq!(nodes, scalar::walk::<false>(&rows), "n={n} {given:?} {blocked:?}");
        assert_eq!(walk::<true>(&rows), scalar::walk::<true>(&rows), "n={n} {given:?} {blocked:?}");
        nodes.into_iter().max().unwrap()
    }

    #[test]
    fn the_kernels_walk_the_same_tree_at_every_n() {
        let mut random = SeededRandom(1848);
        for n in 1..=32 {
            let (empty_rows, mut largest) = (n.min(9 + n / 4), 0);
            for round in 0..20 {
                let mut below = |bound: u8| random.below(bound.into()) as u8;
                let mut board = Board::new(n, &[], &[]);
                let wanted = empty_rows - round % 2 * below(empty_rows);
                for _ in 0..10_000 {
                    let queen = Square::new(below(n), below(n));
                    let is_free = board.empty_rows().any(|row| row == queen.row)
                        && board.free(queen.row) >> queen.col & 1 == 1;
                    if is_free && board.queens_left() > wanted {
                        board.place(queen);
                    }
                }
                let blocked =
                    Vec::from_iter((0..below(2 * n)).map(|_| Square::new(below(n), below(n))));
                largest = largest.max(compare(n, board.queens(), &blocked));
            }
            assert!(n < 10 || largest > 1024, "n={n} must fill the stacks, but reached {largest}");
        }
    }

    #[test]
    fn diagonals_cross_any_number_of_filled_rows() {
        // The first solution for n=32 and its reflections, with each pair of queens taken off.
        let cols = [
            0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 17, 23, 25, 29, 24, 30, 27, 31, 26, 28, 15, 18, 9, 7,
            16, 11, 20, 6, 13, 22, 19, 21,
        ];
        for side in 0..4 {
            let reflect =
                |(row, col)| [(row, col), (row, 31 - col), (31 - row, col), (col, row)][side];
            let queens = Vec::from_iter(
                (0..).zip(cols).map(reflect).map(|(row, col)| Square::new(row, col)),
            );
            for (first, second) in
                (0..32).flat_map(|second| (0..second).map(move |first| (first, second)))
            {
                let mut given = queens.clone();
                given.remove(second);
                given.remove(first);
                compare(32, &given, &[]);
                assert!(count_nodes(&Board::new(32, &given, &[]))[2] >= 1);
            }
        }
    }
}
