//! Tells a phrase's rows from its labels.

use super::TextError;
use super::clean::{only, tally};
use super::piece::{BLANK, BOXED_BLANK, Cell, DIGITS, Kind, among, is_digits};
use super::scan::Scanner;
use super::table::Form;

/// What stands between two pieces, from the tightest to the loosest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    #[default]
    None,
    /// The colon of `{0: 1}`.
    Key,
    Comma,
    Space,
    CommaSpace,
    Tab,
    Bar,
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub kind: Kind,
    /// Empty for a blank field.
    pub text: &'a [u8],
    pub before: Separator,
    pub line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    Number,
    Marks,
    Chess,
}

impl Piece<'_> {
    fn class(&self) -> Class {
        match self.kind {
            Kind::One(Cell::Number(_)) => Class::Number,
            Kind::One(_) if self.text == b"-1" => Class::Number,
            Kind::One(_) | Kind::Packed => Class::Marks,
            Kind::Chess(..) => Class::Chess,
            _ => Class::Word,
        }
    }
}

fn count(pieces: &[Piece], class: Class) -> usize {
    pieces.iter().filter(|piece| piece.class() == class).count()
}

fn total(pieces: &[Piece], wanted: &str) -> usize {
    pieces.iter().map(|piece| tally(piece.text, wanted)).sum()
}

/// Adds the rows of a phrase to the scanner's table. `end` is `(`, `)`, `:` or `\n`.
pub(super) fn read_phrase(
    scanner: &mut Scanner,
    phrase: &mut Vec<Piece>,
    end: u8,
) -> Result<(), TextError> {
    if phrase.is_empty() {
        return Ok(());
    }
    let is_whole = matches!(end, b')' | b'\n');
    settle_blanks(phrase, is_whole, scanner.open_edges);
    unnumber_queen(phrase);
    let pieces = match &phrase[..] {
        [] => return Ok(()),
        // The `1.` of a numbered list.
        [first, rest @ ..]
            if first.class() == Class::Number
                && first.text.ends_with(b".")
                && rest
                    .first()
                    .is_some_and(|p| p.kind == Kind::Packed || !p.text.ends_with(b".")) =>
        {
            rest
        }
        [bullet, row] if among(bullet.text, "- *") && row.kind == Kind::Packed => &phrase[1..],
        all => all,
    };
    let (words, squares) = (count(pieces, Class::Word), count(pieces, Class::Chess));
    let is_label = (pieces.len() == 1 && end == b':' && pieces[0].kind != Kind::Packed)
        || (pieces.len() == 1 && end == b'(' && matches!(pieces[0].kind, Kind::One(_)))
        || is_caption(pieces);
    if !is_label && words == 0 && (squares == 0 || squares == pieces.len()) {
        return add_rows(scanner, pieces);
    }
    scanner.table.skipped = true;
    if is_label {
        return Ok(());
    }
    if is_mistyped(pieces, scanner, end) {
        return Err(TextError::UnknownEntry { line: pieces[0].line });
    }
    for run in pieces.chunk_by(|a, b| a.class() == b.class()) {
        if looks_like_data(run) && !is_caption(run) {
            add_rows(scanner, run)?;
        }
    }
    // "Queen at b4".
    match pieces {
        [first, .., last] if squares == 1 && last.class() == Class::Chess => {
            let is_queen = first.text.eq_ignore_ascii_case(b"queen");
            if is_queen { add_rows(scanner, &[*last]) } else { Ok(()) }
        }
        _ => Ok(()),
    }
}

