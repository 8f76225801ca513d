//! What one run of characters between separators is.

use super::clean::{ROW_END, only, tally};

/// Marks that can draw a square. What each means is settled for the whole text, in `grid`.
pub(super) const MARKS: &str = "QqXxOo.-_*#@%+~?";
pub(super) const DIGITS: &str = "0123456789";
/// `-1`, `None` or `null`: a row without a queen.
pub(super) const NOTHING: u8 = b'?';
/// An empty field between tabs, commas or semicolons.
pub(super) const BLANK: u8 = b' ';
/// An empty field between bars.
pub(super) const BOXED_BLANK: u8 = b'|';

/// One entry of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Number(u8),
    /// In lower case.
    Mark(u8),
}

impl Cell {
    pub fn of(byte: u8) -> Self {
        if byte.is_ascii_digit() {
            Cell::Number(byte - b'0')
        } else {
            Cell::Mark(byte.to_ascii_lowercase())
        }
    }

    pub fn number(self) -> Option<u8> {
        if let Cell::Number(number) = self { Some(number) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    One(Cell),
    /// Several squares with nothing between them: `.Q..`.
    Packed,
    /// As `Packed`, but for one unknown character.
    Mistyped,
    /// Numbers joined by dashes: `2-4-1-3`.
    Dashed,
    Fen,
    /// A chess square: its file from 0 and its rank from 1.
    Chess(u8, u8),
}

pub(super) fn is_boundary(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | ROW_END | b'"' | b',' | b';' | b'|' | b':' | b'=')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}')
}

pub(super) fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

/// The value of digits, or 255 if it is more.
pub(super) fn value(digits: &[u8]) -> u8 {
    digits.iter().fold(0u8, |sum, digit| sum.saturating_mul(10).saturating_add(digit - b'0'))
}

/// Whether `word` is one of `words`, in any letter case.
pub(super) fn among(word: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// What may follow a whole number: numpy writes `1.`, `1.0` and `1.000e+00`.
fn is_zero_fraction(text: &[u8]) -> bool {
    match text {
        [b'.', zeros @ .., b'e' | b'E', b'+', b'0', b'0'] | [b'.', zeros @ ..] => only(zeros, "0"),
        _ => text.is_empty() || among(text, "e+00"),
    }
}

pub(super) fn classify(text: &[u8]) -> Kind {
    let leading = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if leading > 0 && is_zero_fraction(&text[leading..]) {
        return Kind::One(Cell::Number(value(&text[..leading])));
    }
    let (marks, digits) = (tally(text, MARKS), tally(text, DIGITS));
    let slashes = tally(text, "/");
    match text {
        [mark] if marks == 1 => Kind::One(Cell::of(*mark)),
        [b'#' | b'Q', number @ ..] if is_digits(number) && number.len() < 3 => Kind::Word,
        [b'#', b'1'..=b'9', ..] if marks == 1 => Kind::Word,
        [b'-', b'1'] | [b'-', b'1', b'.'] => Kind::One(Cell::Mark(NOTHING)),
        // Left for the vector reader to refuse.
        [b'-', number @ ..] if is_digits(number) && number.len() < 3 => {
            Kind::One(Cell::Number(u8::MAX))
        }
        [b'Q' | b'q', file, rank @ ..] | [file, rank @ ..]
            if file.is_ascii_alphabetic()
                && is_digits(rank)
                && rank.len() < 3
                && rank[0] > b'0' =>
        {
            Kind::Chess(file.to_ascii_lowercase() - b'a', value(rank))
        }
        _ if marks + digits == text.len() => {
            let dashes = tally(text, "-");
            if dashes > 2 && dashes == marks && text.split(|&b| b == b'-').all(is_digits) {
                Kind::Dashed
            } else if marks > digits || only(text, "0123456789_") || only(text, "0Qq") {
                Kind::Packed
            } else {
                Kind::Word
            }
        }
        _ if slashes > 1 && only(text, "/.0123456789QqKkRrBbNnPp") => {
            let drawn =
                tally(text, "Qq") > 0 || usize::from(value(&text[..leading])) == slashes + 1;
            if drawn { Kind::Fen } else { Kind::Word }
        }
        _ if marks > 2 && marks + 1 == text.len() && tally(text, "._Q") > 1 => Kind::Mistyped,
        _ if slashes > 1 && tally(text, "Qq") > 1 && slashes + marks + digits + 1 == text.len() => {
            Kind::Mistyped
        }
        _ if among(text, "true t") => Kind::One(Cell::Mark(b'q')),
        _ if among(text, "false f") => Kind::One(Cell::Mark(b'.')),
        _ if among(text, "none null nil undefined") => Kind::One(Cell::Mark(NOTHING)),
        _ => Kind::Word,
    }
}
