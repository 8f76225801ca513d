//! Cuts text into phrases at brackets, colons and line ends. No language's syntax is parsed: all of
//! them print a board as rows between brackets.

use super::TextError;
use super::clean::{ROW_END, ascii, drop_comments, has, simplify, tally};
use super::label::read_label;
use super::phrase::{Piece, Separator, read_phrase};
use super::piece::{
    BLANK, BOXED_BLANK, Cell, Kind, among, classify, is_boundary, is_digits, value,
};
use super::table::{Form, Table, gap};
use crate::{By, MAX_N};

/// The most pieces between two brackets or line ends.
const MAX_PIECES: usize = 500_000;
/// Words after which a number that stands alone is no packed row.
const COUNTING: &str =
    "total count number solutions found steps nodes calls time placed backtracks";

#[derive(Default)]
pub(super) struct Scanner<'a> {
    pub table: Table,
    pub line: u32,
    /// How many brackets are open.
    pub depth: u32,
    /// Whether this line's label announces a count.
    pub counting: bool,
    /// Whether some row with bars has none at its right edge.
    pub open_edges: bool,
    in_braces: bool,
    /// The square brackets that are open now, and the fewest since the first row.
    brackets: u32,
    fewest_brackets: u32,
    /// Whether this line numbers its queens in place of its rows: `Queen 1 in column 2`.
    queen_is_row: bool,
    gap: u8,
    phrase: Vec<Piece<'a>>,
    separator: Separator,
    /// The blank to add if the field that the last separator began stays empty.
    open_field: Option<u8>,
    previous: &'a [u8],
    /// The numbers after `row` and `column`, until both are known.
    named: [Option<u8>; 2],
    x: Option<u8>,
}

pub(super) fn scan(text: &str, with_comments: bool) -> Result<Table, TextError> {
    let mut text = ascii(text);
    let skipped = !with_comments && drop_comments(&mut text);
    text.split_mut(|&byte| byte == b'\n').for_each(simplify);
    let lines = || text.split(|&byte| byte == b'\n');
    let open_edges = lines()
        .any(|line| matches!(line.trim_ascii_end(), [.., b'|', b' ', b'Q' | b'q' | b'X' | b'x']));
    let mut scanner = Scanner { open_edges, ..Scanner::default() };
    scanner.table.skipped = skipped;
    for line in lines() {
        scanner.line += 1;
        scanner.read_line(line)?;
    }
    scanner.end_phrase(b'\n')?;
    Ok(scanner.table)
}

impl<'a> Scanner<'a> {
    fn read_line(&mut self, line: &'a [u8]) -> Result<(), TextError> {
        let rows = self.table.rows.len();
        (self.counting, self.previous) = (false, b"");
        self.queen_is_row = has(line, "column") && !has(line, "row");
        let mut at = 0;
        while let Some(&byte) = line.get(at) {
            let length = line[at..].iter().take_while(|&&byte| !is_boundary(byte)).count();
            if length == 0 {
                self.punctuate(byte, &line[..at], &line[at + 1..])?;
            } else if self.read_piece(&line[at..at + length])? == Kind::Fen && self.depth == 0 {
                // Whose move it is, and the like, follows.
                if matches!(line[at + length..], [b' ', b'w' | b'b' | b'W' | b'B', ..]) {
                    break;
                }
            }
            if self.phrase.len() > MAX_PIECES {
                return Err(TextError::TooManyEntries { line: self.line, most: MAX_PIECES });
            }
            at += length.max(1);
        }
        let goes_on = line.trim_ascii_end().ends_with(b",");
        if goes_on && self.depth > 0 {
            self.separator = Separator::None;
            // JSON's `"count": 2,`.
            if self.counting && self.table.rows.len() == rows {
                self.table.total = read_label(line).total.or(self.table.total);
            }
            return Ok(());
        }
        self.end_phrase(b'\n')?;
        let is_label = self.table.rows.len() == rows;
        if is_label {
            self.read_statements(line);
        }
        if self.depth == 0 && (is_label || !goes_on) {
            let spacing = if is_label { gap::PARAGRAPH } else { gap::LINE };
            self.gap += spacing.saturating_sub(self.gap % gap::BRACKET);
        }
        Ok(())
    }

    fn read_statements(&mut self, line: &[u8]) {
        let label = read_label(line);
        self.table.total = label.total.or(self.table.total);
        if label.doubtful {
            self.table.doubt(self.line);
        }
        let says = |parts: &[&str]| parts.iter().any(|part| has(line, part));
        if says(&["by column", "col,row", "col, row", "column, row"]) {
            self.table.stated.by = Some(By::Column);
        }
        if says(&["from 1", "1-based", "1-indexed"]) {
            self.table.stated.base = Some(1);
        }
        self.table.says_none |= says(&["no solution", "not exist"]);
    }

    fn punctuate(&mut self, byte: u8, before: &[u8], after: &[u8]) -> Result<(), TextError> {
        match byte {
            b'"' => {}
            b'\t' if self.depth == 0 => self.end_field(Separator::Tab, BLANK),
            b' ' | b'\t' => {
                self.separator = match self.separator {
                    Separator::None => Separator::Space,
                    Separator::Comma => Separator::CommaSpace,
                    wider => wider,
                }
            }
            b',' => self.end_field(Separator::Comma, BLANK),
            b';' => self.end_field(Separator::Bar, BLANK),
            b'|' => self.end_field(Separator::Bar, BOXED_BLANK),
            b':' | b'=' if self.in_braces && is_digits(self.previous) && is_value(after) => {
                self.separator = Separator::Key;
            }
            b'(' | b'[' | b'{' => {
                self.end_phrase(b'(')?;
                (self.depth, self.in_braces) = (self.depth + 1, byte == b'{');
                self.brackets += u32::from(byte == b'[');
                if let [b']' | b'}', rest @ ..] = after.trim_ascii_start() {
                    self.read_empty_list(before.trim_ascii_end(), rest.trim_ascii_start())?;
                }
            }
            b')' | b']' | b'}' if self.depth > 0 => {
                self.end_phrase(b')')?;
                (self.depth, self.in_braces) = (self.depth - 1, false);
                self.brackets = self.brackets.saturating_sub(u32::from(byte == b']'));
                self.fewest_brackets = self.fewest_brackets.min(self.brackets);
                self.gap = self.gap.saturating_add(gap::BRACKET).min(200);
            }
            ROW_END => self.end_phrase(b'\n')?,
            _ => self.end_phrase(b':')?,
        }
        Ok(())
    }

