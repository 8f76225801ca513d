//! The English of the crate and the package. The page makes its own sentences from the same data.

use super::account::{Account, GridMark, Note, Written};
use super::answer::InvalidCause;
use super::error::{Crash, TextError, Unit};
use super::hints::Star;
use crate::{By, Line};
use std::fmt::{Display, Formatter, Result};

impl Display for TextError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        const TOO_MUCH: &str = "the text holds too much to read; the limit is";
        const CHECK_HINTS: &str = "check the hints n and base";
        match self {
            Self::TooLong { length, most } => {
                // Printing a float would add its formatter to the page.
                let millions = format!("{}.{:06}", most / 1_000_000, most % 1_000_000);
                let millions = millions.trim_end_matches('0').trim_end_matches('.');
                write!(f, "text must be at most {millions} million characters, not {length}")
            }
            Self::TooManyBoards { most } => write!(f, "{TOO_MUCH} {most} boards"),
            Self::TooManyQueens { most } => {
                write!(f, "{TOO_MUCH} {most} queens and blocked squares")
            }
            Self::TooManyRows { most } => {
                write!(f, "{TOO_MUCH} {most} rows, vectors, pairs and chess squares")
            }
            Self::TooManyCells { most } => write!(f, "{TOO_MUCH} {most} squares and numbers"),
            Self::TooManyEntries { line, most } => {
                write!(f, "{TOO_MUCH} {most} entries in one run, and line {line} passes it")
            }
            Self::RowTooLong { line, most } => write!(
                f,
                "line {line} has a row too long for any board; the limit is {most} entries"
            ),
            Self::GridTooWide { line, width, most } => {
                write!(f, "line {line} has {width} squares; a row has at most {most}")
            }
            Self::BoardTooLarge { line, n, most } => {
                write!(f, "line {line} needs a board of size {n}; the largest is {most}")
            }
            Self::ListTooLarge { n, most } => {
                write!(f, "n must be at most {most} for checkAnswer, not {n}")
            }
            Self::BadSize { n, most } => {
                write!(f, "n must be a whole number from 1 to {most}, not {n}")
            }
            Self::BadBase { value } => write!(f, "base must be 0 or 1, not {value}"),
            Self::NoBoard => f.write_str(
                "no board found; write rows such as .Q.. on lines of their own, or columns such as \
                 2 4 1 3",
            ),
            Self::Program { .. } => f.write_str("this is a program; run it, and give its output"),
            Self::Crashed(Crash { error, source_line }) => {
                f.write_str("the program crashed")?;
                source_line.map_or(Ok(()), |line| write!(f, " at its line {line}"))?;
                error.as_ref().map_or(Ok(()), |error| write!(f, ": {error}"))
            }
            Self::TwoSizes { line, n, other_n, in_one_list } => write!(
                f,
                "boards of two sizes, {n} and from line {line} on {other_n}; {}",
                if *in_one_list {
                    "results may be kept between calls"
                } else {
                    "paste one size at a time"
                }
            ),
            Self::EmptyList => f.write_str("the list is empty; give its size as the hint n"),
            Self::EmptyBoards { line } => {
                write!(f, "line {line} has only empty boards; give their size as the hint n")
            }
            Self::CutShort { line } => {
                write!(f, "line {line} says that the list was cut short; print all of it")
            }
            Self::NotationsDiffer {
                line,
                written,
                boards,
                other_line,
                other_written,
                other_boards,
            } => write!(
                f,
                "line {line} reads as {written} but line {other_line} as {other_written}, and the \
                 two lists differ, with {boards} and {other_boards} boards; keep one notation"
            ),
            Self::SideBySide { line } => {
                write!(f, "line {line} has rows side by side; put each board below the last")
            }
            Self::UnknownMark { line } => {
                write!(f, "line {line} has an unknown mark; write Q for a queen, . for none")
            }
            Self::UnknownEntry { line } => {
                write!(f, "line {line} has an entry that is no number, square or known mark")
            }
            Self::NotAQueen { line } => write!(f, "line {line} has a piece that is not a queen"),
            Self::UnevenLine { line, of, length, usual } => {
                write!(f, "line {line} has {length} {of}, the others {usual}")
            }
            Self::UnevenEntry { line, entry, of, length, usual } => write!(
                f,
                "line {line} has {length} {of}, the others {usual}, in entry {entry} of that line"
            ),
            Self::WidthDiffers { line, width, n } => {
                write!(f, "line {line} has {width} squares, but the hint n is {n}")
            }
            Self::NoEmptySquares { line } => {
                write!(f, "line {line} has a queen but no empty squares; draw them as dots")
            }
            Self::NotSquare { line, height, width } => write!(
                f,
                "line {line} starts a board of {height} by {width} squares; a board is square"
            ),
            Self::VectorTooLong { line, length, n } => {
                write!(f, "line {line} has {length} numbers, but n is {n}")
            }
            Self::NumberOffBoard { line, number, n, base, last } => write!(
                f,
                "line {line} has {number} where a board of size {n} has only {base} to {last}; \
                 {CHECK_HINTS}"
            ),
            Self::NumberOutOfRange { line, n, base, last } => write!(
                f,
                "line {line} has a number where a board of size {n} has only {base} to {last}; \
                 {CHECK_HINTS}"
            ),
            Self::SquareOffBoard { line, file, rank, n } => {
                write!(f, "line {line} has {file}{rank}, off a board of size {n}")
            }
            Self::BadPair { line } => write!(f, "line {line} has a pair that is not two numbers"),
            Self::SquareTwice { line } => {
                write!(f, "line {line} puts a second queen on the same square")
            }
        }
    }
}

