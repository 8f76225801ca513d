//! A puzzle's board: whether it is valid, and what can be seen on it without searching.

use super::board::{Clash, Square, clashes};
use super::error::{QueensError, SquareList};
use super::setup::{Setup, on_board};
use crate::Error;
use serde::Serialize;

/// A pasted board can hold a thousand queens, and more lines than this would only hide them.
const MAX_CLASHES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct PuzzleBoard {
    pub n: u8,
    pub given: Vec<Square>,
    pub blocked: Vec<Square>,
    /// The student's own, in the order of placing.
    pub queens: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum BoardState {
    Solved,
    Clash,
    /// No clash, and not full, but no square is free.
    Stuck,
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Inspection {
    /// The first 300, of given and then own queens.
    pub clashes: Vec<Clash>,
    /// The squares without a queen that one attacks, in reading order.
    pub attacked: Vec<Square>,
    pub state: BoardState,
    /// With a clash: the queen to take back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub culprit: Option<Square>,
}

/// A student's queens may attack each other, but each needs a square of her own.
pub fn check_queens(setup: &Setup, queens: &[Square]) -> Result<(), Error> {
    on_board(SquareList::Queens, queens, setup.n)?;
    for (index, &square) in queens.iter().enumerate() {
        if [&setup.given, &setup.blocked, &queens[..index]].iter().any(|it| it.contains(&square)) {
            return Err(QueensError::SquareTaken { square }.into());
        }
    }
    Ok(())
}

impl PuzzleBoard {
    pub fn inspect(&self) -> Inspection {
        let queens = [&self.given[..], &self.queens].concat();
        let clashes: Vec<Clash> = clashes(&queens).take(MAX_CLASHES).collect();
        let (attacked, unattacked): (Vec<Square>, Vec<Square>) = Square::all(self.n)
            .filter(|square| !queens.contains(square))
            .partition(|&square| queens.iter().any(|queen| queen.line_to(square).is_some()));
        let state = if !clashes.is_empty() {
            BoardState::Clash
        } else if queens.len() == usize::from(self.n) {
            BoardState::Solved
        } else if unattacked.iter().all(|square| self.blocked.contains(square)) {
            BoardState::Stuck
        } else {
            BoardState::Open
        };
        let culprit = clashes.first().map(|clash| clash.queens[1]);
        Inspection { clashes, attacked, state, culprit }
    }
}
