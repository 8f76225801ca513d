//! The rows that a text holds, before anything is known of what they mean.

use super::label::Statements;
use crate::{MAX_N, TextError};

/// The most cells in a row, which is the largest board written as one run of squares.
pub const MAX_ROW_LENGTH: usize = MAX_N as usize * MAX_N as usize;

/// `-1`, `None` or `null`: a row without a queen.
pub const NOTHING: Cell = Cell::Mark(b'?');
/// An empty field between tabs, commas or semicolons.
pub const BLANK: Cell = Cell::Mark(b' ');

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Number(u8),
    /// Any other character, in lower case.
    Mark(u8),
}

impl Cell {
    pub fn of(byte: u8) -> Self {
        match byte {
            b'0'..=b'9' => Cell::Number(byte - b'0'),
            b' ' => Cell::Mark(b'.'),
            _ => Cell::Mark(byte.to_ascii_lowercase()),
        }
    }

    pub fn number(self) -> Option<u8> {
        if let Cell::Number(number) = self { Some(number) } else { None }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Plain,
    /// The digits of a number that stands alone: a packed row, or only a count.
    Digits,
    Fen,
    /// A file and a rank, both from 1.
    Chess,
}

/// The kinds of gap that can lie before a row. A wider gap is a greater number, and each closing
/// bracket adds to it.
pub mod gap {
    pub const LINE: u8 = 1;
    pub const PARAGRAPH: u8 = 2;
    pub const BRACKET: u8 = 4;
}

#[derive(Clone, Default)]
pub struct Row {
    pub cells: Vec<Cell>,
    pub line: u32,
    pub gap: u8,
    pub form: Form,
    /// Whether a blank field stood before it, and after it.
    pub margins: [bool; 2],
    /// Whether a word such as `try` stands before it.
    pub is_working: bool,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The row's one mark, if the row may be only a dividing line between boards, such as `----`.
    pub fn rule_mark(&self) -> Option<u8> {
        let [first @ Cell::Mark(mark), ..] = self.cells[..] else { return None };
        (b"-_*#~+ |".contains(&mark) && self.cells.iter().all(|&it| it == first)).then_some(mark)
    }
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub statements: Statements,
    /// The error for the first row that was left out because it has a typo.
    pub typo: Option<TextError>,
    /// The limit that ended the table early.
    pub overflow: Option<TextError>,
}

pub fn cells(rows: &[Row]) -> impl Iterator<Item = Cell> {
    rows.iter().flat_map(|row| &row.cells).copied()
}

/// Keeps the rows that pass, and returns the line of the first that does not. The row after a
/// dropped one gets at least the dropped row's gap, and at least the gap of a blank line.
pub fn keep(rows: &mut Vec<Row>, passes: impl Fn(&Row) -> bool) -> Option<u32> {
    let (mut carried, mut dropped) = (0, None);
    rows.retain_mut(|row| {
        let kept = passes(row);
        row.gap = row.gap.max(carried);
        carried = if kept { 0 } else { row.gap.max(gap::PARAGRAPH) };
        dropped = dropped.or((!kept).then_some(row.line));
        kept
    });
    dropped
}

/// The most common width; of equally common ones, the widest.
pub fn usual_width<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    let mut counts = [0u32; MAX_ROW_LENGTH + 1];
    rows.into_iter().for_each(|row| counts[row.width()] += 1);
    (0..counts.len()).filter(|&width| counts[width] > 0).max_by_key(|&it| counts[it]).unwrap_or(0)
}

/// Whether these are the numbers from 0 or from 1, in some order.
pub fn is_order(entries: &[Cell]) -> bool {
    let seen =
        entries.iter().fold(0u64, |seen, cell| seen | 1 << cell.number().unwrap_or(63).min(63));
    let all = (1 << entries.len().min(40)) - 1;
    seen == all || seen == all << 1
}
