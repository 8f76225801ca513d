//! Turns the tokens of one line into verbs and squares.

use super::chinese::is_chinese;
use super::header::Header;
use super::tokens::{Label, Spanned, Token, Verb};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Verb(Verb),
    Square([i32; 2]),
    /// Whether the square before it passed its test. A verb overrules this.
    Verdict(bool),
    /// The square before it is attacked, even if a queen was just set down on it.
    Attacked,
    /// The end of a cell or clause.
    Break,
    /// The end of a statement.
    Stop,
}

#[derive(Default)]
struct Line {
    items: Vec<Item>,
    /// Numbers with no label that follow each other.
    run: Vec<i32>,
    is_past_first_run: bool,
    column_first: bool,
    /// A labelled row and column, each with how many items came before it.
    parts: [Option<(i32, usize)>; 2],
    queen: Option<i32>,
    /// The row of the last square, which goes for the next column too: "row 2: col 0 ✗, col 1 ✓".
    last_row: Option<i32>,
    /// Whether squares are being passed over.
    in_reason: bool,
    /// Whether they follow "backtrack to".
    is_returning: bool,
    has_undo: bool,
    clause: Clause,
}

/// How far a clause has come in the form "Q2 at (1, 2)", which is a placement with no verb.
#[derive(Clone, Copy, Default, PartialEq)]
enum Clause {
    #[default]
    Empty,
    Queen,
    QueenAndSquare,
    Other,
}

