//! Gathers lines of tokens into phrases, and their rows into a table. No language's syntax is
//! parsed: all of them print a board as rows between brackets.

use super::label::Figure;
use super::phrase::{self, PhraseContext};
use super::table::{Cell, Form, MAX_ROW_LENGTH, Row, Table, gap};
use super::total::stated_total;
use crate::text::lex::cells::cells;
use crate::text::lex::line::TokenLine;
use crate::text::lex::token::{Kind, Spacing, Term, Token, is_digits, tally};
use crate::{MAX_N, TextError};

/// The most rows in a text, which is more than the 73,712 solutions of n=13 have.
const MAX_ROWS: usize = 1_200_000;
/// The most cells in a text. FEN writes many squares with one number, so the limit on characters
/// does not bound them.
const MAX_CELLS: usize = 16_000_000;
/// The most pieces between two brackets or line ends.
const MAX_PIECES: usize = 500_000;

#[derive(Default)]
pub struct Scanner<'a> {
    table: Table,
    place: PhraseContext,
    /// What is known so far of the next row.
    next: Row,
    /// How many rows there were when this line began.
    rows_before: usize,
    cells: usize,
    in_braces: bool,
    /// How many brackets are open, counted from the outermost `[`. The next field is the fewest
    /// that have been open since the first row.
    brackets: u32,
    fewest_brackets: u32,
    phrase: Vec<Token<'a>>,
    spacing: Spacing,
    /// The blank to add if the field that the last separator began stays empty.
    open_field: Option<&'a str>,
    /// The numbers of a named row and column, until both are known.
    named: [Option<u8>; 2],
    /// The first two totals that stand on a line with boards, each with its line.
    totals_beside_boards: Vec<(u64, u32)>,
}

impl<'a> Scanner<'a> {
    pub fn new(has_open_edges: bool) -> Self {
        Self {
            place: PhraseContext { has_open_edges, ..PhraseContext::default() },
            ..Self::default()
        }
    }

    pub fn finish(mut self) -> Table {
        self.end_phrase(b'\n');
        let statements = &mut self.table.statements;
        // Where several lines of boards each state a number, it is a running count and no total.
        if let (None, &[(value, line)]) = (statements.total, &self.totals_beside_boards[..]) {
            let total =
                Figure { value, line, is_announced: true, is_plain: true, is_labelled: true };
            (statements.total, statements.is_total_beside_boards) = (Some(total), true);
        }
        self.table
    }