impl Display for Unit {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Squares => "squares",
            Self::Numbers => "numbers",
        })
    }
}

impl Display for Account {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let Self { written, boards, n, notes } = self;
        match written {
            None => f.write_str("Read an empty list")?,
            Some(written) if *boards == 1 => {
                write!(f, "Read 1 board of {n}×{n}, written as {written}")?
            }
            Some(written) => {
                write!(f, "Read {boards} boards of {n}×{n}, each written as {written}")?
            }
        }
        for note in notes {
            // The total is a sentence of its own. The other notes are clauses.
            let separator = if matches!(note, Note::OtherTotal { .. }) { '.' } else { ';' };
            write!(f, "{separator} {note}")?;
        }
        f.write_str(".")
    }
}

impl Display for Written {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Grid => "a grid",
            Self::Fen => "FEN",
            Self::Vector => "a vector",
            Self::Pairs => "pairs",
            Self::Chess => "chess squares",
        })
    }
}

impl Display for GridMark {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::One => "1",
            Self::Number => "a number other than 0",
            Self::At => "@ or ●",
            Self::X => "x",
            Self::O => "o",
            Self::Hash => "#",
            Self::Star => "*",
            Self::Filled => "a filled square",
            Self::Plus => "+",
        })
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::ShortRows => f.write_str("short rows end in empty squares"),
            Self::Mark { mark, means: Star::Queen } => write!(f, "{mark} is a queen"),
            Self::Mark { mark, means: Star::Blocked } => write!(f, "{mark} is a blocked square"),
            Self::Mark { mark, means: Star::Empty } => write!(f, "{mark} is an empty square"),
            Self::FlatBoards => f.write_str("each board is one run of squares, row after row"),
            Self::BoardPerLine => f.write_str("each line is one board"),
            Self::UnusedSlot => f.write_str("the first number of each is an unused slot"),
            Self::MaybeUnusedSlot { n } => {
                write!(f, "if the first number of each is an unused slot, n is {n}")
            }
            Self::RunOn { n } => write!(f, "the numbers run on, and each {n} are a board"),
            Self::VectorOrder { by: By::Row } => {
                f.write_str("by row: each number is the column of that row's queen")
            }
            Self::VectorOrder { by: By::Column } => {
                f.write_str("by column: each number is the row of that column's queen")
            }
            Self::PairOrder { by: By::Row } => f.write_str("each is (row, column)"),
            Self::PairOrder { by: By::Column } => f.write_str("each is (column, row)"),
            Self::Base { base } => write!(f, "numbers count from {base}"),
            Self::BaseAssumed => f.write_str("numbers count from 0, though the text would allow 1"),
            Self::ShortVector => f.write_str("a short vector leaves the rest of its board empty"),
            Self::ChessOrigin => f.write_str("a1 is at the bottom left"),
            Self::SizeAssumed => f.write_str("the size is assumed"),
            Self::GivenTwice { written } => {
                write!(f, "each board is also given as {written}, and counts once")
            }
            Self::Numbered => f.write_str("headers and running numbers are left out"),
            Self::DebugLines { line } => {
                write!(f, "lines that show the search at work are left out, from line {line} on")
            }
            Self::Crashed { line } => write!(f, "line {line} reports a crash"),
            Self::Skipped => f.write_str("labels and other text are skipped"),
            Self::SkippedData { line } => write!(
                f,
                "labels and other text are skipped, and line {line} is the first of them with \
                 numbers or queens"
            ),
            Self::OtherTotal { total, boards } => {
                write!(f, "The text states a total of {total}, but lists {boards}")
            }
        }
    }
}

impl Display for InvalidCause {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Clash { queens: [a, b], line } => {
                let line = match line {
                    Line::Row => "row",
                    Line::Column => "column",
                    Line::Sum | Line::Diff => "diagonal",
                };
                write!(f, "the queens on {a} and {b} attack each other along a {line}")
            }
            Self::TooFewQueens { placed: 0, n } => {
                write!(f, "the board has no queens; it needs {n}")
            }
            Self::TooFewQueens { placed, n } => {
                write!(f, "the board has only {placed} of its {n} queens")
            }
        }
    }
}