/// Whether a phrase is a row with a slip in it, which must not pass for a label.
fn is_mistyped(pieces: &[Piece], scanner: &Scanner, end: u8) -> bool {
    let is_word = |piece: &&Piece| piece.class() == Class::Word;
    if count(pieces, Class::Chess) > 1 {
        let is_square = |text: &[u8]| tally(text, DIGITS) > 0 && tally(text, "abcdefghijkl") > 0;
        return pieces.iter().filter(is_word).any(|piece| is_square(piece.text));
    }
    let (first, last) = (pieces[0], pieces[pieces.len() - 1]);
    let digits = total(pieces, DIGITS);
    let length: usize = pieces.iter().map(|piece| piece.text.len()).sum();
    // A time or a count, or a row under its name, as in `A 0 1 0 0`.
    let is_measure = scanner.counting || last.text.ends_with(b"s") || total(pieces, "./") > 0;
    let is_named = pieces.len() > 3
        && first.class() != Class::Number
        && first.text.len() < 4
        && count(&pieces[1..], Class::Number) == pieces.len() - 1;
    let is_pair = pieces.len() == 2 && end == b')' && !scanner.table.rows.is_empty();
    let among_numbers = length == digits + 1 && (digits > 2 || is_pair) && !is_measure && !is_named;
    let among_marks = pieces.len() > 3
        && count(pieces, Class::Word) == 1
        && pieces.iter().all(|piece| piece.text.len() < 4 && piece.kind != Kind::Packed)
        && !is_word(&&first)
        && !is_word(&&last);
    among_numbers || among_marks
}

/// Makes a queen of the `Q2` in `0 0 0 Q2`.
fn unnumber_queen(pieces: &mut [Piece]) {
    let empty = pieces.iter().filter(|piece| among(piece.text, "0 . - _")).count();
    let is_row = empty > 2 && empty + 1 == pieces.len();
    for piece in pieces {
        if is_row && matches!(piece.text, [b'Q' | b'q', number @ ..] if is_digits(number)) {
            piece.kind = Kind::One(Cell::Mark(b'q'));
        }
    }
}

/// `8 x 8`, `14,200`, `--- 3 ---`, and headings such as `c1 c2 c3`.
fn is_caption(pieces: &[Piece]) -> bool {
    let is_heading = |(index, piece): (usize, &Piece)| {
        matches!(piece.kind, Kind::Chess(file, rank)
            if b"cqrx".contains(&(file + b'a')) && usize::from(rank) == index + 1
                && piece.text[0] == pieces[0].text[0])
    };
    let is_thousands = |piece: &Piece| {
        piece.before == Separator::Comma && piece.text.len() == 3 && is_digits(piece.text)
    };
    match pieces {
        [a, by, b] if is_digits(a.text) && by.text == b"x" && a.text == b.text => true,
        [a, number, b] if a.kind == Kind::Packed && is_digits(number.text) => a.text == b.text,
        [first, rest @ ..] if !rest.is_empty() && rest.iter().all(is_thousands) => {
            is_digits(first.text) && first.text.len() < 3
        }
        _ => pieces.len() > 2 && pieces.iter().enumerate().all(is_heading),
    }
}

/// Whether a run of like pieces among words is part of a board.
fn looks_like_data(run: &[Piece]) -> bool {
    let total = |marks| total(run, marks);
    match run[0].class() {
        Class::Word => false,
        Class::Number => run.len() > 2,
        Class::Chess => run.len() > 1,
        Class::Marks => {
            run.len() > 3 || (total("QqXx") > 0 && total("QqXxOo.-_*#") > 2) || total(".") > 3
        }
    }
}

