//! The English sentences that say how a text was read and why a board is invalid, for the crate and
//! the package. The page makes its own sentences from the same data.

use super::account::{Account, GridMark, Note, Written};
use super::answer::InvalidCause;
use super::hints::Star;
use crate::{By, Line};
use std::fmt::{Display, Formatter, Result};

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