    pub fn read(&mut self, line: &TokenLine, tokens: &[Token<'a>]) {
        if self.table.overflow.is_some() {
            return;
        }
        self.next.line = line.number;
        let has = |term| tokens.iter().any(|token| token.is(term));
        // `Queen 1 in column 2` numbers its queens in place of its rows.
        let row_term = if has(Term::Column) && !has(Term::Row) { Term::Queen } else { Term::Row };
        for (at, &token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..at], &tokens[at + 1..]);
            if token.before == Spacing::Space {
                self.spacing = match self.spacing {
                    Spacing::None => Spacing::Space,
                    Spacing::Comma => Spacing::CommaSpace,
                    wider => wider,
                };
            }
            match token.kind {
                Kind::Number if self.read_named(token.number(), before, after, row_term) => {
                    self.push(Kind::Word(Term::Other), token.text);
                }
                Kind::Fen => {
                    self.read_fen(token.text);
                    // In full FEN, the side to move and other fields follow the board. They are
                    // skipped.
                    let is_side = |it: &Token| it.text.starts_with(['w', 'b', 'W', 'B']);
                    if self.place.depth == 0 && after.first().is_some_and(is_side) {
                        break;
                    }
                }
                _ if token.is_entry() => self.read_entry(token, before),
                _ => self.punctuate(token, before, after),
            }
        }
        if line.is_cut {
            self.read_total(line, tokens);
        } else {
            self.end_line(line, tokens);
        }
    }

    fn read_total(&mut self, line: &TokenLine, tokens: &[Token]) {
        if self.place.is_counting && self.totals_beside_boards.len() < 2 {
            self.totals_beside_boards.extend(stated_total(tokens).map(|it| (it, line.number)));
        }
    }

    fn end_line(&mut self, line: &TokenLine, tokens: &[Token]) {
        let goes_on = tokens.last().is_some_and(|last| last.text == ",");
        let wraps = goes_on && self.place.depth > 0;
        if wraps {
            self.spacing = Spacing::None;
        } else {
            self.end_phrase(b'\n');
        }
        let (added, statements) =
            (&self.table.rows[self.rows_before..], &mut self.table.statements);
        let is_label = added.is_empty();
        // JSON's `"count": 2,` is inside brackets, and a count may stand beside a list.
        if !tokens.is_empty() && is_label && (!wraps || self.place.is_counting) {
            statements.read_words(tokens, line.text);
            if statements.read_numbers(tokens, line.number) {
                statements.doubt(line.number);
                statements.see_near_vector(line.text, line.number);
            }
        } else if matches!(added, [Row { form: Form::Digits, .. }]) {
            let figures = statements.figures.len();
            statements.read_numbers(tokens, line.number);
            // The number of `Input: 1` is a size, and that of `Total: 2113` a count.
            let is_size =
                statements.figures.len() == figures && tokens.iter().any(|it| it.is(Term::Prompt));
            let is_total = statements.total.is_some_and(|it| it.line == line.number);
            if is_size || is_total && tokens.iter().any(|it| it.is(Term::Total)) {
                self.table.rows.pop();
            }
        } else {
            self.read_total(line, tokens);
        }
        let added = &self.table.rows[self.rows_before..];
        let is_pair = matches!(added, [row] if row.width() == 2 && row.form == Form::Plain);
        if self.place.depth == 0 && !self.place.is_counting && !is_pair && is_half_pair(tokens) {
            self.table.statements.half_pairs.push(line.number);
        }
        if self.place.depth == 0 && (is_label || !goes_on) {
            let spacing = if is_label { gap::PARAGRAPH } else { gap::LINE };
            self.next.gap += spacing.saturating_sub(self.next.gap % gap::BRACKET);
        }
        self.rows_before = self.table.rows.len();
        (self.place.is_counting, self.next.is_working) = (false, false);
    }

    fn punctuate(&mut self, token: Token, before: &[Token], after: &[Token]) {
        let is = |token: Option<&Token>, of: &str| token.is_none_or(|it| of.contains(it.text));
        match (token.kind, token.text) {
            (_, "\t") if self.place.depth > 0 => self.spacing = self.spacing.max(Spacing::Space),
            (_, "\t") => self.end_field(Spacing::Tab, " "),
            (_, ",") => self.end_field(Spacing::Comma, " "),
            (_, ";") => self.end_field(Spacing::Bar, " "),
            (_, "|") => self.end_field(Spacing::Bar, "|"),
            (Kind::Colon, _) if self.is_key(before, after) => self.spacing = Spacing::Key,
            (Kind::Open, bracket) => {
                self.end_phrase(b'(');
                (self.place.depth, self.in_braces) = (self.place.depth + 1, bracket == "{");
                self.place.starts_list = bracket == "[";
                self.brackets += u32::from(bracket == "[" || self.brackets > 0);
                // `[]` is a list of no boards, and inside a list it is a board of no queens.
                if !after.is_empty() && is(after.first(), "]}") && is(after.get(1), ",]};") {
                    if self.place.depth > 1 && is(before.last(), "[{,") {
                        self.add(Form::Plain, []);
                    } else {
                        self.table.statements.says_none = true;
                    }
                }
            }
            (Kind::Close, _) if self.place.depth > 0 => {
                self.end_phrase(b')');
                (self.place.depth, self.in_braces) = (self.place.depth - 1, false);
                self.brackets = self.brackets.saturating_sub(1);
                self.fewest_brackets = self.fewest_brackets.min(self.brackets);
                self.next.gap = self.next.gap.saturating_add(gap::BRACKET).min(200);
            }
            (Kind::RowEnd, _) => self.end_phrase(b'\n'),
            _ => self.end_phrase(b':'),
        }
    }

    /// Whether a colon is that of `{0: 1}` or `[1: 2, 2: 4]`, and not that of `[12:30:05]`.
    fn is_key(&self, before: &[Token], after: &[Token]) -> bool {
        let is_number = |token: Option<&Token>| token.is_some_and(|token| is_digits(token.text));
        let keys_follow = match after {
            [_, comma, _, colon, ..] if comma.text == "," => colon.kind == Kind::Colon,
            [_, key, colon, ..] => key.kind == Kind::Number && colon.kind == Kind::Colon,
            _ => false,
        };
        let in_map = keys_follow || self.phrase.get(1).is_some_and(|it| it.before == Spacing::Key);
        (self.in_braces || (self.brackets > 0 && in_map))
            && is_number(before.last())
            && is_number(after.first())
    }

    fn end_field(&mut self, spacing: Spacing, blank: &'a str) {
        if self.phrase.is_empty() || self.open_field.is_some() {
            self.push(Kind::Blank, blank);
        }
        (self.spacing, self.open_field) = (spacing, Some(blank));
    }

    fn push(&mut self, kind: Kind, text: &'a str) {
        let (before, line) = (std::mem::take(&mut self.spacing), self.next.line);
        if self.phrase.len() == MAX_PIECES {
            self.table.overflow.get_or_insert(TextError::TooManyEntries { line, most: MAX_PIECES });
            self.phrase.clear();
        }
        self.phrase.push(Token { kind, text, before, line, ..Token::default() });
        self.open_field = None;
    }

    fn read_entry(&mut self, token: Token<'a>, before: &[Token]) {
        use Term::*;
        let Token { kind, text, line, .. } = token;
        self.place.is_counting |= matches!(kind, Kind::Word(Total | Solutions | Exists | Measure));
        // Later in a line, "backtracking" is the name of the method.
        let is_working = token.is(Working) && (before.len() < 2 || !text.ends_with("acking"));
        self.next.is_working |= is_working;
        self.table.statements.shows_work |= is_working;
        if kind == Kind::Mistyped {
            self.table.typo.get_or_insert(TextError::UnknownMark { line });
        } else if text == "more" && before.last().is_some_and(|count| is_digits(count.text)) {
            self.table.typo.get_or_insert(TextError::CutShort { line });
        }
        match kind {
            Kind::Dashed => text.split('-').for_each(|number| self.push(Kind::Number, number)),
            _ => self.push(kind, text),
        }
    }

    /// Reads a number that has a name beside it, as in `n = 8`, `row 0, column 1`, `第1行第2列` and `x:
    /// 0, y: 1`. Returns whether the number was one of those.
    fn read_named(&mut self, number: u8, before: &[Token], after: &[Token], row: Term) -> bool {
        let mut entries = before.iter().rev().take(8).filter(|token| token.is_entry());
        let unit = after.first().filter(|unit| ["行", "列"].contains(&unit.text));
        let Some(name) = unit.or(entries.next().filter(|it| it.text.is_ascii())) else {
            return false;
        };
        // After a prompt whose answer was not echoed, a vector may follow `n:`.
        let is_vector = match before {
            [.., last] if last.kind == Kind::Open => true,
            [.., last] if last.text == ":" => match after {
                [comma, next, ..] if comma.text == "," => next.kind == Kind::Number,
                _ => after.iter().take_while(|it| it.kind == Kind::Number).nth(1).is_some(),
            },
            _ => false,
        };
        if name.is(Term::N) && (1..=MAX_N).contains(&number) && !is_vector {
            self.table.statements.name_size(number);
            // In `n=8: 92`, a count follows.
            (self.table.statements.hints.n, self.place.is_counting) = (Some(number), true);
            return true;
        }
        let is_named = |token: &Token, name| token.text.eq_ignore_ascii_case(name);
        let is_x = |x: &Token, name: &Token| x.kind == Kind::Number && is_named(name, "x");
        match (entries.next(), entries.next()) {
            (Some(x), Some(first)) if is_named(name, "y") && is_x(x, first) => {
                self.named = [Some(x.number()), Some(number)];
            }
            _ if name.is(Term::Column) => self.named[1] = Some(number),
            _ if name.is(row) => self.named[0] = Some(number),
            _ => return false,
        }
        if let [Some(row), Some(col)] = self.named {
            (self.named, self.table.statements.names_pairs) = ([None; 2], !is_named(name, "y"));
            self.add(Form::Plain, [row, col].map(Cell::Number));
        }
        true
    }

    fn read_fen(&mut self, text: &str) {
        self.end_phrase(b':');
        if tally(text, "KkRrBbNnPp") > 0 {
            self.table.typo.get_or_insert(TextError::NotAQueen { line: self.next.line });
        }
        for rank in text.split('/') {
            let runs = rank.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
            let squares = |run: &[u8]| match String::from_utf8_lossy(run).parse() {
                Ok(empty) => std::iter::repeat_n(Cell::Mark(b'.'), empty),
                Err(_) => std::iter::repeat_n(Cell::of(run[0]), 1),
            };
            if self.table.overflow.is_none() {
                self.add(Form::Fen, runs.flat_map(squares));
            }
        }
    }

    fn end_phrase(&mut self, end: u8) {
        if let Some(blank) = self.open_field {
            self.push(Kind::Blank, blank);
        }
        let (mut pieces, line) = (std::mem::take(&mut self.phrase), self.next.line);
        let place = PhraseContext { end, follows_rows: !self.table.rows.is_empty(), ..self.place };
        self.place.starts_list = false;
        self.next.margins = phrase::settle_blanks(&mut pieces, place);
        phrase::join_last_items(&mut pieces);
        let rows = phrase::rows(&pieces, place).map_err(|typo| self.table.typo.get_or_insert(typo));
        let mut used = 0;
        for row in rows.unwrap_or_default() {
            let Some((form, cells)) = phrase::cells(row, place) else { continue };
            (self.next.line, used) = (row[0].line, used + row.len());
            self.add(form, cells);
        }
        self.table.statements.skipped |= used < pieces.len();
        pieces.clear();
        (self.phrase, self.spacing) = (pieces, Spacing::None);
        (self.next.line, self.next.margins) = (line, [false; 2]);
    }

    fn add(&mut self, form: Form, cells: impl IntoIterator<Item = Cell>) {
        let (Table { rows, statements, overflow, .. }, line) = (&mut self.table, self.next.line);
        if rows.is_empty() {
            self.fewest_brackets = self.brackets;
        }
        let cells = Vec::from_iter(cells.into_iter().take(MAX_ROW_LENGTH + 1));
        if cells.len() > MAX_ROW_LENGTH {
            overflow.get_or_insert(TextError::RowTooLong { line, most: MAX_ROW_LENGTH });
        } else if rows.len() == MAX_ROWS {
            overflow.get_or_insert(TextError::TooManyRows { most: MAX_ROWS });
        } else if self.cells > MAX_CELLS {
            overflow.get_or_insert(TextError::TooManyCells { most: MAX_CELLS });
        } else {
            self.cells += cells.len();
            rows.push(Row { cells, form, ..self.next });
        }
        (statements.lists, self.next.gap) = (self.fewest_brackets, 0);
    }
}

/// Whether a line may be a mistyped pair: it has two fields, of which one is a number and the other
/// is not the label of a board.
fn is_half_pair(tokens: &[Token]) -> bool {
    let fields = Vec::from_iter(cells(tokens, ",").take(3));
    matches!(fields[..], [[it], [] | [_]] | [[] | [_], [it]] if it.kind == Kind::Number)
        && !tokens.iter().any(|token| token.is(Term::Solution) || token.is(Term::Index))
}
