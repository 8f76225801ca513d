//! Judges a pasted list of all solutions.

use crate::board::{Clash, Line, Square, clashes, draw};
use crate::method::Ending;
use crate::search::{Move, Search};
use crate::setup::{Mistake, Options, Setup, limit};
use crate::text::{Hints, Position, Reading, read_boards};
use crate::{Error, solve::solutions};
use serde::Serialize;

const MAX_CHECK_N: u8 = 12;

/// A board that is no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Invalid {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The first thing that is wrong with it.
    pub why: String,
}

/// How a list of boards compares with all solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Answer {
    /// The size of the boards.
    pub n: u8,
    /// Whether the list holds every solution once, and nothing else.
    pub correct: bool,
    /// The boards that are no solution.
    pub invalid: Vec<Invalid>,
    /// The places of solutions that came earlier in the list too.
    pub duplicates: Vec<usize>,
    /// The solutions that the list lacks, one string a row.
    pub missing: Vec<Vec<String>>,
    /// How the text was understood.
    pub reading: String,
}

/// Judges a list of all solutions, in any order and any notation that [`read_boards`] takes.
///
/// ```
/// let answer = queenstep::check_answer("2 4 1 3", Default::default())?;
/// assert!(!answer.correct);
/// assert_eq!(answer.missing, [["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn check_answer(text: &str, hints: Hints) -> Result<Answer, Error> {
    let marked = Marked::new(text, hints)?;
    let invalid = |&index: &usize| Invalid { index, why: why(&marked.read.boards[index]) };
    Ok(Answer {
        n: marked.n,
        correct: marked.is_correct(),
        invalid: marked.invalid.iter().map(invalid).collect(),
        duplicates: marked.duplicates.iter().map(|duplicate| duplicate.index).collect(),
        missing: marked.missing.iter().map(|queens| draw(marked.n, queens)).collect(),
        reading: marked.read.reading,
    })
}

/// A solution that is listed again.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(crate) struct Duplicate {
    pub index: usize,
    pub repeats: usize,
}

/// The boards of a text, sorted into right and wrong.
pub(crate) struct Marked {
    pub read: Reading,
    pub n: u8,
    pub invalid: Vec<usize>,
    pub duplicates: Vec<Duplicate>,
    pub missing: Vec<Vec<Square>>,
}

impl Marked {
    pub fn new(text: &str, hints: Hints) -> Result<Self, Error> {
        limit(hints.n.unwrap_or(1), MAX_CHECK_N, "checkAnswer")?;
        let read = read_boards(text, hints)?;
        let n = read.boards.first().map(|board| board.n).or(read.assumed.n);
        let n = n.ok_or_else(|| Error::new("the list is empty; give its size as the hint n"))?;
        limit(n, MAX_CHECK_N, "checkAnswer")?;

        // The search finds them in sorted order.
        let all = solutions(&Setup::new(n)?)?;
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

    /// The mistakes whose programs print exactly these boards, in whatever order.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn mistakes(&self) -> Vec<Mistake> {
        let all = Mistake::ALL.iter().map(|&(mistake, _)| mistake);
        all.filter(|&mistake| !self.is_correct() && self.is_output_of(mistake)).collect()
    }

    fn is_output_of(&self, mistake: Mistake) -> bool {
        let Ok(setup) = Options { mistake: Some(mistake), ..Options::new(self.n) }.validate()
        else {
            return false;
        };
        // Mistakes run up to n=8, where a board is one bit a square.
        let key = |queens: &[Square]| {
            queens.iter().fold(0u64, |bits, queen| bits | 1 << (queen.row * 8 + queen.col))
        };
        let mut listed: Vec<u64> =
            self.read.boards.iter().map(|board| key(&board.queens)).collect();
        listed.sort_unstable();
        // At the first of each run of equal boards, how many of them the program has recorded.
        let mut used = vec![0; listed.len() + 1];
        let mut search = Search::new(&setup);
        while let Some(made) = search.advance() {
            match made {
                // A program that crashes prints no list.
                Move::Fault(..) => return false,
                Move::End(Ending::Solution) => {
                    // The list is printed at the end, when the board is empty again.
                    let board = key(&mistake.recorded(search.queens(), &[]));
                    let first = listed.partition_point(|&other| other < board);
                    if listed.get(first + used[first]) != Some(&board) {
                        return false;
                    }
                    used[first] += 1;
                }
                _ => {}
            }
        }
        search.counts().solutions == listed.len() as u64
    }
}

/// The first thing that keeps a board from being a solution.
fn why(board: &Position) -> String {
    let count = board.queens.len();
    match clashes(&board.queens).next() {
        Some(Clash { queens: [a, b], line }) => {
            let line = match line {
                Line::Row => "row",
                Line::Column => "column",
                Line::Sum | Line::Diff => "diagonal",
            };
            format!("the queens on {a} and {b} attack each other along a {line}")
        }
        None if count == 0 => format!("the board has no queens; it needs {}", board.n),
        None => format!("the board has only {count} of its {} queens", board.n),
    }
}
