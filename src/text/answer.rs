//! Judges a pasted list of all solutions.

use super::account::Account;
use super::error::TextError;
use super::hints::Hints;
use super::read::read_boards;
use super::reading::{Position, Reading};
use crate::queens::board::draw;
use crate::queens::solve::solutions;
use crate::{Clash, Error, Line, Setup, Square, clashes};
use serde::Serialize;

const MAX_CHECK_N: u8 = 12;

/// A board that is no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Invalid {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The first thing that is wrong with it.
    pub why: String,
}

/// The first thing that keeps a board from being a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum InvalidCause {
    /// Two queens attack each other.
    Clash {
        /// The earlier queen, then the later.
        queens: [Square; 2],
        /// The line that they share.
        line: Line,
    },
    /// No queens attack each other, but some or all are missing.
    TooFewQueens {
        /// How many the board has.
        placed: usize,
        /// How many it needs.
        n: u8,
    },
}

impl InvalidCause {
    fn of(board: &Position) -> Self {
        match clashes(&board.queens).next() {
            Some(Clash { queens, line }) => Self::Clash { queens, line },
            None => Self::TooFewQueens { placed: board.queens.len(), n: board.n },
        }
    }
}

/// How a list of boards compares with all solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The size of the boards.
    pub n: u8,
    /// Whether the list holds every solution once, and nothing else.
    pub correct: bool,
    /// The boards that are no solution.
    pub invalid: Vec<Invalid>,
    /// The reason for each board of `invalid`, as data, in the same order.
    pub causes: Vec<InvalidCause>,
    /// The places of solutions that came earlier in the list too.
    pub duplicates: Vec<usize>,
    /// The solutions that the list lacks, one string a row.
    pub missing: Vec<Vec<String>>,
    /// How the text was understood.
    pub reading: String,
    /// What `reading` says, as data.
    pub account: Account,
}

/// Judges a list of all solutions, in any order and any notation that
/// [`read_boards`] takes.
///
/// ```
/// let answer = queenstep::check_answer("2 4 1 3", Default::default())?;
/// assert!(!answer.correct);
/// assert_eq!(answer.missing, [["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn check_answer(text: &str, hints: Hints) -> Result<Answer, Error> {
    hints.n.map_or(Ok(()), check_size)?;
    let read = read_boards(text, hints)?;
    let checked = CheckedBoards::new(&read)?;
    let causes: Vec<_> =
        checked.invalid.iter().map(|&index| InvalidCause::of(&read.boards[index])).collect();
    let invalid =
        |(&index, cause): (&usize, &InvalidCause)| Invalid { index, why: cause.to_string() };
    Ok(Answer {
        n: checked.n,
        correct: checked.is_correct(),
        invalid: checked.invalid.iter().zip(&causes).map(invalid).collect(),
        causes,
        duplicates: checked.duplicates.iter().map(|duplicate| duplicate.index).collect(),
        missing: checked.missing.iter().map(|queens| draw(checked.n, queens)).collect(),
        reading: read.reading,
        account: read.account,
    })
}

fn check_size(n: u8) -> Result<(), TextError> {
    if n > MAX_CHECK_N { Err(TextError::ListTooLarge { n, most: MAX_CHECK_N }) } else { Ok(()) }
}

/// A solution that is listed again.
#[derive(Clone, Copy)]
pub(super) struct Duplicate {
    pub index: usize,
    pub repeats: usize,
}

/// The boards of a text, sorted into right and wrong.
pub(super) struct CheckedBoards<'a> {
    pub read: &'a Reading,
    pub n: u8,
    pub invalid: Vec<usize>,
    pub duplicates: Vec<Duplicate>,
    pub missing: Vec<Vec<Square>>,
}

impl<'a> CheckedBoards<'a> {
    pub fn new(read: &'a Reading) -> Result<Self, TextError> {
        let n = read.account.n;
        if n == 0 {
            return Err(TextError::EmptyList);
        }
        check_size(n)?;

        // The search finds the solutions in sorted order, so a binary search can look each board
        // up.
        let all = Setup::new(n).and_then(|setup| solutions(&setup)).expect("n is from 1 to 12");
        let mut first_seen = vec![None; all.len()];
        let (mut invalid, mut duplicates) = (Vec::new(), Vec::new());
        for (index, board) in read.boards.iter().enumerate() {
            match all.binary_search(&board.queens).map(|found| &mut first_seen[found]) {
                Ok(&mut Some(repeats)) => duplicates.push(Duplicate { index, repeats }),
                Ok(unseen) => *unseen = Some(index),
                Err(_) => invalid.push(index),
            }
        }
        let unseen = all.into_iter().zip(first_seen).filter(|(_, seen)| seen.is_none());
        let missing = unseen.map(|(queens, _)| queens).collect();
        Ok(Self { read, n, invalid, duplicates, missing })
    }

    pub fn is_correct(&self) -> bool {
        self.invalid.is_empty() && self.duplicates.is_empty() && self.missing.is_empty()
    }
}
