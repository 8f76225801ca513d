//! A checked list, in the form that the page draws.

use super::answer::{Duplicate, Marked};
use super::{Account, Hints, Note, Position};
use crate::{Clash, Mistake, Square, clashes};
use serde::Serialize;

/// The most boards of each kind, and clashes of each board, in a [`Review`].
const SHOWN: usize = 300;

/// A board that is no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct InvalidBoard {
    /// Its place in the list, from 0.
    pub index: usize,
    /// Its queens, in row order.
    pub queens: Vec<Square>,
    /// Its first 300 clashes.
    pub clashes: Vec<Clash>,
}

/// A solution that is listed again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct DuplicateBoard {
    /// Its place in the list, from 0.
    pub index: usize,
    /// Where it first appears.
    pub repeats: usize,
    /// Its queens, in row order.
    pub queens: Vec<Square>,
}

/// What the page draws of an answer: full counts, but only the first 300 boards of each kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The size of the boards.
    pub n: u8,
    /// Whether the list holds every solution once, and nothing else.
    pub correct: bool,
    /// How the text was understood.
    pub account: Account,
    /// The hints that matter to this text, each with the value that was used.
    pub assumed: Hints,
    /// How many boards the text lists.
    pub board_count: usize,
    /// The total that the text states, if that is not `board_count`.
    pub other_total: Option<u32>,
    /// How many solutions there are.
    pub solution_count: usize,
    /// How many boards are no solution.
    pub invalid_count: usize,
    /// How many boards repeat an earlier solution.
    pub duplicate_count: usize,
    /// How many solutions the list lacks.
    pub missing_count: usize,
    /// The text's only board, unless that is full and is written as a whole output.
    pub lone: Option<Position>,
    /// The first boards that are no solution.
    pub invalid: Vec<InvalidBoard>,
    /// The first boards that repeat an earlier solution.
    pub duplicates: Vec<DuplicateBoard>,
    /// The first solutions that the list lacks.
    pub missing: Vec<Vec<Square>>,
    /// The mistakes whose programs print exactly these boards.
    pub mistakes: Vec<Mistake>,
}

impl Review {
    pub(super) fn new(marked: &Marked) -> Self {
        let Marked { read, invalid, duplicates, missing, .. } = marked;
        let boards = &read.boards;
        let invalid_board = |&index: &usize| {
            let queens = boards[index].queens.clone();
            InvalidBoard { index, clashes: clashes(&queens).take(SHOWN).collect(), queens }
        };
        let duplicate_board = |&Duplicate { index, repeats }| DuplicateBoard {
            index,
            repeats,
            queens: boards[index].queens.clone(),
        };
        Self {
            n: marked.n,
            correct: marked.is_correct(),
            account: read.account.clone(),
            assumed: read.assumed,
            board_count: boards.len(),
            other_total: match read.account.notes.last() {
                Some(&Note::OtherTotal { total, .. }) => Some(total),
                _ => None,
            },
            solution_count: boards.len() - invalid.len() - duplicates.len() + missing.len(),
            invalid_count: invalid.len(),
            duplicate_count: duplicates.len(),
            missing_count: missing.len(),
            lone: match &boards[..] {
                [board] if !read.is_list || board.queens.len() < board.n.into() => {
                    Some(board.clone())
                }
                _ => None,
            },
            invalid: invalid.iter().take(SHOWN).map(invalid_board).collect(),
            duplicates: duplicates.iter().take(SHOWN).map(duplicate_board).collect(),
            missing: missing.iter().take(SHOWN).cloned().collect(),
            mistakes: marked.mistakes(),
        }
    }
}
