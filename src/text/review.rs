//! A checked list, in the form that the page draws.

use super::account::{Account, Note};
use super::answer::{CheckedBoards, Duplicate};
use super::diagnosis::{Symptom, diagnose};
use super::hints::Hints;
use super::read::ScannedText;
use super::reading::Position;
use crate::{Clash, Square, clashes};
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

/// A part of the solutions that judges and exercises ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Selection {
    /// The text lists some solutions, and states the right total.
    WithTotal {
        /// Whether they are the first that the search finds.
        first: bool,
    },
    /// All solutions that have a queen on one square.
    Fixed {
        /// That square.
        queen: Square,
    },
}

impl Selection {
    fn of(checked: &CheckedBoards, text: &ScannedText) -> Option<Self> {
        let CheckedBoards { read, invalid, duplicates, missing, .. } = checked;
        let (boards, next) = (&read.boards, missing.first()?);
        let some = boards.first().filter(|_| invalid.is_empty() && duplicates.is_empty())?;
        if text.closing_count() == Some((boards.len() + missing.len()) as u64) {
            return Some(Self::WithTotal { first: boards.iter().all(|it| it.queens < *next) });
        }
        let is_fixed = |queen: &&Square| {
            boards.iter().all(|board| board.queens.contains(queen))
                && !missing.iter().any(|queens| queens.contains(queen))
        };
        // One board alone often has a square that no other solution uses.
        some.queens
            .iter()
            .find(is_fixed)
            .filter(|_| boards.len() > 1)
            .map(|&queen| Self::Fixed { queen })
    }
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
    /// The text's only board. It is absent if that board is full and is written as a whole output,
    /// such as in a list or with a total.
    pub lone: Option<Position>,
    /// The first boards that are no solution.
    pub invalid: Vec<InvalidBoard>,
    /// The first boards that repeat an earlier solution.
    pub duplicates: Vec<DuplicateBoard>,
    /// The first solutions that the list lacks.
    pub missing: Vec<Vec<Square>>,
    /// What the wrong boards have in common.
    pub symptom: Option<Symptom>,
    /// Present if the boards are right, and are a part of the solutions that may have been asked for.
    pub selection: Option<Selection>,
}

impl Review {
    pub(super) fn new(checked: &CheckedBoards, text: &ScannedText) -> Self {
        let CheckedBoards { read, invalid, duplicates, missing, .. } = checked;
        let boards = &read.boards;
        let selection = Selection::of(checked, text);
        let is_list =
            text.statements.total.is_some() || text.is_list_of(boards.len()) || selection.is_some();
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
            n: checked.n,
            correct: checked.is_correct(),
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
                [board] if !is_list || board.queens.len() < board.n.into() => Some(board.clone()),
                _ => None,
            },
            invalid: invalid.iter().take(SHOWN).map(invalid_board).collect(),
            duplicates: duplicates.iter().take(SHOWN).map(duplicate_board).collect(),
            missing: missing.iter().take(SHOWN).cloned().collect(),
            symptom: diagnose(checked),
            selection,
        }
    }
}
