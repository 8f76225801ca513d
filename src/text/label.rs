//! What a line without a board says, and whether it may be a board after all.

use super::clean::{only, tally};
use super::piece::{DIGITS, among, is_boundary};

/// Words that show a total to be of something other than the boards.
const OTHER_TOTALS: &str = "steps nodes calls time placed backtracks unique fundamental";

#[derive(Default)]
pub(super) struct Label {
    /// The number of solutions that it states.
    pub total: Option<u32>,
    /// Whether it holds numbers or queens that its words do not explain.
    pub doubtful: bool,
}

/// The value of `14,200`, or of `92.` at the end of a sentence.
fn amount(word: &[u8]) -> Option<u32> {
    let word = word.strip_suffix(b".").unwrap_or(word);
    let digits = word.iter().filter(|byte| byte.is_ascii_digit());
    (only(word, "0123456789,") && (1..10).contains(&tally(word, DIGITS)))
        .then(|| digits.fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0')))
}

pub(super) fn read_label(line: &[u8]) -> Label {
    let words = line.split(|&byte| byte != b',' && is_boundary(byte));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let (mut label, mut previous) = (Label::default(), &b""[..]);
    let (mut unexplained, mut announced, mut of_others) = (0, false, false);
    while let Some(word) = words.next() {
        let next = words.peek().copied();
        let is_before = |known| next.is_some_and(|next| among(next, known));
        announced |= among(word, "solutions total count");
        of_others |= among(word, OTHER_TOTALS);
        let is_last = announced && !of_others && unexplained == 0 && next.is_none();
        if tally(word, DIGITS) == 0 {
            label.doubtful |= tally(word, "Qq") > 0 && tally(word, "Qq._") * 2 > word.len();
        } else if among(previous, "n solution board from row col column") || is_before("queens") {
            label.doubtful |= amount(word.strip_prefix(b"#").unwrap_or(word)).is_none();
        } else if amount(word).is_some()
            && (is_last || is_before("solutions solutions. solutions,"))
        {
            label.total = amount(word);
        } else {
            unexplained += 1;
        }
        previous = word;
    }
    label.doubtful |= unexplained > 0;
    label
}
