//! Backtracking, one step at a time.
//!
//! Every method is this recursive program, with its own `ending`, candidates and `test`:
//!
//! ```text
//! solve():
//!     if the board is full: record it and return      Next::Enter
//!     for square in candidates:
//!         if square is not safe: continue             Next::Try
//!         place(square)                               Next::Try
//!         solve()
//!         undo(square)                                Next::Return
//! ```
//!
//! A recursive function cannot pause halfway, and an iterator must. So we keep by hand the two
//! things that the language keeps for a recursive function:
//!
//! - **The call stack.** All that a waiting call must remember is its loop variable, and that is
//!   the square of the queen that it placed. The stack of queens *is* the call stack.
//! - **The line that runs next**, in the call on top. That is [`Next`].

use crate::board::{Board, Clash, Square, draw};
use crate::event::{Attacker, Counts, Event, EventKind, Failure, FaultCause};
use crate::method::{Ending, Strategy, Verdict, strategy};
use crate::setup::{By, Setup, Stop};

/// Where the call on top of the stack goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// It has only just been called.
    Enter,
    /// Its loop has reached this square.
    Try(Square),
    /// It is finished, and its caller takes back a queen.
    Return,
    /// The search is over.
    Done,
}

/// A step without the details that make an [`Event`] cost an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Place(Square),
    Reject(Square),
    Undo(Square),
    End(Ending),
    Fault(Square, i8),
}

/// A lazy iterator over the events of a search. A clone goes on from the same step.
///
/// ```
/// use queenstep::{EventKind, Search, Setup};
///
/// let mut search = Search::new(&Setup::new(4)?);
/// let first = search.find(|event| matches!(event.kind, EventKind::Solution { .. })).unwrap();
/// let board = [
///     ".Q..",
///     "...Q",
///     "Q...",
///     "..Q.",
/// ];
/// assert_eq!(first.step, 31);
/// assert_eq!(first.kind, EventKind::Solution { board: board.map(String::from).into() });
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) board: Board,
    pub(crate) strategy: Box<dyn Strategy>,
    pub(crate) next: Next,
    counts: Counts,
    stop: Stop,
    by: By,
}

impl Search {
    /// A search at step 0.
    pub fn new(setup: &Setup) -> Self {
        Self {
            board: setup.board(),
            strategy: strategy(setup),
            next: Next::Enter,
            counts: Counts::default(),
            stop: setup.stop,
            by: setup.by,
        }
    }

    /// The events so far, by kind.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Given queens, then placed ones in order.
    pub fn queens(&self) -> Vec<Square> {
        self.by.turn_all(self.board.queens())
    }

    /// Runs the program until something happens.
    pub(crate) fn advance(&mut self) -> Option<Move> {
        let made = loop {
            match self.next {
                Next::Enter => match self.strategy.ending(&self.board) {
                    Some(ending) => break self.end_call(ending),
                    None => self.next = self.loop_after(None),
                },
                Next::Try(square) => break self.try_square(square),
                Next::Return => match self.board.undo() {
                    Some(queen) => break self.resume_caller(queen),
                    None => self.next = Next::Done,
                },
                Next::Done => return None,
            }
        };
        self.counts.steps += 1;
        Some(made)
    }

    /// The base case: the call returns without looping.
    fn end_call(&mut self, ending: Ending) -> Move {
        self.next = Next::Return;
        match ending {
            Ending::Fail(_) => self.counts.failed += 1,
            Ending::Solution => {
                self.counts.solutions += 1;
                if self.stop == Stop::First {
                    self.next = Next::Done;
                }
            }
        }
        Move::End(ending)
    }

    /// The body of the loop. A rejection is the pruning: nothing below the square is ever visited.
    fn try_square(&mut self, square: Square) -> Move {
        match self.strategy.test(&self.board, square) {
            Verdict::Safe => {
                self.board.place(square);
                self.strategy.placed(&self.board, square);
                self.counts.placed += 1;
                self.next = Next::Enter;
                Move::Place(square)
            }
            Verdict::Unsafe => {
                self.counts.rejected += 1;
                self.next = self.loop_after(Some(square));
                Move::Reject(square)
            }
            Verdict::Fault(index) => {
                self.next = Next::Done;
                Move::Fault(square, index)
            }
        }
    }

    /// Backtracking. The caller does not start again: its loop goes on after the queen's square.
    fn resume_caller(&mut self, queen: Square) -> Move {
        self.strategy.undone(&self.board, queen);
        self.counts.undone += 1;
        self.next = self.loop_after(Some(queen));
        Move::Undo(queen)
    }

    /// A loop that has run out of squares returns.
    fn loop_after(&self, square: Option<Square>) -> Next {
        self.strategy.next_square(&self.board, square).map_or(Next::Return, Next::Try)
    }

    /// Finishes the call just entered without running it, given the events that it would yield.
    /// A call leaves the board as it found it, so only the counts change.
    pub(crate) fn skip_call(&mut self, events: Counts) {
        debug_assert_eq!(self.next, Next::Enter);
        self.counts = self.counts + events;
        self.next = Next::Return;
    }

    /// The event for the move just made, in true squares.
    pub(crate) fn describe(&self, made: Move) -> Event {
        let turn = |square| self.by.turn(square);
        let kind = match made {
            Move::Place(square) => {
                let Square { row, col } = turn(square);
                EventKind::Place { row, col }
            }
            Move::Undo(square) => {
                let Square { row, col } = turn(square);
                EventKind::Undo { row, col }
            }
            Move::Reject(square) => {
                let Square { row, col } = turn(square);
                let attackers = Attacker::all(&self.queens(), turn(square));
                EventKind::Reject { row, col, blocked: self.board.is_blocked(square), attackers }
            }
            Move::End(Ending::Solution) => {
                EventKind::Solution { board: draw(self.board.n(), &self.queens()) }
            }
            Move::End(Ending::Fail(failure)) => EventKind::Fail(self.true_failure(failure)),
            Move::Fault(square, index) => {
                let Square { row, col } = turn(square);
                EventKind::Fault { row, col, cause: FaultCause::NegativeIndex, index }
            }
        };
        Event { step: self.counts.steps, kind }
    }

    fn true_failure(&self, failure: Failure) -> Failure {
        match (self.by, failure) {
            (By::Column, Failure::RowRanOut { row }) => Failure::ColumnRanOut { col: row },
            (By::Column, Failure::Clash(Clash { queens, line })) => Failure::Clash(Clash {
                queens: queens.map(Square::transposed),
                line: line.transposed(),
            }),
            _ => failure,
        }
    }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let made = self.advance()?;
        Some(self.describe(made))
    }
}

impl std::iter::FusedIterator for Search {}
