//! Why a text is refused.

use super::account::Written;
use serde::Serialize;
use std::fmt;

/// What the entries of a row are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Unit {
    /// The squares of a grid.
    Squares,
    /// The numbers of a vector.
    Numbers,
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Squares => "squares",
            Self::Numbers => "numbers",
        })
    }
}

/// The language of source code, as far as its lines show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// Python.
    Python,
    /// Java.
    Java,
    /// C.
    C,
    /// C++.
    Cpp,
    /// JavaScript or TypeScript.
    Javascript,
    /// Any other, or one that the lines do not show.
    Other,
}

/// What a text reports of a program that crashed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Crash {
    /// The first 200 characters of the line that names the error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The line of the program, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_line: Option<u32>,
}

impl Crash {
    /// The end of the message about this crash, with as much as the report tells.
    fn place_and_error(&self) -> String {
        let place = self.source_line.map(|line| format!(" at its line {line}"));
        let error = self.error.as_ref().map(|error| format!(": {error}"));
        place.into_iter().chain(error).collect()
    }
}

/// Why a text cannot be read or checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum TextError {
    /// The text has too many characters.
    #[serde(rename = "text-too-long")]
    #[error("text must be at most {} million characters, not {length}", *most as f64 / 1e6)]
    TooLong {
        /// How many it has.
        length: usize,
        /// The limit.
        most: usize,
    },
    /// The text has too many boards.
    #[serde(rename = "text-too-many-boards")]
    #[error("the text holds too much to read; the limit is {most} boards")]
    TooManyBoards {
        /// The limit.
        most: usize,
    },
    /// All boards together have too many queens and blocked squares.
    #[serde(rename = "text-too-many-queens")]
    #[error("the text holds too much to read; the limit is {most} queens and blocked squares")]
    TooManyQueens {
        /// The limit.
        most: usize,
    },
    /// The text has too many rows. A vector, a pair and a chess square are one row each.
    #[serde(rename = "text-too-many-rows")]
    #[error(
        "the text holds too much to read; the limit is {most} rows, vectors, pairs and chess \
         squares"
    )]
    TooManyRows {
        /// The limit.
        most: usize,
    },
    /// All rows together have too many squares and numbers.
    #[serde(rename = "text-too-many-cells")]
    #[error("the text holds too much to read; the limit is {most} squares and numbers")]
    TooManyCells {
        /// The limit.
        most: usize,
    },
    /// Too many words, numbers and marks follow each other with no bracket or line end.
    #[serde(rename = "text-too-many-entries")]
    #[error(
        "the text holds too much to read; the limit is {most} entries in one run, and line \
         {line} passes it"
    )]
    TooManyEntries {
        /// The line of the text, from 1.
        line: u32,
        /// The limit.
        most: usize,
    },
    /// A row is longer than the largest board written as one run of squares.
    #[serde(rename = "text-row-too-long")]
    #[error("line {line} has a row too long for any board; the limit is {most} entries")]
    RowTooLong {
        /// The line of the text, from 1.
        line: u32,
        /// The limit.
        most: usize,
    },
    /// A grid is wider than the largest board.
    #[serde(rename = "text-grid-too-wide")]
    #[error("line {line} has {width} squares; a row has at most {most}")]
    GridTooWide {
        /// The line of the text, from 1.
        line: u32,
        /// How many squares a row has.
        width: usize,
        /// The largest size.
        most: u8,
    },
    /// Numbers or chess squares need more than the largest board.
    #[serde(rename = "text-board-too-large")]
    #[error("line {line} needs a board of size {n}; the largest is {most}")]
    BoardTooLarge {
        /// The line of the text, from 1.
        line: u32,
        /// The size that they need.
        n: usize,
        /// The largest size.
        most: u8,
    },
    /// The boards are too large to compare with all solutions.
    #[serde(rename = "text-list-too-large")]
    #[error("n must be at most {most} for checkAnswer, not {n}")]
    ListTooLarge {
        /// Their size.
        n: u8,
        /// The largest size.
        most: u8,
    },
    /// The hint `n` is out of range.
    #[serde(rename = "text-bad-size")]
    #[error("n must be a whole number from 1 to {most}, not {n}")]
    BadSize {
        /// The hint.
        n: u8,
        /// The largest size.
        most: u8,
    },
    /// A `base` is neither 0 nor 1.
    #[serde(rename = "text-bad-base")]
    #[error("base must be 0 or 1, not {value}")]
    BadBase {
        /// The value, as a programmer would type it.
        value: String,
    },
    /// Nothing in the text is a board.
    #[serde(rename = "text-no-board")]
    #[error(
        "no board found; write rows such as .Q.. on lines of their own, or columns such as \
         2 4 1 3"
    )]
    NoBoard,
    /// The text is source code, and declares no whole board.
    #[serde(rename = "text-program")]
    #[error("this is a program; run it, and give its output")]
    Program {
        /// Its language.
        language: Language,
    },
    /// The text reports a crash, and has no whole board.
    #[serde(rename = "text-crashed")]
    #[error("the program crashed{}", .0.place_and_error())]
    Crashed(Crash),
    /// Whole boards of two sizes follow each other.
    #[serde(rename = "text-two-sizes")]
    #[error(
        "boards of two sizes, {n} and from line {line} on {other_n}; {}",
        if *in_one_list { "results may be kept between calls" } else { "paste one size at a time" }
    )]
    TwoSizes {
        /// Where the second size starts, from 1.
        line: u32,
        /// The first size.
        n: usize,
        /// The second size.
        other_n: usize,
        /// Whether one list holds both, as when results are kept from an earlier call.
        in_one_list: bool,
    },
    /// The list is empty, and nothing gives its size.
    #[serde(rename = "text-empty-list")]
    #[error("the list is empty; give its size as the hint n")]
    EmptyList,
    /// Every board is `[]`, and nothing gives their size.
    #[serde(rename = "text-empty-boards")]
    #[error("line {line} has only empty boards; give their size as the hint n")]
    EmptyBoards {
        /// The line of the text, from 1.
        line: u32,
    },
    /// The program that printed the list left some of it out.
    #[serde(rename = "text-cut-short")]
    #[error("line {line} says that the list was cut short; print all of it")]
    CutShort {
        /// The line of the text, from 1.
        line: u32,
    },
    /// Two notations give different lists.
    #[serde(rename = "text-notations-differ")]
    #[error(
        "line {line} reads as {written} but line {other_line} as {other_written}, and the two \
         lists differ, with {boards} and {other_boards} boards; keep one notation"
    )]
    NotationsDiffer {
        /// Where one list starts.
        line: u32,
        /// Its notation.
        written: Written,
        /// How many boards it has.
        boards: usize,
        /// Where the other list starts.
        other_line: u32,
        /// Its notation.
        other_written: Written,
        /// How many boards it has.
        other_boards: usize,
    },
    /// Boards stand side by side.
    #[serde(rename = "text-side-by-side")]
    #[error("line {line} has rows side by side; put each board below the last")]
    SideBySide {
        /// The line of the text, from 1.
        line: u32,
    },
    /// A row of squares has a character that is no mark.
    #[serde(rename = "text-unknown-mark")]
    #[error("line {line} has an unknown mark; write Q for a queen, . for none")]
    UnknownMark {
        /// The line of the text, from 1.
        line: u32,
    },
    /// A row has an entry that is no number, chess square or mark.
    #[serde(rename = "text-unknown-entry")]
    #[error("line {line} has an entry that is no number, square or known mark")]
    UnknownEntry {
        /// The line of the text, from 1.
        line: u32,
    },
    /// FEN has another chess piece.
    #[serde(rename = "text-not-a-queen")]
    #[error("line {line} has a piece that is not a queen")]
    NotAQueen {
        /// The line of the text, from 1.
        line: u32,
    },
    /// A row that is alone on its line differs in length from the others.
    #[serde(rename = "text-uneven-line")]
    #[error("line {line} has {length} {of}, the others {usual}")]
    UnevenLine {
        /// The line of the text, from 1.
        line: u32,
        /// What the rows hold.
        of: Unit,
        /// How many this row has.
        length: usize,
        /// How many most rows have.
        usual: usize,
    },
    /// One of several rows on a line differs in length from the others.
    #[serde(rename = "text-uneven-entry")]
    #[error("line {line} has {length} {of}, the others {usual}, in entry {entry} of that line")]
    UnevenEntry {
        /// The line of the text, from 1.
        line: u32,
        /// Which row of that line, from 1.
        entry: usize,
        /// What the rows hold.
        of: Unit,
        /// How many this row has.
        length: usize,
        /// How many most rows have.
        usual: usize,
    },
    /// A grid is not as wide as the hint `n`.
    #[serde(rename = "text-width-differs")]
    #[error("line {line} has {width} squares, but the hint n is {n}")]
    WidthDiffers {
        /// The line of the text, from 1.
        line: u32,
        /// How many squares a row has.
        width: usize,
        /// The hint.
        n: u8,
    },
    /// A grid draws only its queens.
    #[serde(rename = "text-no-empty-squares")]
    #[error("line {line} has a queen but no empty squares; draw them as dots")]
    NoEmptySquares {
        /// The line of the text, from 1.
        line: u32,
    },
    /// A grid has too few rows.
    #[serde(rename = "text-not-square")]
    #[error("line {line} starts a board of {height} by {width} squares; a board is square")]
    NotSquare {
        /// The line of the text, from 1.
        line: u32,
        /// How many rows it has.
        height: usize,
        /// How many squares a row has.
        width: usize,
    },
    /// A vector has more numbers than the board has rows.
    #[serde(rename = "text-vector-too-long")]
    #[error("line {line} has {length} numbers, but n is {n}")]
    VectorTooLong {
        /// The line of the text, from 1.
        line: u32,
        /// How many it has.
        length: usize,
        /// The board's size.
        n: u8,
    },
    /// A number is no row or column of the board.
    #[serde(rename = "text-number-off-board")]
    #[error(
        "line {line} has {number} where a board of size {n} has only {base} to {last}; check \
         the hints n and base"
    )]
    NumberOffBoard {
        /// The line of the text, from 1.
        line: u32,
        /// The number.
        number: u8,
        /// The board's size.
        n: u8,
        /// The first number allowed.
        base: u8,
        /// The last number allowed.
        last: u8,
    },
    /// A number is negative or above 254, so its value is not kept.
    #[serde(rename = "text-number-out-of-range")]
    #[error(
        "line {line} has a number where a board of size {n} has only {base} to {last}; check \
         the hints n and base"
    )]
    NumberOutOfRange {
        /// The line of the text, from 1.
        line: u32,
        /// The board's size.
        n: u8,
        /// The first number allowed.
        base: u8,
        /// The last number allowed.
        last: u8,
    },
    /// A chess square is off the board.
    #[serde(rename = "text-square-off-board")]
    #[error("line {line} has {file}{rank}, off a board of size {n}")]
    SquareOffBoard {
        /// The line of the text, from 1.
        line: u32,
        /// Its letter.
        file: char,
        /// Its number.
        rank: u8,
        /// The board's size.
        n: u8,
    },
    /// A pair is not two numbers.
    #[serde(rename = "text-bad-pair")]
    #[error("line {line} has a pair that is not two numbers")]
    BadPair {
        /// The line of the text, from 1.
        line: u32,
    },
    /// A board lists a square twice.
    #[serde(rename = "text-square-twice")]
    #[error("line {line} puts a second queen on the same square")]
    SquareTwice {
        /// The line of the text, from 1.
        line: u32,
    },
}
