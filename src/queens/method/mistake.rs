//! The classic bugs, each as a strategy of its own, so that the correct search knows none of them.

use super::Strategy;
use super::arrays::{Arrays, look_up};
use crate::queens::board::{Board, MAX_N, Square, TakenLines};
use crate::queens::settings::Mistake;
use crate::search::Safety;

pub(super) fn strategy(mistake: Mistake) -> Box<dyn Strategy> {
    match mistake {
        Mistake::NoUndo => Box::new(NoUndo::default()),
        Mistake::NoOffset => Box::new(NoOffset),
        Mistake::Cells => Box::new(Cells),
        // This mistake makes the right moves. Its bug is in what it records, which
        // `Mistake::recorded` models.
        Mistake::LiveBoard => Box::new(Arrays),
        Mistake::OneDiagonal => Box::new(OneDiagonal),
        Mistake::PreviousRowOnly => Box::new(PreviousRowOnly),
        Mistake::SharedFlags => Box::new(SharedFlags::default()),
    }
}

impl Mistake {
    /// What the program's list of solutions holds for a board that it recorded `then`, when the
    /// queens on its own board are `now`.
    pub(crate) fn recorded(self, then: Vec<Square>, now: &[Square]) -> Vec<Square> {
        if self == Mistake::LiveBoard { now.to_vec() } else { then }
    }

    /// Whether a call's work depends on what ran before it, and not on the board alone.
    pub(crate) fn remembers(self) -> bool {
        matches!(self, Mistake::NoUndo | Mistake::SharedFlags)
    }
}

#[derive(Clone, Debug, Default)]
struct NoUndo {
    taken: TakenLines,
}

impl Strategy for NoUndo {
    fn test(&self, board: &Board, square: Square) -> Safety {
        Safety::safe_if(look_up(self.taken, square, board.n()) == [false; 3])
    }

    fn taken(&self, _board: &Board) -> TakenLines {
        self.taken
    }

    fn placed(&mut self, board: &Board, queen: Square) {
        self.taken = self.taken.with(queen, board.n());
    }
}

#[derive(Clone, Debug)]
struct NoOffset;

impl Strategy for NoOffset {
    fn test(&self, board: &Board, square: Square) -> Safety {
        let [column, sum, diff] = look_up(board.taken(), square, board.n());
        // `or` stops at the first true operand, so the bad index is read last or not at all.
        if !column && !sum && square.row < square.col {
            return Safety::Fault;
        }
        Safety::safe_if(!(column || sum || diff))
    }
}

#[derive(Clone, Debug)]
struct Cells;

impl Strategy for Cells {
    fn next_square(&self, board: &Board, after: Option<Square>) -> Option<Square> {
        let n = board.n();
        let last = after.or(board.path().last().copied());
        let cell = last.map_or(0, |square| square.row * n + square.col + 1);
        (cell < n * n).then(|| Square::new(cell / n, cell % n))
    }

    fn test(&self, board: &Board, square: Square) -> Safety {
        Arrays.test(board, square)
    }
}

#[derive(Clone, Debug)]
struct OneDiagonal;

impl Strategy for OneDiagonal {
    fn test(&self, board: &Board, square: Square) -> Safety {
        let [column, sum, _] = look_up(board.taken(), square, board.n());
        Safety::safe_if(!(column || sum))
    }
}

#[derive(Clone, Debug)]
struct PreviousRowOnly;

impl Strategy for PreviousRowOnly {
    fn test(&self, board: &Board, square: Square) -> Safety {
        let [column, ..] = look_up(board.taken(), square, board.n());
        let touches = board.path().last().is_some_and(|above| above.col.abs_diff(square.col) == 1);
        Safety::safe_if(!(column || touches))
    }
}

#[derive(Clone, Debug, Default)]
struct SharedFlags {
    attacked: [u32; MAX_N as usize],
}

impl SharedFlags {
    fn flag_below(&mut self, queen: Square, n: u8, attacked: bool) {
        let column = 1 << queen.col;
        for down in 1..n - queen.row {
            let hers = column >> down | column | column << down;
            let flags = &mut self.attacked[usize::from(queen.row + down)];
            *flags = if attacked { *flags | hers } else { *flags & !hers };
        }
    }
}

impl Strategy for SharedFlags {
    fn test(&self, _board: &Board, square: Square) -> Safety {
        Safety::safe_if(self.attacked[usize::from(square.row)] >> square.col & 1 == 0)
    }

    fn placed(&mut self, board: &Board, queen: Square) {
        self.flag_below(queen, board.n(), true);
    }

    fn undone(&mut self, board: &Board, queen: Square) {
        self.flag_below(queen, board.n(), false);
    }
}
