//! Turns the tokens of a line into words.

use super::vocabulary::Word::{self, *};
use super::vocabulary::{LONGEST, meaning};
use crate::text::lex::token::{Kind, Token, is_digits, only};

/// The file `q`. On a narrower board `Q1` can only be a queen.
const FILE_Q: u8 = 17;

/// `files` is the width of the board if squares are written as in chess, and else 0.
pub fn words(tokens: &[Token], files: u8) -> Vec<Word> {
    let (mut words, mut chinese) = (Vec::with_capacity(tokens.len()), String::new());
    for (at, token) in tokens.iter().enumerate() {
        if !chinese.is_empty() && (token.follows_full_stop || !token.text.starts_with(is_chinese)) {
            push_chinese(&std::mem::take(&mut chinese), &mut words);
        }
        words.extend(token.follows_full_stop.then_some(Stop));
        // In "file c" and in 第 c 列 the letter numbers a column.
        if let &[letter @ b'a'..=b'z'] = token.text.as_bytes()
            && letter - b'a' < files
            && (words.last() == Some(&Column)
                || tokens.get(at + 1).is_some_and(|it| it.text == "列"))
        {
            words.push(Number(i32::from(letter - b'a') + 1));
            continue;
        }
        // "(2, 1) same column" is most likely a rejection. The `Unknown` leaves room for a question.
        if token.text.eq_ignore_ascii_case("same")
            && matches!(words[..], [.., Close | Number(_) | Chess(..)] | [.., Close, Colon | Open])
        {
            words.extend([Unsafe, Unknown]);
            continue;
        }
        match token.text.strip_suffix('.').map_or((token.text, None), |it| (it, Some(Stop))) {
            ("(" | "[", _) => words.push(Open),
            (")" | "]", _) => words.push(Close),
            (",", _) => words.push(Comma),
            _ if token.text.starts_with(is_chinese) => chinese.push_str(token.text),
            _ if token.kind == Kind::Size || token.text.starts_with("0x") => words.push(Filler),
            ("-" | "--" | "---", _) => words.push(Colon),
            (text, stop) => match number(text) {
                Some(number) => words.extend([number].into_iter().chain(stop)),
                None => push_run(token, files, &mut words),
            },
        }
    }
    push_chinese(&chinese, &mut words);
    words
}

fn is_chinese(sign: char) -> bool {
    matches!(sign, '一'..='鿿')
}

/// A spreadsheet may write 2 as `2.0` or `2.00E+00`.
fn number(text: &str) -> Option<Word> {
    if is_digits(text) {
        return Some(Number(whole(text)));
    } else if text.starts_with(char::is_alphabetic) {
        return None;
    }
    let (sign, size) = text.strip_prefix('-').map_or((1, text), |size| (-1, size));
    let (digits, exponent) = size.split_once(['e', 'E']).unwrap_or((size, "0"));
    let (units, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
    let places = exponent.parse::<u8>().ok().filter(|_| is_digits(units) && is_digits(fraction))?;
    let (kept, rest) = fraction.split_at(fraction.len().min(places.into()));
    let value = match places {
        0 => whole(units),
        _ => whole(&format!("{units}{kept:0<0$}", places.into())),
    };
    Some(if only(rest, "0") { Number(sign * value) } else { Unknown })
}

/// A number too large for any board stays too large, and small enough to add to.
fn whole(digits: &str) -> i32 {
    digits.parse().unwrap_or(i32::MAX).min(999_999_999)
}

/// Cuts a token such as `Q2`, `r1c2` or `safe?` where its letters, digits and signs meet.
fn push_run(token: &Token, files: u8, words: &mut Vec<Word>) {
    // Most tokens are one known word in lower case.
    if let Some(word) = meaning(token.text) {
        return words.push(word);
    }
    let text = token.text.to_ascii_lowercase();
    let alike = |a: &u8, b: &u8| {
        let kinds =
            [u8::is_ascii_alphabetic, u8::is_ascii_digit, |it: &u8| *it == b'$' || *it > 127];
        kinds.iter().any(|is_kind| is_kind(a) && is_kind(b))
    };
    let parts = text.as_bytes().chunk_by(alike).flat_map(str::from_utf8);
    let mut parts = parts.peekable();
    while let Some(part) = parts.next() {
        let word = match part.as_bytes() {
            [b'0'..=b'9', ..] => {
                let is_ordinal =
                    parts.next_if(|it| ["st", "nd", "rd", "th"].contains(it)).is_some();
                (if is_ordinal { Ordinal } else { Number })(whole(part))
            }
            &[file @ b'a'..=b'z'] | &[b'q', file @ b'a'..=b'z']
                if files > 0
                    && (part != "q" || files >= FILE_Q)
                    && parts.peek().is_some_and(|it| is_digits(it)) =>
            {
                Chess(parts.next().map_or(0, whole), i32::from(file - b'a') + 1)
            }
            // Letters of other alphabets have become a run of `$`.
            [b'a'..=b'z', ..] | [b'$', b'$', ..] => meaning(part).unwrap_or(Unknown),
            // The two numbers of a sum or a range are no square.
            b"+" | b"-"
                if parts.peek().is_none_or(|it| is_digits(it))
                    && matches!(words[..], [.., Number(_)]) =>
            {
                Unknown
            }
            // `cols = {0, 2}` is a program's set, and no square.
            b"{" if matches!(
                words[..],
                [.., Unknown | Column | Queens | Filler | Number(_), Colon]
            ) =>
            {
                words.push(State);
                Open
            }
            b"(" | b"[" | b"{" => Open,
            b")" | b"]" | b"}" => Close,
            b"," => Comma,
            b";" => Stop,
            b"&" => And,
            b"|" | b"\t" => Cell,
            b":" | b"=" => Colon,
            b"?" => Question,
            b"." | b"!" => Stop,
            b"^" => Answer(true),
            _ if part == "→" => Arrow,
            _ => continue,
        };
        words.push(word);
    }
}

/// No spaces divide Chinese words, so the longest known one is taken at each place.
fn push_chinese(mut text: &str, words: &mut Vec<Word>) {
    let mut is_counting = false;
    while let Some(first) = text.chars().next() {
        let mut lengths = (1..=LONGEST).rev().map(|length| length * first.len_utf8());
        let known = lengths.find_map(|length| Some((length, meaning(text.get(..length)?)?)));
        // Without 第 before it a numeral is seldom a number: 同一列 is "the same column".
        let numeral = "一二三四五六七八九".chars().position(|it| it == first && is_counting);
        let (length, word) = known.unwrap_or((first.len_utf8(), Unknown));
        match (numeral, word, &words[..]) {
            (Some(index), ..) => words.push(Number(index as i32 + 1)),
            (_, Unknown, _) if "个号的了".contains(first) => {}
            // In 行1列2 each number follows its label, but in 第1行 and 1行2列 it comes first.
            (
                _,
                _,
                [.., Row | Column | Counter, Number(_)] | [.., Row | Column, Colon, Number(_)],
            ) => {
                words.push(word);
            }
            (_, Row | Column | Queen | Counter, [.., Number(_)]) => {
                words.insert(words.len() - 1, word)
            }
            _ => words.push(word),
        }
        (is_counting, text) = (first == '第', &text[length..]);
    }
}
