//! The boards that the reader of one notation finds, and what the readers share.

use super::label::Statements;
use super::table::{Cell, Row, cells};
use crate::{By, Hints, MAX_N, Note, Position, Square, TextError, Unit, Written};

/// The most boards in a text, which is far above the 73,712 solutions of n=13.
const MAX_BOARDS: usize = 200_000;
/// The most queens and blocked squares of all boards together.
const MAX_SQUARES: usize = 2_000_000;

/// The boards that one notation gives, with the assumptions that were made to read them.
pub struct Draft {
    pub written: Written,
    pub boards: Vec<Position>,
    pub notes: Vec<Note>,
    pub assumed: Hints,
    pub first: Row,
    squares: usize,
}

impl Draft {
    pub fn new(written: Written, rows: &[Row]) -> Self {
        let (boards, notes, assumed, squares) = Default::default();
        Self { written, boards, notes, assumed, first: rows[0].clone(), squares }
    }

    pub fn add(
        &mut self,
        n: u8,
        mut queens: Vec<Square>,
        blocked: Vec<Square>,
    ) -> Result<(), TextError> {
        self.squares += queens.len() + blocked.len();
        if self.boards.len() == MAX_BOARDS {
            return Err(TextError::TooManyBoards { most: MAX_BOARDS });
        }
        if self.squares > MAX_SQUARES {
            return Err(TextError::TooManyQueens { most: MAX_SQUARES });
        }
        queens.sort_unstable();
        self.boards.push(Position { n, queens, blocked });
        Ok(())
    }

    /// Decides whether rows and columns count from 0 or from 1. `top` is the number of the last one
    /// if they count from 1.
    pub fn base(
        &mut self,
        rows: &[Row],
        statements: &Statements,
        hint: Option<u8>,
        top: usize,
    ) -> u8 {
        let holds = |wanted: usize| numbers(rows).any(|number| usize::from(number) == wanted);
        let shown = if holds(0) { Some(0) } else { holds(top).then_some(1) };
        let known = hint.or(shown).or(statements.hints.base);
        self.notes.push(known.map_or(Note::BaseAssumed, |base| Note::Base { base }));
        *self.assumed.base.insert(known.unwrap_or(0))
    }

    pub fn by(&mut self, statements: &Statements, hint: Option<By>, note: fn(By) -> Note) -> By {
        let by = hint.or(statements.hints.by).unwrap_or(By::Row);
        self.notes.push(note(by));
        *self.assumed.by.insert(by)
    }

    /// Whether both drafts hold the same boards, either as they are or with rows and columns
    /// swapped.
    pub fn repeats(&self, other: &Self) -> bool {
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

/// Refuses a text whose `parts` are all whole boards, but of different sizes.
pub fn one_size(
    parts: &[&[Row]],
    statements: &Statements,
    size: fn(&[Row]) -> usize,
    is_whole: fn(&[Row]) -> bool,
) -> Result<(), TextError> {
    let other = parts.iter().find(|part| size(part) != size(parts[0]));
    let Some(other) = other.filter(|_| parts.iter().copied().all(is_whole)) else { return Ok(()) };
    let (line, n, other_n) = (other[0].line, size(parts[0]), size(other));
    let in_one_list = statements.lists > 0 || line == parts[0][0].line;
    Err(TextError::TwoSizes { line, n, other_n, in_one_list })
}

/// Refuses the first row that is neither empty nor `usual` wide.
pub fn all_as_wide(rows: &[Row], usual: usize, of: Unit) -> Result<(), TextError> {
    let is_odd = |row: &Row| row.width() > 0 && row.width() != usual;
    let Some(odd) = rows.iter().position(is_odd) else { return Ok(()) };
    let (line, length) = (rows[odd].line, rows[odd].width());
    let on_line = |rows: &[Row]| rows.iter().filter(|it| it.line == line && it.width() > 0).count();
    Err(if on_line(rows) > 1 {
        TextError::UnevenEntry { line, entry: on_line(&rows[..=odd]), of, length, usual }
    } else {
        TextError::UnevenLine { line, of, length, usual }
    })
}

pub fn numbers(rows: &[Row]) -> impl Iterator<Item = u8> {
    cells(rows).filter_map(Cell::number)
}

pub fn index(number: u8, base: u8, n: u8, line: u32) -> Result<u8, TextError> {
    let last = n - 1 + base;
    match number {
        _ if (base..=last).contains(&number) => Ok(number - base),
        u8::MAX => Err(TextError::NumberOutOfRange { line, n, base, last }),
        _ => Err(TextError::NumberOffBoard { line, number, n, base, last }),
    }
}

pub fn size(n: usize, line: u32) -> Result<u8, TextError> {
    match u8::try_from(n) {
        Ok(0) => Err(TextError::EmptyBoards { line }),
        Ok(n @ ..=MAX_N) => Ok(n),
        _ => Err(TextError::BoardTooLarge { line, n, most: MAX_N }),
    }
}
