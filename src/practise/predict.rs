//! Judges a guess at what the search does next.
//!
//! A *line* is what one call fills: a row, or a column in a search by column.

use crate::board::{Board, Square};
use crate::event::{Attacker, Failure};
use crate::method::Ending;
use crate::search::{Move, Next};
use crate::setup::{Method, named};
use crate::timeline::Timeline;
use serde::Serialize;

/// What a student expects. Rejections are passed over: only placements and undos are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The next queen goes here.
    Place(Square),
    /// The call returns without placing a queen.
    Backtrack,
    /// It returns, and its caller's loop goes on at this square, or has run out too.
    Resume(Option<Square>),
}

named! {
    /// Why a guess is wrong, and which square the judgement then points at.
    Slip {
        /// Queens attack the square.
        Attacked = "attacked",
        /// The square is blocked.
        Blocked = "blocked",
        /// The loop comes to another square first: that one.
        Skipped = "skipped",
        /// The loop is past the square already.
        Tried = "tried",
        /// The square's line has a queen: her square.
        LineTaken = "line-taken",
        /// The square's line is empty, but it is not the one that is filled next.
        WrongLine = "wrong-line",
        /// Forward checking gives up here: a square of the line that has run out.
        Hopeless = "hopeless",
        /// The loop has not run out: the square that it comes to.
        TooSoon = "too-soon",
        /// Another call resumes.
        WrongCall = "wrong-call",
        /// The loop goes on after the undone queen, and does not start again: her square.
        Restart = "restart",
    }
}

/// The verdict on a [`Guess`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Judgement {
    /// What is wrong, if anything.
    pub slip: Option<Slip>,
    /// The square that the slip is about. Unless [`Slip`] says otherwise, it is the guessed one.
    pub square: Option<Square>,
    /// The queens that attack that square.
    pub attackers: Vec<Attacker>,
    /// The step of the next placement or undo, or else the last step.
    pub step: u64,
}

type Finding = Option<(Slip, Option<Square>)>;

/// Judges a guess at the timeline's current step, which it leaves where it is.
pub fn judge(timeline: &Timeline, guess: Guess) -> Judgement {
    let (by, now) = (timeline.setup.by, &timeline.here.search);
    let mut ahead = now.clone();
    let next = std::iter::from_fn(|| ahead.advance())
        .find(|made| matches!(made, Move::Place(_) | Move::Undo(_)));
    let tests = timeline.setup.method != Method::Brute;

    let finding = match (guess, next) {
        (Guess::Place(square), Some(Move::Place(right))) if by.turn(square) == right => None,
        (Guess::Place(square), _) => {
            let (board, square) = (&now.board, by.turn(square));
            let in_line = board.queens().iter().find(|queen| queen.row == square.row);
            if let Some(&queen) = in_line {
                Some((Slip::LineTaken, Some(queen)))
            } else if let Some(Ending::Fail(Failure::RowRanOut { row })) =
                now.strategy.ending(board)
            {
                Some((Slip::Hopeless, Some(Square::new(row, 0))))
            } else if now.strategy.row(board) != Some(square.row) {
                Some((Slip::WrongLine, Some(square)))
            } else {
                unusable(board, square, tests).or(match next {
                    Some(Move::Place(right)) if right < square => {
                        Some((Slip::Skipped, Some(right)))
                    }
                    _ => Some((Slip::Tried, Some(square))),
                })
            }
        }
        (_, Some(Move::Place(right))) => Some((Slip::TooSoon, Some(right))),
        (Guess::Resume(square), Some(Move::Undo(queen))) => {
            let right = if let Next::Try(right) = ahead.next { Some(right) } else { None };
            resume(&ahead.board, queen, right, square.map(|square| by.turn(square)), tests)
        }
        _ => None,
    };

    let square = finding.and_then(|(_, square)| square).map(|square| by.turn(square));
    let queens = if matches!(guess, Guess::Resume(_)) { ahead.queens() } else { now.queens() };
    let attacked = square.filter(|_| matches!(finding, Some((Slip::Attacked, _))));
    Judgement {
        slip: finding.map(|(slip, _)| slip),
        square,
        attackers: attacked.map_or(Vec::new(), |square| Attacker::all(&queens, square)),
        step: ahead.counts().steps,
    }
}

/// Why no queen goes on a square of an empty line. Only a method that `tests` minds an attack.
fn unusable(board: &Board, square: Square, tests: bool) -> Finding {
    if board.is_blocked(square) {
        return Some((Slip::Blocked, Some(square)));
    }
    let attacked = board.free(square.row) >> square.col & 1 == 0;
    (tests && attacked).then_some((Slip::Attacked, Some(square)))
}

/// Judges where a loop goes on, on the `board` that is left once `queen` is taken back.
fn resume(
    board: &Board,
    queen: Square,
    right: Option<Square>,
    guess: Option<Square>,
    tests: bool,
) -> Finding {
    match guess {
        _ if guess == right => None,
        None => Some((Slip::TooSoon, right)),
        Some(square) if square.row != queen.row => Some((Slip::WrongCall, guess)),
        Some(square) if square <= queen => Some((Slip::Restart, Some(queen))),
        Some(square) if right.is_some_and(|right| right < square) => Some((Slip::Skipped, right)),
        // It lies between the queen and the next candidate, so this method's loop leaves it out.
        Some(square) => unusable(board, square, tests),
    }
}
