//! Finds a line whose words take back the board or the count that it gives, as in "I tried
//! [0, 2, 1, 3], but it failed". Only its writer can say what the answer is.

use crate::marking::MarkedLines;
use crate::text::lex::plain::{lines, plain};

/// Words that say that a board is no solution.
#[rustfmt::skip]
const OF_BOARD: &[&str] = &[
    "not a solution", "not solution", "not a valid", "not valid", "not safe", "not correct",
    "not right", "not work", "not the answer", "invalid", "incorrect", "is wrong", "was wrong",
    "fails", "it failed", "which failed", "] failed", ") failed", "tried [", "tried (",
    "不是", "不对", "不行", "不合法", "失败", "错误",
];
/// Words that deny a number which follows them.
const OF_NUMBER: &[&str] = &["not", "not have", "不是", "没有"];

pub(super) fn denied_line(text: &str, read: &MarkedLines) -> Option<u32> {
    let is_denied = |&(line, number): &(&str, u32)| {
        let has_board = read.board_lines.binary_search(&number).is_ok();
        // A long answer is mostly lines of numbers, which need no search for words.
        let has_words = || line.chars().any(char::is_alphabetic);
        if !(has_board || read.count_line == Some(number)) || !has_words() {
            return false;
        }
        // `plain` drops the apostrophe of "isn't", so such words are written out before it runs.
        let written_out = line.to_ascii_lowercase().replace('’', "'").replace("n't", " not");
        let line = plain(lines(&written_out));
        let before_number = |words: &&str| {
            let starts_number = |it: char| it.is_ascii_digit() || "[(".contains(it);
            line.split(words).skip(1).any(|rest| rest.trim_start().starts_with(starts_number))
        };
        has_board && OF_BOARD.iter().any(|words| line.contains(words))
            || OF_NUMBER.iter().any(before_number)
    };
    lines(text).zip(1..).find(is_denied).map(|(_, number)| number)
}
