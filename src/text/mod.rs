//! Boards as text, read in whatever notation people and programs use.
//!
//! Text is made plain (`clean`), cut into phrases (`scan`) and rows (`phrase`), and the rows are
//! sorted by notation (`sort`) for `grid` and `numbers` to read. Each pass is linear in the text.

pub(crate) mod answer;
mod clean;
mod grid;
mod label;
mod numbers;
mod phrase;
mod piece;
mod scan;
mod sort;
mod table;
mod write;

use crate::setup::{bad_n, named};
use crate::{By, Error, MAX_N, Square};
use serde::Serialize;
pub use write::{Notation, write_solutions};

/// The most characters that are read.
pub(crate) const MAX_TEXT: usize = 16_000_000;
/// Limits on the result, far above the 73,712 boards of n=13.
const MAX_BOARDS: usize = 200_000;
const MAX_SQUARES: usize = 2_000_000;

named! {
    /// What `*` stands for in a grid.
    Star {
        /// A queen.
        Queen = "queen",
        /// A blocked square.
        Blocked = "blocked",
        /// An empty square.
        Empty = "empty",
    }
}

/// Settles what a text leaves open. A hint that does not apply to the text has no effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Hints {
    /// The size of the boards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<u8>,
    /// The number of the first row and column: 0 or 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<u8>,
    /// Whether a vector has an entry for each row or each column, and which comes first in a pair.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<By>,
    /// What `*` stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub star: Option<Star>,
}

/// A board as it was written, valid or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Position {
    /// Its size.
    pub n: u8,
    /// Its queens, in row order.
    pub queens: Vec<Square>,
    /// Its blocked squares, in row order.
    pub blocked: Vec<Square>,
}

impl Position {
    fn empty(n: u8) -> Self {
        Self { n, queens: Vec::new(), blocked: Vec::new() }
    }
}

/// The boards in a text, and how it was understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reading {
    /// In the order of the text, and all of one size.
    pub boards: Vec<Position>,
    /// A sentence that names the notation and every assumption.
    pub reading: String,
    /// The hints that matter to this text, each with the value that was used.
    pub assumed: Hints,
    /// The total that the text states, if that is not the number of its boards.
    #[serde(skip)]
    pub(crate) other_total: Option<u32>,
    /// Whether the text is a program's whole output even if it has one board: a list, or with a total.
    #[serde(skip)]
    pub(crate) is_list: bool,
}

/// The boards of one notation.
struct Draft {
    notation: &'static str,
    boards: Vec<Position>,
    squares: usize,
    notes: String,
    assumed: Hints,
}

impl Draft {
    fn new(notation: &'static str) -> Self {
        let (boards, notes, assumed) = Default::default();
        Self { notation, boards, squares: 0, notes, assumed }
    }

    fn note(&mut self, note: &str) {
        self.notes += "; ";
        self.notes += note;
    }

    fn add(&mut self, mut board: Position) -> Result<(), Error> {
        self.squares += board.queens.len() + board.blocked.len();
        if self.boards.len() == MAX_BOARDS || self.squares > MAX_SQUARES {
            return Err(too_much());
        }
        board.queens.sort_unstable();
        self.boards.push(board);
        Ok(())
    }

    /// Whether both hold the same queens, if need be with rows and columns swapped.
    fn repeats(&self, other: &Self) -> bool {
        let same = |by: By| {
            self.boards.iter().zip(&other.boards).all(|(ours, theirs)| {
                let mut queens = by.turn_all(&theirs.queens);
                queens.sort_unstable();
                ours.queens == queens
            })
        };
        self.boards.len() == other.boards.len() && (same(By::Row) || same(By::Column))
    }
}

fn at_line(line: u32, cause: &str) -> Error {
    Error::new(format!("line {line} {cause}"))
}

fn side_by_side(line: u32) -> Error {
    at_line(line, "has rows side by side; put each board below the last")
}

fn too_much() -> Error {
    Error::new(format!(
        "the text holds too much to read; the limit is {MAX_BOARDS} boards, or fewer if they are large"
    ))
}

pub(crate) fn too_long(length: usize) -> Error {
    Error::new(format!("text must be at most 16 million characters, not {length}"))
}

