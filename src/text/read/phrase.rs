//! Tells the rows of a board from labels within a phrase. A phrase is the tokens between two
//! brackets, colons or line ends.

use super::table::{Cell, Form, NOTHING};
use crate::TextError;
use crate::text::lex::token::{DIGITS, Kind, Spacing, Term, Token, is_digits, only, tally};
use std::slice::Chunks;

/// Among words, this many numbers in a row count as a board. Fewer are taken as part of a label.
const FEWEST_NUMBERS: usize = 3;
/// Among words, this many chess squares in a row count as a board.
const FEWEST_SQUARES: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    Number,
    Marks,
    Chess,
}

impl Token<'_> {
    fn class(&self) -> Class {
        match self.kind {
            Kind::Number => Class::Number,
            Kind::Nothing if self.text == "-1" => Class::Number,
            Kind::Nothing | Kind::Truth | Kind::Mark | Kind::Packed | Kind::Blank => Class::Marks,
            Kind::Square => Class::Chess,
            _ => Class::Word,
        }
    }

    /// The cell that this token stands for, as one entry of a row.
    fn cell(&self) -> Cell {
        match self.kind {
            Kind::Number | Kind::Square => Cell::Number(self.number()),
            Kind::Truth => Cell::Mark(if self.text.starts_with(['t', 'T']) { b'q' } else { b'.' }),
            Kind::Mark => Cell::of(self.text.as_bytes()[0]),
            Kind::Blank => Cell::Mark(self.text.as_bytes()[0]),
            _ => NOTHING,
        }
    }

    /// Whether it is a vector with nothing between its numbers, such as `2413`.
    fn is_packed_vector(&self) -> bool {
        let text = self.text.trim_end_matches('.');
        let mut needed = DIGITS.chars().take(text.len()).skip(1);
        text.len() > 3 && is_digits(text) && needed.all(|digit| text.contains(digit))
    }
}

fn count(pieces: &[Token], class: Class) -> usize {
    pieces.iter().filter(|piece| piece.class() == class).count()
}

fn total(pieces: &[Token], wanted: &str) -> usize {
    pieces.iter().map(|piece| tally(piece.text, wanted)).sum()
}

/// What surrounds a phrase.
#[derive(Clone, Copy, Default)]
pub struct PhraseContext {
    /// What ends it: `(`, `)`, `:` or `\n`.
    pub end: u8,
    /// Whether `[` starts it.
    pub starts_list: bool,
    /// How many brackets are open.
    pub depth: u32,
    /// Whether its line announces a count.
    pub is_counting: bool,
    pub follows_rows: bool,
    /// Whether some row of the text has bars, but none at its right edge.
    pub has_open_edges: bool,
}

/// The pieces of each row in a phrase. Whatever is left over is a label.
pub fn rows<'p, 'a>(
    phrase: &'p [Token<'a>],
    at: PhraseContext,
) -> Result<Vec<&'p [Token<'a>]>, TextError> {
    let pieces = &phrase[usize::from(has_bullet(phrase))..];
    let is_name = |piece: &Token| match at.end {
        b':' => piece.kind != Kind::Packed,
        end => end == b'(' && !matches!(piece.kind, Kind::Packed | Kind::Square),
    };
    if pieces.is_empty() || matches!(pieces, [piece] if is_name(piece)) || is_caption(pieces) {
        return Ok(Vec::new());
    }
    let (words, squares) = (count(pieces, Class::Word), count(pieces, Class::Chess));
    if words == 0 && (squares == 0 || squares == pieces.len()) {
        return Ok(split(pieces, at)?.collect());
    }
    if is_mistyped(pieces, at) {
        return Err(TextError::UnknownEntry { line: pieces[0].line });
    }
    let is_listing = pieces.iter().any(|piece| piece.is(Term::And));
    let mut rows = Vec::new();
    for run in pieces.chunk_by(|a, b| a.class() == b.class()) {
        let is_data = match run[0].class() {
            Class::Word => false,
            Class::Number => {
                run.len() >= FEWEST_NUMBERS
                    || (is_listing && run.iter().all(Token::is_packed_vector))
            }
            // A single square counts in a phrase such as "Queen at b4".
            Class::Chess => {
                run.len() >= FEWEST_SQUARES || (squares == 1 && pieces[0].is(Term::Queen))
            }
            Class::Marks => {
                let is_drawn = total(run, "QqXx") > 0 && total(run, "QqXxOo.-_*#") > 2;
                run.len() > 3 || is_drawn || total(run, ".") > 3
            }
        };
        if is_data && !is_caption(run) {
            rows.extend(split(run, at)?);
        }
    }
    Ok(rows)
}

