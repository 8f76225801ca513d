//! The rows that a text holds, before anything is known of what they mean.

use super::piece::Cell;
use super::{Hints, TextError, Unit};
use crate::MAX_N;

/// More than the 73,712 boards of n=13 have.
const MAX_ROWS: usize = 1_200_000;
/// FEN writes many squares with one number, so the text's length does not bound them.
const MAX_CELLS: usize = 16_000_000;
/// The largest board, written as one run of squares.
pub(super) const MAX_ROW_LENGTH: usize = MAX_N as usize * MAX_N as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Plain,
    /// The digits of a number that stands alone: a packed row, or only a count.
    Digits,
    Fen,
    /// A file and a rank.
    Chess,
}

/// What lies before a row. A wider gap is a greater number, and each closing bracket adds to it.
pub(super) mod gap {
    pub const LINE: u8 = 1;
    pub const PARAGRAPH: u8 = 2;
    pub const BRACKET: u8 = 4;
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub line: u32,
    pub start: u32,
    pub len: u16,
    pub gap: u8,
    pub form: Form,
}

impl Row {
    pub fn width(self) -> usize {
        self.len.into()
    }

    pub fn part(self, skip: u16, len: u16) -> Self {
        Self { start: self.start + u32::from(skip), len, ..self }
    }

    pub fn cells(self, all: &[Cell]) -> &[Cell] {
        &all[self.start as usize..][..self.width()]
    }
}

#[derive(Default)]
pub(super) struct Table {
    pub cells: Vec<Cell>,
    pub rows: Vec<Row>,
    /// What the text says of itself, as in `n = 8, by column`.
    pub stated: Hints,
    /// Whether pairs name their parts, as in `row 0, column 1`.
    pub named_pairs: bool,
    /// Whether it holds `[]` or "no solution".
    pub says_none: bool,
    /// Whether labels, comments or counts were passed over.
    pub skipped: bool,
    /// The first line that was passed over although it holds numbers or queens.
    pub doubtful: Option<u32>,
    /// How many solutions the text says there are.
    pub total: Option<u32>,
    /// How many square brackets enclose all rows together.
    pub brackets: u32,
}

impl Table {
    pub fn doubt(&mut self, line: u32) {
        self.doubtful = Some(self.doubtful.map_or(line, |first| first.min(line)));
    }

    /// Makes a row of the cells from `start` on.
    pub fn end_row(
        &mut self,
        start: usize,
        line: u32,
        gap: u8,
        form: Form,
    ) -> Result<(), TextError> {
        let len = self.cells.len() - start;
        if len > MAX_ROW_LENGTH {
            return Err(TextError::RowTooLong { line, most: MAX_ROW_LENGTH });
        }
        if self.rows.len() == MAX_ROWS {
            return Err(TextError::TooManyRows { most: MAX_ROWS });
        }
        if start > MAX_CELLS {
            return Err(TextError::TooManyCells { most: MAX_CELLS });
        }
        self.rows.push(Row { line, start: start as u32, len: len as u16, gap, form });
        Ok(())
    }
}

/// Keeps the rows that pass. The gap before a dropped row passes to the next, and grows.
pub(super) fn keep(rows: &mut Vec<Row>, mut passes: impl FnMut(Row) -> bool) {
    let mut carried = 0;
    rows.retain_mut(|row| {
        let kept = passes(*row);
        row.gap = row.gap.max(carried);
        carried = if kept { 0 } else { row.gap.max(gap::PARAGRAPH) };
        kept
    });
}

/// The most common width; of equally common ones, the widest.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut counts = [0u32; MAX_ROW_LENGTH + 1];
    rows.iter().for_each(|row| counts[row.width()] += 1);
    (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
}

/// Refuses the first row that is not `usual` wide.
pub(super) fn all_as_wide(rows: &[Row], usual: usize, of: Unit) -> Result<(), TextError> {
    let Some(odd) = rows.iter().position(|row| row.width() != usual) else { return Ok(()) };
    let (line, length) = (rows[odd].line, rows[odd].width());
    let on_line = |rows: &[Row]| rows.iter().filter(|row| row.line == line).count();
    Err(if on_line(rows) > 1 {
        TextError::UnevenEntry { line, entry: on_line(&rows[..=odd]), of, length, usual }
    } else {
        TextError::UnevenLine { line, of, length, usual }
    })
}