pub fn items(text: &str, tokens: &[Spanned], header: Option<&Header>, chess: bool) -> Vec<Item> {
    let column_first = header.is_some_and(Header::has_column_first);
    let mut line = Line { column_first, ..Line::default() };
    let cells = header.and_then(|header| header.labels(tokens));
    let (mut label, mut in_cell, mut depth) = (None, 0, 0);
    let (mut is_negated, mut is_shifting, mut is_trying) = (false, false, false);
    let (mut is_asking, mut is_supposing, mut is_quoted) = (None, false, false);
    let mut is_able = false;
    // The ends of a line count as the ends of a cell.
    let at = |index: usize| tokens.get(index).map_or(Token::Bar, |spanned| spanned.0);
    for (index, &(token, ref span)) in tokens.iter().enumerate() {
        let (previous, next, rest) = (at(index.wrapping_sub(1)), at(index + 1), &text[span.end..]);
        let token = match token {
            Token::Comma if depth > 0 || joins(at(index.wrapping_sub(2)), previous, next) => token,
            // In a CSV file no space follows it.
            Token::Comma
                if !is_quoted
                    && !rest.starts_with(' ')
                    && (previous, next) != (Token::Close, Token::Open) =>
            {
                Token::Bar
            }
            Token::Comma => Token::And,
            Token::Answer(false) if next.is_word() => Token::Not,
            // "Q2 then goes to (2, 4)" is one statement.
            Token::Stop if line.clause == Clause::Queen && span.len() > 1 => Token::Filler,
            // "Can be placed at" tells where a queen goes, and `can_place` is a test.
            Token::Can if is_supposing || !rest.starts_with(' ') => Token::Try,
            Token::Verb(Verb::Place) if is_able => Token::Goes,
            // "Attacked by the queen placed at (0, 0)" places none.
            Token::Verb(Verb::Place)
                if line.in_reason
                    && ["placed", "put"].contains(&&*text[span.clone()].to_ascii_lowercase())
                    && (1..=4)
                        .any(|back| at(index.wrapping_sub(back)) == Token::Label(Label::Queen)) =>
            {
                Token::Filler
            }
            Token::Reason if is_indexed(rest) => Token::Filler,
            _ => token,
        };
        match token {
            Token::Number => {
                let number = number(text, span);
                match label.or(cells.as_ref().map(|cells| cells[index])) {
                    _ if chess => line.add_square(file(&text[..span.start]).map(|f| [number, f])),
                    Some(label) => line.add_labelled(label, number),
                    None => line.run.push(number),
                }
                in_cell += 1;
                if label == Some(Label::Queen) && line.clause == Clause::Empty {
                    line.clause = Clause::Queen;
                }
            }
            Token::Comma => {}
            Token::And => line.end_clause(),
            // Between the two numbers of `[1][2]`, or of two cells.
            Token::Open | Token::Close if is_between(text, span) => {}
            Token::Bar | Token::Quote if in_cell <= 1 && !line.run.is_empty() => in_cell = 0,
            Token::Bar | Token::Quote | Token::Stop => {
                line.end_clause();
                line.add(if token == Token::Stop { Item::Stop } else { Item::Break });
                in_cell = 0;
            }
            Token::Safe if is_negated && next.is_word() => line.end_run(),
            Token::Safe if is_negated => line.add(Item::Verdict(false)),
            Token::Safe | Token::Unsafe
                if is_supposing
                    || next == Token::Question
                    || matches!(at(index + 2), Token::Answer(_)) && next == Token::Colon =>
            {
                line.end_run();
                is_asking = Some(token == Token::Safe);
            }
            Token::Safe => {
                is_asking = Some(true);
                // Not in `is_safe(1, 2)` or "safe column".
                if rest.starts_with('(') || next.is_word() && !matches!(next, Token::Verb(_)) {
                    line.end_run();
                } else {
                    line.add(Item::Verdict(true));
                }
            }
            Token::Mark(safe) => line.add(Item::Verdict(safe == is_asking.unwrap_or(true))),
            // With no question, `solve(1, 2) = false` says nothing of a square.
            Token::Answer(answer) => match is_asking {
                Some(safe) => line.add(Item::Verdict(answer == safe)),
                None => line.end_run(),
            },
            Token::Unsafe if is_negated && !next.is_word() && next != Token::Reason => {
                line.add(Item::Verdict(true));
                line.skip_reason();
            }
            Token::Unsafe | Token::Verb(Verb::Reject) if is_negated => line.skip_reason(),
            Token::Unsafe => line.add_unsafe(!next.is_word()),
            Token::Verb(Verb::Place) | Token::Go if is_negated => {
                line.add(Item::Verb(Verb::Reject))
            }
            Token::Verb(Verb::Place) if is_trying => line.end_run(),
            Token::Verb(Verb::Reject) if !next.is_word() => line.add(Item::Attacked),
            Token::Verb(verb) => line.add(Item::Verb(verb)),
            Token::To if is_shifting => line.add(Item::Verb(Verb::Place)),
            // "Backtrack to (0, 0)" does not say that this queen goes.
            Token::To if line.items.last() == Some(&Item::Verb(Verb::Undo)) => {
                line.skip_reason();
                line.is_returning = true;
            }
            // The square of "backtrack, try (1, 3)" or "backtrack, Q1 → (1, 3)" is not undone.
            Token::Try if line.has_undo => line.add(Item::Stop),
            Token::Arrow | Token::To if line.clause == Clause::Queen => line.add(Item::Stop),
            Token::Goes => {
                line.add(Item::Stop);
                (line.clause, is_asking) = (Clause::Queen, Some(true));
            }
            Token::Reason => line.skip_reason(),
            _ => line.end_run(),
        }
        let is_chess_file = chess && next == Token::Number && label.is_none();
        line.clause = match token {
            Token::And | Token::Bar | Token::Quote | Token::Stop => Clause::Empty,
            Token::Colon | Token::Arrow if line.clause == Clause::Other && !is_trying => {
                Clause::Empty
            }
            Token::Word if is_chess_file => line.clause,
            Token::Word
            | Token::Verb(_)
            | Token::Not
            | Token::Try
            | Token::If
            | Token::Reason
            | Token::Question => Clause::Other,
            _ => line.clause,
        };
        depth += i32::from(token == Token::Open) - i32::from(token == Token::Close);
        is_able = token == Token::Can || is_able && token.is_plain_word();
        is_quoted ^= token == Token::Quote;
        is_shifting = token == Token::Shift && !is_negated
            || is_shifting && !matches!(token, Token::Verb(_) | Token::Stop | Token::Bar);
        is_negated =
            token == Token::Not || is_negated && (token.is_plain_word() || token == Token::To);
        is_trying = matches!(token, Token::Try | Token::If)
            || is_trying && (token.is_plain_word() || token == Token::To);
        is_supposing = token == Token::If
            || is_supposing && !matches!(token, Token::Safe | Token::Unsafe | Token::Stop);
        is_asking = is_asking.filter(|_| !matches!(token, Token::Answer(_) | Token::Mark(_)));
        label = match token {
            Token::Label(own) => Some(own),
            Token::Colon | Token::Quote => label.filter(|&label| label != Label::Queen),
            _ => None,
        };
    }
    line.end_clause();
    line.add(Item::Break);
    line.items
}

impl Line {
    fn add(&mut self, item: Item) {
        self.end_run();
        self.end_parts();
        (self.in_reason, self.is_returning) = (false, false);
        // A queen's number now outranks the row that was named before.
        if matches!(item, Item::Stop | Item::Verb(Verb::Undo))
            && let Some((row, _)) = self.parts[0].take()
        {
            self.last_row = Some(row);
            self.queen = self.queen.filter(|_| self.clause == Clause::Queen);
        }
        let is_gap = matches!(item, Item::Break | Item::Stop);
        if !is_gap || self.items.last().is_some_and(|&last| last != item) {
            self.items.push(item);
        }
        self.has_undo |= item == Item::Verb(Verb::Undo);
    }

    /// `is_alone` says that no word follows, as one does in "conflict in row 3".
    fn add_unsafe(&mut self, is_alone: bool) {
        self.end_run();
        self.end_parts();
        let follows_square =
            self.clause != Clause::Empty && matches!(self.items.last(), Some(Item::Square(_)));
        self.add(if is_alone { Item::Attacked } else { Item::Verb(Verb::Reject) });
        self.in_reason = follows_square;
    }