    /// `[]` is a list of no boards, and inside a list it is a board of no queens.
    fn read_empty_list(&mut self, before: &[u8], after: &[u8]) -> Result<(), TextError> {
        if !matches!(after, [] | [b',' | b']' | b'}' | b';', ..]) {
            return Ok(());
        }
        if self.depth > 1 && matches!(before, [] | [.., b'[' | b'{' | b',']) {
            return self.end_row(self.table.cells.len(), self.line, Form::Plain);
        }
        self.table.says_none = true;
        Ok(())
    }

    fn end_field(&mut self, separator: Separator, blank: u8) {
        if self.phrase.is_empty() || self.open_field.is_some() {
            self.push(Kind::One(Cell::Mark(blank)), b"");
        }
        (self.separator, self.open_field) = (separator, Some(blank));
    }

    fn push(&mut self, kind: Kind, text: &'a [u8]) {
        let before = std::mem::take(&mut self.separator);
        self.phrase.push(Piece { kind, text, before, line: self.line });
        self.open_field = None;
    }

    fn read_piece(&mut self, text: &'a [u8]) -> Result<Kind, TextError> {
        let previous = std::mem::replace(&mut self.previous, text);
        let mut kind = classify(text);
        match kind {
            Kind::One(Cell::Number(number)) if self.read_named(previous, number)? => {
                kind = Kind::Word
            }
            Kind::Word if is_digits(previous) && among(text, "more") => {
                return Err(TextError::CutShort { line: self.line });
            }
            Kind::Word => self.counting |= among(text, COUNTING),
            Kind::Mistyped => {
                return Err(TextError::UnknownMark { line: self.line });
            }
            Kind::Dashed => {
                for digits in text.split(|&byte| byte == b'-') {
                    self.push(Kind::One(Cell::Number(value(digits))), digits);
                }
                return Ok(kind);
            }
            Kind::Fen => {
                self.end_phrase(b':')?;
                return self.read_fen(text).map(|()| kind);
            }
            _ => {}
        }
        self.push(kind, text);
        Ok(kind)
    }

    /// Takes `n = 8`, `row 0, column 1` and `x: 0, y: 1`. Returns whether the number was one of those.
    fn read_named(&mut self, name: &[u8], number: u8) -> Result<bool, TextError> {
        if among(name, "n") && (1..=MAX_N).contains(&number) {
            // In `n=8: 92`, a count follows.
            (self.table.stated.n, self.counting) = (Some(number), true);
            return Ok(true);
        }
        // Alone, an x may be a mark, so its number is only remembered.
        let is_y = among(name, "y") && self.x.is_some();
        let is_column = is_y || among(name, "col column");
        if is_y {
            self.named[0] = self.x;
        }
        self.x = among(name, "x").then_some(number);
        if !is_column && !among(name, if self.queen_is_row { "queen" } else { "row" }) {
            return Ok(false);
        }
        self.named[usize::from(is_column)] = Some(number);
        if let [Some(row), Some(col)] = self.named {
            self.named = [None; 2];
            self.table.named_pairs = !is_y;
            self.table.cells.extend([Cell::Number(row), Cell::Number(col)]);
            self.end_row(self.table.cells.len() - 2, self.line, Form::Plain)?;
        }
        Ok(true)
    }

    fn read_fen(&mut self, text: &[u8]) -> Result<(), TextError> {
        if tally(text, "KkRrBbNnPp") > 0 {
            return Err(TextError::NotAQueen { line: self.line });
        }
        for rank in text.split(|&byte| byte == b'/') {
            let start = self.table.cells.len();
            for run in rank.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).take(99) {
                let (mark, times) = if is_digits(run) { (b'.', value(run)) } else { (run[0], 1) };
                self.table.cells.extend(std::iter::repeat_n(Cell::of(mark), times.into()));
            }
            self.end_row(start, self.line, Form::Fen)?;
        }
        Ok(())
    }

    /// `end` is what ended it: `(`, `)`, `:` or `\n`.
    fn end_phrase(&mut self, end: u8) -> Result<(), TextError> {
        if let Some(blank) = self.open_field {
            self.push(Kind::One(Cell::Mark(blank)), b"");
        }
        let mut phrase = std::mem::take(&mut self.phrase);
        read_phrase(self, &mut phrase, end)?;
        phrase.clear();
        (self.phrase, self.separator) = (phrase, Separator::None);
        Ok(())
    }

    pub fn end_row(&mut self, start: usize, line: u32, form: Form) -> Result<(), TextError> {
        if self.table.rows.is_empty() {
            self.fewest_brackets = self.brackets;
        }
        self.table.brackets = self.fewest_brackets;
        self.table.end_row(start, line, std::mem::take(&mut self.gap), form)
    }
}

/// Whether a dictionary's value comes next, as in `{0: 1, 1: 3}`.
fn is_value(after: &[u8]) -> bool {
    after.trim_ascii_start().first().is_some_and(u8::is_ascii_digit)
}
