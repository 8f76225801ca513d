//! Homework: the boards that a student's ID gets.
//!
//! A length, a set and an ID give the same boards in every release, and hand-in files hold only
//! those three. Change nothing here that alters a result: add a new version of the link instead.

use super::Queens;
use super::puzzle::SeededRandom;
use crate::named::named;
use crate::search::{Ending, Move};
use crate::{By, Options, Square, Stop};
use serde::Serialize;
use std::sync::OnceLock;

const MAX_BLOCKED: usize = 5;
/// How many numbered puzzles there are. The page's Random puzzle draws from the same ones.
const PUZZLES: u64 = 9999;

named! {
    /// How long the tasks of a homework are.
    Workload {
        /// 15 moves.
        Short = "short",
        /// 21 moves.
        Medium = "medium",
        /// 32 moves.
        Long = "long",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Variant {
    pub n: u8,
    /// The placements and undos of each of the two searches, up to its first solution.
    pub moves: usize,
    /// How many such searches there are.
    pub among: usize,
    /// The blocked squares of the dry run.
    pub dry_run: Vec<Square>,
    /// The blocked squares of the Predict task. Its search has other moves, so that it does not
    /// give the dry run away.
    pub predict: Vec<Square>,
    pub puzzle_size: u8,
    pub puzzle_number: u32,
}

impl Workload {
    /// The size and the moves of the searches, and the size of the puzzle.
    fn measures(self) -> (u8, usize, u8) {
        match self {
            Self::Short => (5, 15, 7),
            Self::Medium => (5, 21, 8),
            Self::Long => (6, 32, 9),
        }
    }

    fn boards(self) -> &'static [Vec<Square>] {
        static BOARDS: [OnceLock<Vec<Vec<Square>>>; 3] = [const { OnceLock::new() }; 3];
        let (n, moves, _) = self.measures();
        BOARDS[self as usize].get_or_init(|| boards(n, moves))
    }
}

/// The blocked squares of one board for each different search that finds its first solution with
/// exactly this many `moves`.
pub fn boards(n: u8, moves: usize) -> Vec<Vec<Square>> {
    let mut found = Vec::new();
    block_more(n, moves, Vec::new(), 0, &mut found);
    found
}

/// Adds to `found` each board that extends `blocked` and has a search of the wanted length.
/// Blocking a square changes the moves only if a queen was placed on it, so only such squares are
/// tried. The first `kept` of them stay free, so that no search is found twice.
fn block_more(
    n: u8,
    moves: usize,
    blocked: Vec<Square>,
    kept: usize,
    found: &mut Vec<Vec<Square>>,
) {
    let options = Options { stop: Stop::First, blocked: blocked.clone(), ..Options::new(n) };
    let Ok(setup) = options.validate() else { return };
    let (mut search, mut visited) = (Queens::search(&setup), Vec::new());
    let shown = std::iter::from_fn(|| search.advance()).filter(|it| !matches!(it, Move::Reject(_)));
    for (earlier, made) in shown.take(moves + 1).enumerate() {
        match made {
            Move::End(Ending::Solution) if earlier == moves => found.push(blocked.clone()),
            Move::Place(choice) if !visited.contains(&choice) => visited.push(choice),
            _ => {}
        }
    }
    if blocked.len() < MAX_BLOCKED {
        for (index, &square) in visited.iter().enumerate().skip(kept) {
            block_more(n, moves, [&blocked[..], &[square.into()]].concat(), index, found);
        }
    }
}

/// The last run of digits in an ID, and a hash (FNV-1a) of the rest.
fn split(id: &[u8]) -> (u64, u64) {
    let end = id.iter().rposition(u8::is_ascii_digit).map_or(0, |last| last + 1);
    let start = id[..end].iter().rposition(|it| !it.is_ascii_digit()).map_or(0, |last| last + 1);
    let append = |number: u64, digit: &u8| (number * 10 + u64::from(digit - b'0')) % 10_u64.pow(15);
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = id[..start].iter().chain(&id[end..]).fold(0xcbf2_9ce4_8422_2325, mix);
    (id[start..end].iter().fold(0, append), hash)
}

/// The homework of one student. `id` must already be normalised, so that all spellings of a
/// student's ID give the same boards. IDs that count up, as in a class list, get different searches
/// until those run out.
pub fn variant(length: Workload, by: By, set: u32, id: &str) -> Variant {
    let ((n, moves, puzzle_size), (number, hash)) = (length.measures(), split(id.as_bytes()));
    let mut boards: Vec<&Vec<Square>> = length.boards().iter().collect();
    let among = boards.len();
    let mut random = SeededRandom(hash ^ u64::from(set));
    for last in (1..among).rev() {
        boards.swap(last, random.below(last as u32 + 1));
    }
    let board =
        |offset: usize| by.turn_all(boards[((number + offset as u64) % among as u64) as usize]);
    let puzzle_number = 1 + ((number + random.below(PUZZLES as u32) as u64) % PUZZLES) as u32;
    let (dry_run, predict) = (board(0), board(among / 2));
    Variant { n, moves, among, dry_run, predict, puzzle_size, puzzle_number }
}
