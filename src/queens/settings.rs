//! The options of a search that are chosen by name: its method, its direction and its mistake.

use super::board::Square;
use crate::named::named;

named! {
    /// How candidates are chosen and tested. Later releases may add methods.
    #[non_exhaustive]
    Method {
        /// Tests every square of the row against three boolean arrays.
        Arrays = "arrays",
        /// Sets the queen down, then compares her with the queens of the other rows.
        Slope = "slope",
        /// Sets the queen down, then rechecks the lines of every queen on the board.
        Scan = "scan",
        /// Tries unused columns only, and tests the diagonals.
        Permutation = "permutation",
        /// Tries free squares only, found with three shifted masks.
        Bitmask = "bitmask",
        /// Gives up as soon as any empty row has no free square.
        Forward = "forward",
        /// Like `Forward`, but always fills the row with the fewest free squares.
        Mrv = "mrv",
        /// Places queens untested and judges full boards only.
        Brute = "brute",
        /// Sets the queen down, then reads the earlier rows cell by cell, up to a queen that attacks her.
        RowScan = "row-scan",
        /// Walks up the column and both diagonals, as far as a queen, before setting one down.
        Rays = "rays",
    }
}

named! {
    /// What each call of the search fills.
    By {
        /// Rows, from the top down.
        Row = "row",
        /// Columns, from the left.
        Column = "column",
    }
}

named! {
    /// A deliberate fault in the `arrays` search.
    Mistake {
        /// Marks stay set after the call returns.
        NoUndo = "no-undo",
        /// Indexes by `row - col`, without `n - 1`.
        NoOffset = "no-offset",
        /// Recurses over cells, and tests only columns and diagonals.
        Cells = "cells",
        /// Records the board itself, not a copy.
        LiveBoard = "live-board",
        /// Tests the column and `row + col` only.
        OneDiagonal = "one-diagonal",
        /// Tests diagonals against the previous row only.
        PreviousRowOnly = "previous-row-only",
        /// Flags attacked squares on a shared grid, and clears them all on undo.
        SharedFlags = "shared-flags",
    }
}

impl By {
    /// The engine always fills rows. A search by column runs on the transposed board, and this
    /// converts a square between the two, in either direction.
    pub(crate) fn turn(self, square: Square) -> Square {
        match self {
            By::Row => square,
            By::Column => square.transposed(),
        }
    }

    pub(crate) fn turn_all(self, squares: &[Square]) -> Vec<Square> {
        squares.iter().map(|&square| self.turn(square)).collect()
    }
}
