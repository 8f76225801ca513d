//! How candidates are chosen and tested: one file a method.
//!
//! The search asks a [`Strategy`] three questions: does this call give up at once, which square comes
//! next, and is that square safe? Each method overrides the answers in which it differs.

mod arrays;
mod bitmask;
mod brute;
mod forward;
mod mistake;
mod mrv;
mod permutation;
mod scan;
mod slope;

use crate::queens::board::{Board, Marks, Square, bits, low_bits};
use crate::queens::event::Failure;
use crate::queens::setup::{Method, Setup};
use crate::search::Verdict;

pub(crate) trait Strategy: dyn_clone::DynClone + std::fmt::Debug + Send + Sync {
    /// Why a call on this board gives up at once, if it does.
    fn failure(&self, _board: &Board) -> Option<Failure> {
        None
    }

    /// The row that a call on this board fills.
    fn row(&self, board: &Board) -> Option<u8> {
        board.empty_rows().next()
    }

    /// The same, as the argument of `solve`: n on a full board.
    fn line(&self, board: &Board) -> u8 {
        self.row(board).filter(|_| !board.is_full()).unwrap_or(board.n())
    }

    /// The columns that the loop over `row` visits. Bit `col` is `col`.
    fn candidates(&self, board: &Board, _row: u8) -> u32 {
        low_bits(board.n())
    }

    /// One turn of the loop: the candidate that follows `after`, or the first.
    fn next_square(&self, board: &Board, after: Option<Square>) -> Option<Square> {
        let (row, tried) = match after {
            Some(square) => (square.row, low_bits(square.col + 1)),
            None => (self.row(board)?, 0),
        };
        let col = bits((self.candidates(board, row) & !tried).into()).next()?;
        Some(Square::new(row, col))
    }

    /// The safety test. A method that offers only free squares needs none.
    fn test(&self, _board: &Board, _square: Square) -> Verdict {
        Verdict::Safe
    }

    /// The lines that the method believes to be taken.
    fn marks(&self, board: &Board) -> Marks {
        board.marks()
    }

    /// For a method that keeps state of its own, beside the board.
    fn placed(&mut self, _board: &Board, _queen: Square) {}

    /// The counterpart of [`Strategy::placed`].
    fn undone(&mut self, _board: &Board, _queen: Square) {}
}

dyn_clone::clone_trait_object!(Strategy);

pub(crate) fn strategy(setup: &Setup) -> Box<dyn Strategy> {
    if let Some(mistake) = setup.mistake {
        return mistake::strategy(mistake);
    }
    match setup.method {
        Method::Arrays => Box::new(arrays::Arrays),
        Method::Slope => Box::new(slope::Slope),
        Method::Scan => Box::new(scan::Scan),
        Method::Permutation => Box::new(permutation::Permutation),
        Method::Bitmask => Box::new(bitmask::Bitmask),
        Method::Forward => Box::new(forward::Forward),
        Method::Mrv => Box::new(mrv::Mrv),
        Method::Brute => Box::new(brute::Brute),
    }
}