    fn end_clause(&mut self) {
        self.end_run();
        self.end_parts();
        if self.clause == Clause::QueenAndSquare
            && matches!(self.items.last(), Some(Item::Square(_)))
        {
            self.items.push(Item::Verdict(true));
        }
        // In "(1, 0) attacked, (1, 1) attacked" each verb has the square before it.
        if self.in_reason
            || matches!(self.items[..], [.., Item::Square(_), Item::Verb(_) | Item::Attacked])
        {
            self.add(Item::Break);
        }
    }

    fn skip_reason(&mut self) {
        self.end_run();
        self.end_parts();
        self.in_reason = true;
    }

    fn add_square(&mut self, square: Option<[i32; 2]>) {
        let Some(square) = square.filter(|_| !self.in_reason) else { return };
        self.items.push(Item::Square(square));
        self.clause =
            if self.clause == Clause::Queen { Clause::QueenAndSquare } else { Clause::Other };
    }

    fn add_labelled(&mut self, label: Label, number: i32) {
        self.end_run();
        let part = match label {
            Label::Row | Label::Queen if self.is_returning => {
                (self.last_row, self.queen) = (Some(number), None);
                return;
            }
            _ if self.in_reason => return,
            Label::Row => 0,
            Label::Column => 1,
            // It may also start a pair, as in "place queen 1 2".
            Label::Queen => {
                (self.queen, self.run) = (Some(number), vec![number]);
                return;
            }
            Label::Other => return,
        };
        // In "row 2: undo column 2, row 1" the second row replaces the first.
        if self.parts[part].is_some_and(|(_, since)| since == self.items.len()) {
            self.end_parts();
        }
        self.parts[part] = Some((number, self.items.len()));
    }

    fn end_parts(&mut self) {
        let [row, column] = self.parts.map(|part| part.map(|(number, _)| number));
        if let (Some(row), Some(column)) = (row.or(self.queen).or(self.last_row), column) {
            (self.parts, self.queen, self.last_row) = ([None; 2], None, Some(row));
            self.add_square(Some([row, column]));
        }
    }

    fn end_run(&mut self) {
        let pair = match self.run[..] {
            [first, second] => Some([first, second]),
            // The first is the step's number.
            [_, first, second] if !self.is_past_first_run && self.items.is_empty() => {
                Some([first, second])
            }
            _ => None,
        };
        self.is_past_first_run |= !self.run.is_empty();
        self.run.clear();
        if let Some([first, second]) = pair {
            self.end_parts();
            self.add_square(Some(if self.column_first {
                [second, first]
            } else {
                [first, second]
            }));
        }
    }
}

/// A number too large for any board stays too large.
fn number(text: &str, span: &Range<usize>) -> i32 {
    let (digits, exponent) =
        text[span.clone()].split_once(['e', 'E']).unwrap_or((&text[span.clone()], "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let places = exponent.parse().unwrap_or(u8::MAX).into();
    let size = format!("{whole}{fraction:0<places$.places$}").parse().unwrap_or(i32::MAX);
    let sign = text[..span.start].strip_suffix(['-', '−']);
    let is_negative = sign.is_some_and(|before| !ends_in_word(before));
    if is_negative { -size } else { size }
}

/// The file, from 1, of a chess square such as `b4` or `Qb4` whose rank follows `before`.
fn file(before: &str) -> Option<i32> {
    let letter = before.chars().next_back().filter(char::is_ascii_alphabetic)?;
    let rest = &before[..before.len() - 1];
    let starts_word = !ends_in_word(rest.strip_suffix('Q').unwrap_or(rest));
    starts_word.then(|| letter.to_ascii_lowercase() as i32 - 'a' as i32 + 1)
}

/// Whether what follows would be part of the same word. Chinese puts no space between words.
fn ends_in_word(text: &str) -> bool {
    text.ends_with(|sign: char| sign.is_alphanumeric() && !is_chinese(sign))
}

fn is_between(text: &str, bracket: &Range<usize>) -> bool {
    text[bracket.start..].starts_with("][") || text[..bracket.end].ends_with("][")
}

/// Whether a comma is inside a square, as in `1, 2` or "row 1, column 2".
fn joins(before_previous: Token, previous: Token, next: Token) -> bool {
    previous == Token::Number
        && before_previous != Token::Label(Label::Queen)
        && matches!(next, Token::Number | Token::Label(Label::Row | Label::Column))
}

/// Whether the text starts like the `[1][2]` of `board[1][2]`.
fn is_indexed(rest: &str) -> bool {
    let inside = rest.strip_prefix('[').unwrap_or_default();
    inside.trim_start_matches(|sign: char| sign.is_ascii_digit()).starts_with("][")
}
