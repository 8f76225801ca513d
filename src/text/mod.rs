//! Boards as text, read in whatever notation people and programs use.
//!
//! Text is made plain (`clean`), cut into phrases (`scan`) and rows (`phrase`), and the rows are
//! sorted by notation (`sort`) for `grid` and `numbers` to read. Each pass is linear in the text.

mod account;
pub(crate) mod answer;
mod clean;
mod english;
mod error;
mod grid;
mod label;
pub mod marking;
mod numbers;
mod phrase;
mod piece;
mod review;
mod scan;
mod sort;
mod stated_count;
mod table;
mod write;

use crate::named::named;
use crate::{By, Error, MAX_N, Square};
pub use account::{Account, GridMark, Note, Written};
pub use error::{TextError, Unit};
use serde::Serialize;
pub use write::{Notation, write_solutions};

/// The most characters that are read.
pub(crate) const MAX_TEXT: usize = 16_000_000;
/// Far above the 73,712 boards of n=13.
const MAX_BOARDS: usize = 200_000;
/// The most queens and blocked squares of all boards together.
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
    /// What `reading` says, as data.
    pub account: Account,
    /// The hints that matter to this text, each with the value that was used.
    pub assumed: Hints,
    /// Whether the text is a program's whole output even if it has one board: a list, or with a total.
    #[serde(skip)]
    pub(crate) is_list: bool,
}

/// The boards of one notation.
struct Draft {
    written: Written,
    boards: Vec<Position>,
    squares: usize,
    notes: Vec<Note>,
    assumed: Hints,
}

impl Draft {
    fn new(written: Written) -> Self {
        let (boards, notes, assumed) = Default::default();
        Self { written, boards, squares: 0, notes, assumed }
    }

    fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    fn add(&mut self, mut board: Position) -> Result<(), TextError> {
        self.squares += board.queens.len() + board.blocked.len();
        if self.boards.len() == MAX_BOARDS {
            return Err(TextError::TooManyBoards { most: MAX_BOARDS });
        }
        if self.squares > MAX_SQUARES {
            return Err(TextError::TooManyQueens { most: MAX_SQUARES });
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
    Ok(read(text, hints)?)
}

fn read(text: &str, hints: Hints) -> Result<Reading, TextError> {
    if text.len() > MAX_TEXT && text.chars().count() > MAX_TEXT {
        return Err(TextError::TooLong { length: text.chars().count(), most: MAX_TEXT });
    }
    if let Some(n) = hints.n.filter(|n| !(1..=MAX_N).contains(n)) {
        return Err(TextError::BadSize { n, most: MAX_N });
    }
    if let Some(base @ 2..) = hints.base {
        return Err(TextError::BadBase { value: base.to_string() });
    }
    // Tutorials show a program's output in a comment, so comments count when nothing else does.
    for with_comments in [false, true] {
        if let Some(reading) = read_once(text, hints, with_comments)? {
            return Ok(reading);
        }
    }
    Err(TextError::NoBoard)
}

fn read_once(text: &str, hints: Hints, with_comments: bool) -> Result<Option<Reading>, TextError> {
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
                first.note(Note::GivenTwice { written: draft.written });
            }
            Some((first, first_line)) => {
                return Err(TextError::NotationsDiffer {
                    line,
                    written: draft.written,
                    boards: draft.boards.len(),
                    other_line: *first_line,
                    other_written: first.written,
                    other_boards: first.boards.len(),
                });
            }
        }
    }
    let finish = |written, boards: Vec<Position>, mut notes: Vec<Note>, assumed| {
        if let Some(total) = table.total.filter(|&total| total as usize != boards.len()) {
            notes.push(Note::OtherTotal { total, boards: boards.len() });
        }
        let n = boards.first().map(|board| board.n).or(n).unwrap_or(0);
        let account = Account { written, boards: boards.len(), n, notes };
        let is_list = table.total.is_some() || table.brackets > 1;
        Reading { boards, reading: account.to_string(), account, assumed, is_list }
    };
    let Some((mut draft, _)) = found else {
        let is_empty = table.says_none || (n.is_some() && text.trim_ascii().is_empty());
        let assumed = Hints { n, ..Hints::default() };
        return Ok(is_empty.then(|| finish(None, Vec::new(), Vec::new(), assumed)));
    };
    if sorted.numbered {
        draft.note(Note::Numbered);
    }
    if let Some(line) = table.doubtful {
        draft.note(Note::SkippedData { line });
    } else if table.skipped {
        draft.note(Note::Skipped);
    }
    Ok(Some(finish(Some(draft.written), draft.boards, draft.notes, draft.assumed)))
}