/// Takes out the "and" of `2, 4, 1 and 3`, which would otherwise cut the last item off its row.
pub fn join_last_items(phrase: &mut Vec<Token>) {
    let is_and =
        |it: &Token| it.text == "&" || it.is(Term::And) && !it.text.eq_ignore_ascii_case("or");
    if !phrase.iter().any(is_and) {
        return;
    }
    let mut joined = Vec::with_capacity(phrase.len());
    let mut rest = &phrase[..];
    while let [piece, after @ ..] = rest {
        rest = after;
        let says_then = after.first().is_some_and(|it| it.text.eq_ignore_ascii_case("then"));
        if is_and(piece)
            && let [last, beyond @ ..] = &after[usize::from(says_then)..]
            && beyond.first().is_none_or(|it| it.is(Term::And))
            && let Some(before) = spacing_of_row(&joined, last.class())
        {
            joined.push(Token { before, ..*last });
            rest = beyond;
        } else {
            joined.push(*piece);
        }
    }
    *phrase = joined;
}

/// If `pieces` end with a row of numbers or chess squares of this `class`, returns the spacing
/// before that row's last item.
fn spacing_of_row(pieces: &[Token], class: Class) -> Option<Spacing> {
    let shortest = match class {
        Class::Number => FEWEST_NUMBERS,
        Class::Chess => FEWEST_SQUARES,
        _ => return None,
    };
    let length =
        pieces.iter().rev().take(shortest).take_while(|piece| piece.class() == class).count();
    pieces.last().filter(|_| length >= shortest).map(|piece| piece.before)
}

/// Whether the phrase starts with the `1.` of a numbered list, or with the `-` or `*` of a bulleted
/// one.
fn has_bullet(phrase: &[Token]) -> bool {
    let [first, next, rest @ ..] = phrase else { return false };
    let is_number = first.kind == Kind::Number && first.text.ends_with('.');
    let is_dash = ["-", "*"].contains(&first.text) && rest.is_empty();
    let is_packed = next.kind == Kind::Packed;
    (is_dash && is_packed) || (is_number && (is_packed || !next.text.ends_with('.')))
}

/// Whether a phrase is a row with a typo in it. Such a row must be reported, and not skipped as a
/// label.
fn is_mistyped(pieces: &[Token], at: PhraseContext) -> bool {
    let is_word = |piece: &&Token| piece.class() == Class::Word;
    if count(pieces, Class::Chess) > 1 {
        let is_square = |text| tally(text, DIGITS) > 0 && tally(text, "abcdefghijkl") > 0;
        return pieces.iter().filter(is_word).any(|piece| is_square(piece.text));
    }
    let (first, last) = (&pieces[0], &pieces[pieces.len() - 1]);
    let digits = total(pieces, DIGITS);
    let length: usize = pieces.iter().map(|piece| piece.text.len()).sum();
    // Two things look like a mistyped row but are not: a time or a count, and a row after its name,
    // as in `A 0 1 0 0`.
    let is_measure = at.is_counting || last.text.ends_with('s') || total(pieces, "./,") > 0;
    let is_named = pieces.len() > 3
        && first.class() != Class::Number
        && first.text.len() < 4
        && count(&pieces[1..], Class::Number) == pieces.len() - 1;
    let is_pair = pieces.len() == 2 && at.end == b')' && at.follows_rows;
    let among_numbers = length == digits + 1 && (digits > 2 || is_pair) && !is_measure && !is_named;
    let among_marks = pieces.len() > 3
        && count(pieces, Class::Word) == 1
        && pieces.iter().all(|piece| piece.text.len() < 4 && piece.kind != Kind::Packed)
        && !is_word(&first)
        && !is_word(&last);
    // In `3 1 four 2` neither side of the word is long enough to be a row.
    let sides = Vec::from_iter(pieces.split(|piece| piece.is(Term::Other)));
    let is_part =
        |side: &&[Token]| (1..3).contains(&side.len()) && count(side, Class::Number) == side.len();
    let splits_numbers =
        pieces.len() > 3 && sides.len() == 2 && sides.iter().all(is_part) && !at.is_counting;
    (among_numbers || among_marks || splits_numbers)
        && !pieces.iter().any(|piece| matches!(piece.kind, Kind::Size | Kind::Word(Term::And)))
}

/// Whether the tokens are a caption, such as `8 x 8`, `--- 3 ---` or the headings `c1 c2 c3`.
fn is_caption(pieces: &[Token]) -> bool {
    let is_heading = |(piece, number): (&Token, u32)| {
        let is_letter = |c| "cqrxCRX".contains(c) && pieces[0].text.starts_with(c);
        piece.text.strip_prefix(is_letter).is_some_and(|rest| rest.parse() == Ok(number))
    };
    match pieces {
        [a, by, b] if is_digits(a.text) && by.text == "x" && a.text == b.text => true,
        [a, number, b] if a.kind == Kind::Packed && is_digits(number.text) => a.text == b.text,
        _ => pieces.len() > 2 && pieces.iter().zip(1..).all(is_heading),
    }
}