/// Blank fields are squares only in a row that draws its empty squares no other way.
fn settle_blanks(phrase: &mut Vec<Piece>, is_whole: bool, open_edges: bool) {
    let is_edge = |piece: &Piece| piece.kind == Kind::One(Cell::Mark(BOXED_BLANK));
    if !open_edges && phrase.pop_if(|piece| is_edge(piece)).is_some() {
        if phrase.first().is_some_and(is_edge) {
            phrase.remove(0);
        }
    } else if !open_edges && phrase.len() > 2 && is_edge(&phrase[0]) {
        phrase.remove(0);
    }
    let is_square = |(index, piece): (usize, &Piece)| match piece.kind {
        Kind::One(Cell::Number(number)) => number == 1 || index == 0,
        Kind::One(Cell::Mark(mark)) => b" |qx*#@o".contains(&mark),
        _ => false,
    };
    let is_row = phrase.len() > 2 || phrase.last().is_some_and(|piece| among(piece.text, "q x"));
    if is_whole && is_row && phrase.iter().enumerate().all(is_square) {
        return;
    }
    // Between numbers, as in `2,,1,3`, a blank is a row without a queen.
    let is_vector = count(phrase, Class::Number) > 1
        && phrase.iter().all(|piece| piece.text.is_empty() || piece.class() == Class::Number);
    let end = phrase.iter().rposition(|piece| !piece.text.is_empty()).unwrap_or(0);
    let (mut index, mut begun) = (0, false);
    phrase.retain(|piece| {
        index += 1;
        begun |= !piece.text.is_empty();
        let is_gap = piece.kind == Kind::One(Cell::Mark(BLANK)) && piece.before != Separator::Tab;
        !piece.text.is_empty() || (is_vector && is_gap && begun && index <= end)
    });
}

/// Adds data as one row, or as several where it falls into equal parts.
fn add_rows(scanner: &mut Scanner, pieces: &[Piece]) -> Result<(), TextError> {
    let first = pieces[0];
    let packed = pieces.iter().filter(|piece| piece.kind == Kind::Packed).count();
    let loosest = pieces[1..].iter().map(|piece| piece.before).max().unwrap_or_default();
    let all_digits = pieces.iter().all(|piece| is_digits(piece.text) && piece.text.len() > 2);
    let each_a_row = packed > 1 && count(pieces, Class::Number) == 0;
    if each_a_row
        && scanner.depth == 0
        && loosest != Separator::Comma
        && loosest != Separator::CommaSpace
    {
        let is_rule = pieces.iter().all(|piece| only(piece.text, "-_*#"));
        if is_rule {
            return Ok(());
        }
        if pieces.len() != first.text.len() {
            return Err(TextError::SideBySide { line: first.line });
        }
    }
    let part = if each_a_row || all_digits || first.class() == Class::Chess {
        1
    } else {
        let is_break = |piece: &Piece| piece.before == loosest;
        let part = pieces[1..].iter().position(is_break).map_or(0, |index| index + 1);
        let in_step = |(index, piece)| index == 0 || is_break(piece) == (index % part == 0);
        let even =
            part > 1 && pieces.len().is_multiple_of(part) && pieces.iter().enumerate().all(in_step);
        // A list that only wraps has no separator at the wrap.
        let wraps = pieces[1..].iter().any(|piece| piece.before == Separator::None);
        if even && !wraps { part } else { pieces.len() }
    };
    pieces.chunks(part).try_for_each(|row| add_row(scanner, row, pieces.len() == 1))
}

fn add_row(scanner: &mut Scanner, row: &[Piece], alone: bool) -> Result<(), TextError> {
    let cells = &mut scanner.table.cells;
    let (start, mut form) = (cells.len(), Form::Plain);
    for piece in row {
        match piece.kind {
            Kind::Chess(file, rank) => {
                form = Form::Chess;
                cells.extend([Cell::Number(file), Cell::Number(rank)]);
            }
            Kind::One(cell) if row.len() > 1 || cell == Cell::Mark(b'q') => cells.push(cell),
            Kind::One(_)
                if is_digits(piece.text)
                    && !(alone && scanner.counting && is_count(piece.text)) =>
            {
                form = Form::Digits;
                cells.extend(piece.text.iter().map(|&digit| Cell::of(digit)));
            }
            Kind::Packed => cells.extend(piece.text.iter().map(|&mark| Cell::of(mark))),
            // A count, a bullet or a stray `None`.
            _ => {
                scanner.table.skipped = true;
                return Ok(());
            }
        }
    }
    scanner.end_row(start, row[0].line, form)
}

/// `Found: 724` is a count, but `Found: 2413` more likely a vector.
fn is_count(digits: &[u8]) -> bool {
    digits.len() < 4
        || !(b'1'..b'0' + digits.len().min(10) as u8).all(|digit| digits.contains(&digit))
}
