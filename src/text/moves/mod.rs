//! Reads the moves in a dry run, for one setup, in one pass forwards.
//!
//! `words` turns each line into words of the `vocabulary`. If the line is a row of a table, `table`
//! uses the header to say what its cells are. `spot` turns numbers into squares, and `phrase`
//! shortens what is left. `clause` then matches patterns, and writes each move in the `record`.
//! Words that fit no pattern become a question for the writer, and are never dropped.

mod clause;
mod phrase;
mod record;
mod spot;
mod table;
mod vocabulary;
mod words;

pub use record::{Pick, Question, Record, WordsAt, WrittenMove};

use super::lex::line::{TokenLine, each_line};
use super::lex::plain::{check_length, lines, plain};
use super::lex::token::{only, tally};
use crate::search::Act;
use crate::trace::TraceError;
use crate::{Error, Numbering, Setup};
use clause::Reader;
use spot::Axes;
use table::Header;
use vocabulary::Word;

/// The most moves in a text. The whole search for n=10, with its rejections, has 419,000.
pub const MAX_MOVES: usize = 500_000;

/// The writer's answers to earlier questions: where the words are, and which move they mean. `None`
/// means that they are no move.
pub type Explanations = [(WordsAt, Option<Act>)];

/// Reads the moves in `text`. With `lists_placements`, a square that stands alone is a placement.
pub fn read_moves(
    text: &str,
    setup: &Setup,
    numbering: Numbering,
    explanations: &Explanations,
    lists_placements: bool,
) -> Result<Record, Error> {
    check_length(text)?;
    let files = if numbering == Numbering::Chess { setup.n } else { 0 };
    let mut reader =
        Reader::new(Record::new(setup, explanations), numbering, setup.n, lists_placements);
    let (mut header, mut words) = (Header::default(), Vec::new());
    each_line(&plain(lines(text)), |line| {
        if reader.record.moves.len() > MAX_MOVES {
            return;
        } else if let Some(column) = drawn_queen(line, setup.n) {
            return reader.record.see_drawn_row(line.number, column);
        }
        // A line that comes in parts is too long to be a row of a table.
        let tokens = if words.is_empty() { &line.tokens[..] } else { &[] };
        words.extend(words::words(&line.tokens, files));
        let comment = words.len();
        words.extend((!line.comment.is_empty()).then_some(Word::Comma));
        words.extend(words::words(&line.comment, files));
        if line.is_cut {
            return;
        } else if let Some(new) = Header::read(tokens, &words) {
            header = new;
            reader.record.start_table(line.number);
        } else {
            let (row, is_broken) = header.spell_out(tokens, files).unzip();
            if let Some(row) = row {
                words.splice(..comment, row);
            }
            let axes = Axes { setup, numbering, is_column_first: header.is_column_first };
            let words = table::without_comments(axes.spots(&words));
            if is_broken == Some(true) && words.contains(&Word::Place) {
                reader.record.broken_row.get_or_insert(line.number);
            }
            let is_denial = |it: &Word| {
                matches!(it, Word::No | Word::Not | Word::Nothing | Word::Answer(false))
            };
            reader.record.denials.extend(words.iter().any(is_denial).then_some(line.number));
            reader.read_line(line.number, &phrase::phrases(&words));
        }
        words.clear();
    });
    let record = reader.finish();
    if record.moves.len() > MAX_MOVES {
        return Err(TraceError::TooManyMoves { most: MAX_MOVES }.into());
    }
    Ok(record)
}

/// Returns `None` unless the line draws one row of the board. If it does, the inner value is the
/// column of the row's queen, if the row has one.
fn drawn_queen(line: &TokenLine, n: u8) -> Option<Option<usize>> {
    const SQUARES: &str = "Qq1.-_0xX*";
    let is_drawn = n > 3
        && only(line.text, "Qq1.-_0xX* \t|,[]\"")
        && tally(line.text, SQUARES) == usize::from(n);
    let squares = line.text.chars().filter(|&it| SQUARES.contains(it));
    is_drawn.then(|| squares.into_iter().position(|it| "Qq1".contains(it)))
}