/// Removes blank fields from a phrase, unless they are the row's only way to draw empty squares.
/// Returns whether a blank was removed at the start, and whether one was at the end.
pub fn settle_blanks(phrase: &mut Vec<Token>, at: PhraseContext) -> [bool; 2] {
    let is_edge = |piece: &Token| !at.has_open_edges && piece.text == "|";
    let is_boxed = phrase.pop_if(|piece| is_edge(piece)).is_some() || phrase.len() > 2;
    if is_boxed && phrase.first().is_some_and(is_edge) {
        phrase.remove(0);
    }
    let is_square = |(index, piece): (usize, &Token)| match piece.cell() {
        Cell::Number(number) => piece.kind == Kind::Number && (number == 1 || index == 0),
        Cell::Mark(mark) => b" |qx*#@o".contains(&mark),
    };
    let is_row = phrase.len() > 2 || phrase.last().is_some_and(|it| tally(it.text, "QqXx") == 1);
    let is_pair = phrase.len() == 3 && count(&phrase[..2], Class::Number) == 2;
    let is_whole = matches!(at.end, b')' | b'\n');
    if is_whole && is_row && !is_pair && phrase.iter().enumerate().all(is_square) {
        return [false; 2];
    }
    let is_blank = |piece: &Token| piece.kind == Kind::Blank;
    let margins = [phrase.first(), phrase.last()].map(|it| is_whole && it.is_some_and(is_blank));
    // Between numbers, as in `2,,1,3`, a blank is a row without a queen.
    let is_vector = count(phrase, Class::Number) > 1
        && phrase.iter().all(|piece| is_blank(piece) || piece.class() == Class::Number);
    while phrase.pop_if(|piece| is_blank(piece)).is_some() {}
    phrase.drain(..phrase.iter().take_while(|piece| is_blank(piece)).count());
    let is_gap = |piece: &Token| piece.text == " " && piece.before != Spacing::Tab;
    phrase.retain(|piece| !is_blank(piece) || (is_vector && is_gap(piece)));
    // In `0 0 0 Q2`, the `Q2` is a numbered queen and not a chess square.
    let empty = phrase.iter().filter(|piece| ["0", ".", "-", "_"].contains(&piece.text)).count();
    let is_queen = |piece: &&mut Token| piece.text.strip_prefix(['Q', 'q']).is_some_and(is_digits);
    if empty > 2 && empty + 1 == phrase.len() {
        phrase.iter_mut().filter(is_queen).for_each(|piece| piece.kind = Kind::Mark);
    }
    margins
}

/// Cuts a run of data into rows. It is one row, unless its spacing divides it into equal parts.
fn split<'p, 'a>(
    pieces: &'p [Token<'a>],
    at: PhraseContext,
) -> Result<Chunks<'p, Token<'a>>, TextError> {
    let packed = pieces.iter().filter(|piece| piece.kind == Kind::Packed).count();
    let loosest = pieces[1..].iter().map(|piece| piece.before).max().unwrap_or_default();
    let each_a_row = packed > 1 && count(pieces, Class::Number) == 0;
    if each_a_row && at.depth == 0 && !matches!(loosest, Spacing::Comma | Spacing::CommaSpace) {
        if pieces.iter().all(|piece| only(piece.text, "-_*#")) {
            return Ok(pieces[..0].chunks(1));
        } else if pieces.len() != pieces[0].text.len() {
            return Err(TextError::SideBySide { line: pieces[0].line });
        }
    }
    let all_digits = pieces.iter().all(|piece| is_digits(piece.text) && piece.text.len() > 2);
    if each_a_row || all_digits || pieces[0].kind == Kind::Square {
        return Ok(pieces.chunks(1));
    }
    let is_break = |piece: &Token| piece.before == loosest;
    let part = pieces[1..].iter().position(is_break).map_or(1, |index| index + 1);
    // A list that only wraps has no separator at the wrap.
    let in_step = |(piece, index): (&Token, usize)| {
        is_break(piece) == (index % part == 0) && piece.before != Spacing::None
    };
    let is_even =
        part > 1 && pieces.len().is_multiple_of(part) && pieces[1..].iter().zip(1..).all(in_step);
    Ok(pieces.chunks(if is_even { part } else { pieces.len() }))
}

/// The cells of a row. There are none in a count, a bullet, or a stray `None` or `True`.
pub fn cells(row: &[Token], at: PhraseContext) -> Option<(Form, Vec<Cell>)> {
    let is_listed = at.depth > 1 && at.starts_list && at.end == b')';
    let cells_of = |piece: &Token| match piece.kind {
        Kind::Packed => piece.text.bytes().map(Cell::of).collect(),
        _ => vec![piece.cell()],
    };
    let [piece] = row else { return Some((Form::Plain, row.iter().flat_map(cells_of).collect())) };
    match piece.kind {
        Kind::Square => {
            let file = piece.text.bytes().rfind(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
            Some((Form::Chess, vec![Cell::Number(file - b'a' + 1), piece.cell()]))
        }
        Kind::Number if is_listed && piece.text.len() == 1 => Some((Form::Plain, cells_of(piece))),
        // `Found: 724` is a count, but `Found: 2413` more likely a vector.
        Kind::Number if piece.is_packed_vector() || (is_digits(piece.text) && !at.is_counting) => {
            Some((Form::Digits, piece.text.trim_end_matches('.').bytes().map(Cell::of).collect()))
        }
        Kind::Truth if !is_listed => None,
        Kind::Packed => Some((Form::Plain, cells_of(piece))),
        _ => (piece.cell() == Cell::Mark(b'q')).then(|| (Form::Plain, cells_of(piece))),
    }
}
