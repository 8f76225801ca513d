//! Tells a text that only counts solutions, such as `n = 8: 92`, from a board, and judges it.

use crate::{MAX_N, Setup, count};
use serde::Serialize;

/// A longer text is never taken for a count.
const MAX_LENGTH: usize = 1000;
/// The largest size that is counted while the user waits.
const MAX_QUICK_N: u8 = 15;

/// A text that is only a count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct StatedCount {
    /// From the hint or the text. Failing those, a size with this many solutions, or the page's.
    pub n: u8,
    /// Whether the hint or the text gives `n`.
    pub stated: bool,
    /// Only for one number, and a size that is quick to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<CountVerdict>,
}

/// A count beside the true one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct CountVerdict {
    /// The text's number, which may be too large for an integer.
    pub claimed: f64,
    /// How many solutions there are.
    pub solutions: u64,
}

/// A short text, split into its sizes and the rest.
pub(super) struct CountText {
    /// The number of each `n = 8`.
    sizes: Vec<u8>,
    /// ASCII, and trimmed.
    rest: String,
}

impl CountText {
    pub fn new(text: &str) -> Option<Self> {
        if text.encode_utf16().nth(MAX_LENGTH).is_some() {
            return None;
        }
        let text: String = text.chars().map(to_ascii).collect();
        let (mut sizes, mut rest, mut at) = (Vec::new(), String::new(), 0);
        while at < text.len() {
            let (before, from) = text.split_at(at);
            if let Some((n, after)) = leading_size(from).filter(|_| !before.ends_with(is_in_word)) {
                sizes.push(n);
                at = text.len() - after.len();
            } else {
                rest += &from[..1];
                at += 1;
            }
        }
        Some(Self { sizes, rest: rest.trim().into() })
    }

    /// Whether it is one number, perhaps after a label, that is too short for a vector. The reader
    /// would take `Output: 0` for a board of one square, and `2680` under `n = 11` for a partial
    /// one.
    pub fn is_lone_count(&self) -> bool {
        let label = self.rest.trim_end_matches(is_digit);
        let digits = self.rest.len() - label.len();
        let shortest_vector = self.sizes.last().map_or(4, |&n| n.max(4));
        (1..shortest_vector.into()).contains(&digits) && (label.is_empty() || is_label(label))
    }

    /// Whether it is only words and counts, with at most one count for each size.
    pub fn is_only_counts(&self) -> bool {
        (1..=self.sizes.len().max(1)).contains(&self.numbers().len())
            && self.rest.lines().all(is_count_line)
    }

    pub fn judge(&self, hinted_n: Option<u8>, page_n: u8) -> StatedCount {
        let claimed: Option<f64> = match self.numbers()[..] {
            [number] => number.replace(',', "").parse().ok(),
            _ => None,
        };
        // A claim of 0 is more often a bug than the answer for n=2 or n=3.
        let size_with_that_count = || {
            let claimed = claimed.filter(|&claimed| claimed > 0.0)?;
            let mut sizes = [page_n].into_iter().chain(1..=MAX_QUICK_N);
            sizes.find(|&n| quick_count(n).is_some_and(|solutions| solutions as f64 == claimed))
        };
        let stated = hinted_n.or(self.sizes.last().copied());
        let n = stated.or_else(size_with_that_count).unwrap_or(page_n);
        let verdict =
            claimed.and_then(|claimed| Some(CountVerdict { claimed, solutions: quick_count(n)? }));
        StatedCount { n, stated: stated.is_some(), verdict }
    }

    /// Each starts with a digit, and may hold commas.
    fn numbers(&self) -> Vec<&str> {
        let runs = self.rest.split(|c| !is_in_number(c)).map(|run| run.trim_start_matches(','));
        runs.filter(|run| !run.is_empty()).collect()
    }
}

fn quick_count(n: u8) -> Option<u64> {
    let setup = Setup::new(n).ok().filter(|_| n <= MAX_QUICK_N)?;
    count(&setup).ok()
}

/// Turns wide spaces and a byte-order mark into tabs, and all else outside ASCII into `?`.
fn to_ascii(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '\u{feff}' => '\t',
        _ if c.is_whitespace() && !c.is_control() => '\t',
        _ => '?',
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn is_in_number(c: char) -> bool {
    is_digit(c) || c == ','
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The size in a leading `n = 8`, and the text after it.
fn leading_size(text: &str) -> Option<(u8, &str)> {
    let value = text.strip_prefix(['n', 'N'])?.trim_start().strip_prefix('=')?.trim_start();
    let (word, after) = value.split_at(value.find(|c| !is_in_word(c)).unwrap_or(value.len()));
    let n = word.parse().ok().filter(|&n| n <= MAX_N && !word.starts_with('0'))?;
    Some((n, after))
}

/// Words that end in a colon, an equals sign or white space.
fn is_label(text: &str) -> bool {
    let trimmed = text.trim_end();
    let words = trimmed.strip_suffix([':', '=']).unwrap_or(trimmed);
    (1..text.len()).contains(&words.len()) && words.chars().all(|c| c.is_alphabetic() || c == ' ')
}

/// A line of words with at most one number, such as `Found: 14,200 solutions.`
fn is_count_line(line: &str) -> bool {
    let is_prose = |text: &str, punctuation: &str| {
        text.chars().all(|c| c.is_alphabetic() || c.is_whitespace() || punctuation.contains(c))
    };
    let (before, rest) = line.split_at(line.find(is_digit).unwrap_or(line.len()));
    let (number, after) = rest.split_at(rest.find(|c| !is_in_number(c)).unwrap_or(rest.len()));
    let stands_apart = !before.ends_with(is_in_word) && !after.starts_with(is_in_word);
    let in_thousands = number.split(',').skip(1).all(|group| group.len() == 3);
    is_prose(before, ":=>,-")
        && is_prose(after, ".")
        && (number.is_empty() || (stands_apart && in_thousands))
}
