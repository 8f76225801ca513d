//! The state of a search at one step.

use crate::board::Square;
use crate::event::{Counts, Event};
use crate::search::{Move, Next};
use crate::setup::Setup;
use crate::timeline::{Cursor, Timeline};
use serde::Serialize;

/// The state after some number of events. It is the same however that step was reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Frame {
    /// How many events have happened.
    pub step: u64,
    /// The latest of them. There is none at step 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_family = "wasm", tsify(type = "SearchEvent"))]
    pub event: Option<Event>,
    /// Given queens, then placed ones in order.
    pub queens: Vec<Square>,
    /// The events so far, by kind.
    pub counts: Counts,
    /// Whether this is the last step.
    pub done: bool,
    /// After an undo: the call that has just returned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returned: Option<Returned>,
}

/// A call that has returned, and what its caller does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Returned {
    /// The row that it was to fill (the column, in a search by column), or n on a full board.
    pub line: u8,
    /// Why it returned.
    pub why: Why,
    /// How many solutions were found during it.
    pub solutions: u64,
    /// The square at which the caller's loop resumes, unless that loop has run out too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resume: Option<Square>,
}

/// Why a call returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    /// It recorded a solution.
    Solution,
    /// It found the board hopeless.
    Failed,
    /// It could place no queen.
    NoSafeSquare,
    /// It placed queens, and then ran out of squares.
    AllTried,
}

impl Timeline {
    /// The state at the current step.
    pub fn frame(&self) -> Frame {
        Frame::at(&self.here, &self.setup)
    }
}

impl Frame {
    pub(crate) fn at(cursor: &Cursor, setup: &Setup) -> Self {
        Self {
            step: cursor.counts().steps,
            event: cursor.last.map(|made| cursor.search.describe(made)),
            queens: cursor.search.queens(),
            counts: cursor.counts(),
            done: cursor.is_at_end(),
            returned: returned(cursor, setup),
        }
    }
}

fn returned(cursor: &Cursor, setup: &Setup) -> Option<Returned> {
    let Some(Move::Undo(queen)) = cursor.last else { return None };
    let Counts { placed, solutions, failed, .. } = cursor.returned;
    let why = match (placed, solutions, failed) {
        (1.., _, _) => Why::AllTried,
        (_, 1.., _) => Why::Solution,
        (_, _, 1..) => Why::Failed,
        _ => Why::NoSafeSquare,
    };
    let resume = match cursor.search.next {
        Next::Try(square) => Some(setup.by.turn(square)),
        _ => None,
    };
    let mut board = cursor.search.board.clone();
    board.place(queen);
    Some(Returned { line: cursor.search.strategy.line(&board), why, solutions, resume })
}