pub(crate) fn bad_base(value: impl std::fmt::Display) -> Error {
    Error::new(format!("base must be 0 or 1, not {value}"))
}

/// Reads the boards in a text: lists, grids, matrices, vectors, pairs, chess squares or FEN.
///
/// ```
/// use queenstep::{Hints, Square, read_boards};
/// let read = read_boards("Solution 1: 2 4 1 3", Hints::default())?;
/// assert_eq!(read.boards[0].queens[0], Square::new(0, 1));
/// assert_eq!(read.assumed.base, Some(1));
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn read_boards(text: &str, hints: Hints) -> Result<Reading, Error> {
    if text.len() > MAX_TEXT && text.chars().count() > MAX_TEXT {
        return Err(too_long(text.chars().count()));
    }
    if let Some(n) = hints.n.filter(|n| !(1..=MAX_N).contains(n)) {
        return Err(bad_n(n));
    }
    if let Some(base @ 2..) = hints.base {
        return Err(bad_base(base));
    }
    // Tutorials show a program's output in a comment, so comments count when nothing else does.
    for with_comments in [false, true] {
        if let Some(reading) = read(text, hints, with_comments)? {
            return Ok(reading);
        }
    }
    Err(Error::new(
        "no board found; write rows such as .Q.. on lines of their own, or columns such as 2 4 1 3",
    ))
}

fn read(text: &str, hints: Hints, with_comments: bool) -> Result<Option<Reading>, Error> {
    let mut table = scan::scan(text, with_comments)?;
    let n = hints.n.or(table.stated.n);
    let sorted = sort::sort(&mut table, n);
    let mut found: Option<(Draft, u32)> = None;
    for (index, rows) in
        [sorted.grid, sorted.vectors, sorted.pairs, sorted.chess].into_iter().enumerate()
    {
        let Some(&table::Row { line, .. }) = rows.first() else { continue };
        let hints =
            Hints { n: found.as_ref().map(|(first, _)| first.boards[0].n).or(hints.n), ..hints };
        let draft = match index {
            0 => grid::read(rows, &table.cells, hints),
            1 => numbers::vectors(&rows, &table, hints),
            2 => numbers::pairs(&rows, &table, hints),
            _ => numbers::chess(&rows, &table, hints),
        }?;
        match &mut found {
            None => found = Some((draft, line)),
            Some((first, _)) if first.repeats(&draft) => {
                first.note(&format!(
                    "each board is also given as {}, and counts once",
                    draft.notation
                ));
            }
            Some((first, first_line)) => {
                let (ours, theirs) = (draft.notation, first.notation);
                let (many, others) = (draft.boards.len(), first.boards.len());
                let cause = format!(
                    "reads as {ours} but line {first_line} as {theirs}, and the two lists differ, with {many} and {others} boards; keep one notation"
                );
                return Err(at_line(line, &cause));
            }
        }
    }
    let finish = |boards: Vec<Position>, mut reading: String, assumed| {
        let other_total = table.total.filter(|&total| total as usize != boards.len());
        if let Some(total) = other_total {
            reading += &format!(" The text states a total of {total}, but lists {}.", boards.len());
        }
        let is_list = table.total.is_some() || table.brackets > 1;
        Reading { boards, reading, assumed, other_total, is_list }
    };
    let Some((mut draft, _)) = found else {
        let is_empty = table.says_none || (n.is_some() && text.trim_ascii().is_empty());
        let assumed = Hints { n, ..Hints::default() };
        return Ok(is_empty.then(|| finish(Vec::new(), "Read an empty list.".into(), assumed)));
    };
    if sorted.numbered {
        draft.note("headers and running numbers are left out");
    }
    if let Some(line) = table.doubtful {
        draft.note(&format!(
            "labels and other text are skipped, and line {line} is the first of them with numbers or queens"
        ));
    } else if table.skipped {
        draft.note("labels and other text are skipped");
    }
    let Draft { notation, boards, notes, assumed, .. } = draft;
    let (count, n) = (boards.len(), boards[0].n);
    let [plural, each] = if count == 1 { ["", ""] } else { ["s", "each "] };
    let reading =
        format!("Read {count} board{plural} of {n}×{n}, {each}written as {notation}{notes}.");
    Ok(Some(finish(boards, reading, assumed)))
}
