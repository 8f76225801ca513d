//! The first queens of a count, and the symmetry that saves up to seven eighths of it.
//!
//! Two rows and two columns near the centre form a cross that every turn and reflection maps onto
//! itself. So the queens on the cross sort the solutions into groups, and two groups whose crosses
//! are images of each other are equally large. One is counted, with a weight.

use crate::queens::board::{Board, Square, Symmetry};

/// Where the queen stands along each line of the cross: upper row, lower row, left column, right
/// column. A queen on a crossing serves two lines.
type Cross = [u8; 4];

/// One way to fill the cross, which stands for `weight` of them.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    cross: Cross,
    pub weight: u8,
    /// The queens still to place once the cross is filled.
    pub queens_left: u8,
}

impl Opening {
    pub fn play(self, board: &mut Board) {
        for (line, along) in self.cross.into_iter().enumerate() {
            let queen = square(board.n(), line, along);
            if !board.queens().contains(&queen) {
                board.place(queen);
            }
        }
    }
}

/// The square that lies `along` a `line` of the cross. If n is odd, the lines flank the middle.
fn square(n: u8, line: usize, along: u8) -> Square {
    let near = (n / 2).saturating_sub(1);
    let square = Square::new([near, n - 1 - near][line % 2], along);
    if line < 2 { square } else { square.transposed() }
}

impl Symmetry {
    fn of_cross(self, [mut upper, mut lower, mut left, mut right]: Cross, n: u8) -> Cross {
        if self.0 & 1 != 0 {
            [upper, lower, left, right] = [n - 1 - upper, n - 1 - lower, right, left];
        }
        if self.0 & 2 != 0 {
            [upper, lower, left, right] = [lower, upper, n - 1 - left, n - 1 - right];
        }
        if self.0 & 4 == 0 { [upper, lower, left, right] } else { [left, right, upper, lower] }
    }

    /// Whether the given queens and blocked squares look the same afterwards.
    fn keeps(self, board: &Board) -> bool {
        let image = |square| self.of_square(square, board.n());
        board.queens().iter().all(|&queen| board.queens().contains(&image(queen)))
            && Square::all(board.n()).all(|s| board.is_blocked(s) == board.is_blocked(image(s)))
    }
}

/// Openings whose solutions, weighted, add up to those of `board`.
pub(super) fn openings(board: &Board) -> Vec<Opening> {
    let symmetries: Vec<_> = Symmetry::all().filter(|turn| turn.keeps(board)).collect();
    let n = board.n();
    let mut openings = Vec::new();
    fill(&mut board.clone(), [0; 4], 0, &mut |cross, queens_left| {
        if let Some(weight) = weight(cross, &symmetries, n) {
            openings.push(Opening { cross, weight, queens_left });
        }
    });
    openings
}

/// How many different images `cross` has, if it is the least of them.
fn weight(cross: Cross, symmetries: &[Symmetry], n: u8) -> Option<u8> {
    let mut unchanged = 0;
    for symmetry in symmetries {
        let [image, cross] = [symmetry.of_cross(cross, n), cross].map(u32::from_be_bytes);
        if image < cross {
            return None;
        }
        unchanged += u8::from(image == cross);
    }
    Some(symmetries.len() as u8 / unchanged)
}

/// Reports every safe way to fill the cross from `line` on.
fn fill(board: &mut Board, mut cross: Cross, line: usize, report: &mut dyn FnMut(Cross, u8)) {
    if line == cross.len() {
        return report(cross, board.queens_left());
    }
    for along in 0..board.n() {
        let queen = square(board.n(), line, along);
        cross[line] = along;
        if board.taken().rows >> queen.row & 1 == 1 {
            if board.queens().contains(&queen) {
                fill(board, cross, line + 1, report);
            }
        } else if board.free(queen.row) >> queen.col & 1 == 1 {
            board.place(queen);
            fill(board, cross, line + 1, report);
            board.undo();
        }
    }
}
