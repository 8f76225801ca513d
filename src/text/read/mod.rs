//! Reads boards in whatever notation people and programs use, in one pass forwards.
//!
//! `origin` finds source code and crash reports. `scan` collects the rows of the text in a `table`.
//! `sort` divides them by notation, and `grid`, `vector` and `pairs` each make a draft list of
//! boards from theirs. `choice` then picks among the drafts. Each step takes linear time.

mod choice;
mod draft;
mod grid;
mod label;
mod line_patterns;
mod origin;
mod pairs;
mod phrase;
mod scan;
mod sort;
mod table;
mod total;
mod vector;

pub use choice::ScannedText;
pub use draft::Draft;
pub use label::{Figure, Statements};
pub use origin::origin;

use super::lex::line::each_line;
use super::lex::panel::without_expected;
use super::lex::plain::{check_length, lines, plain};
use crate::{Error, Hints, MAX_N, Reading, TextError};
use scan::Scanner;

/// Reads the boards in a text: lists, grids, matrices, vectors, pairs, chess squares or FEN.
///
/// ```
/// use queenstep::{Hints, Square, read_boards};
/// let read = read_boards("Solution 1: 2 4 1 3", Hints::default())?;
/// assert_eq!(read.boards[0].queens[0], Square::new(0, 1));
/// assert_eq!(read.assumed.base, Some(1));
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn read_boards(text: &str, hints: Hints) -> Result<Reading, Error> {
    Ok(read(text, hints, None)?.choose()?)
}

/// Reads a text as far as one draft for each notation, without choosing among them. `empty_n` is
/// the size of an empty list, if nothing else gives one.
pub fn read(source: &str, hints: Hints, empty_n: Option<u8>) -> Result<ScannedText, TextError> {
    check_length(source)?;
    if let Some(n) = hints.n.filter(|n| !(1..=MAX_N).contains(n)) {
        return Err(TextError::BadSize { n, most: MAX_N });
    }
    if let Some(base @ 2..) = hints.base {
        return Err(TextError::BadBase { value: base.to_string() });
    }
    let mut origin = origin(source);
    // In source code, what looks like a report is one of its strings or comments.
    if origin.language.is_some() {
        (origin.crash, origin.report) = (None, 0..0);
    }
    let own = if origin.language.is_some() { source.into() } else { without_expected(source).0 };
    let unreported = |(line, number)| if origin.report.contains(&number) { "" } else { line };
    let plain = plain(lines(&own).zip(1..).map(unreported));
    let mut ends = plain.lines().filter_map(|it| it.trim_end().strip_suffix(['Q', 'q', 'X', 'x']));
    let has_open_edges = ends.any(|rest| rest.ends_with("| "));
    let [mut body, mut comments] = [(); 2].map(|()| Scanner::new(has_open_edges));
    each_line(&plain, |line| {
        body.read(line, &line.tokens);
        comments.read(line, &line.comment);
    });
    let (mut body, mut comments) = (body.finish(), comments.finish());
    body.statements.skipped |= comments.statements.skipped || !comments.rows.is_empty();
    body.statements.says_none |= hints.n.is_some() && source.trim_ascii().is_empty();
    body.overflow.take().map_or(Ok(()), Err)?;
    let mut text = ScannedText::new(body, origin.clone(), hints, empty_n);
    // Tutorials show a program's output in a comment, so comments count when nothing else does.
    if text.drafts.is_empty() && (origin.is_mixed() || !text.statements.says_none) {
        comments.typo = comments.overflow.take().or(comments.typo);
        comments.statements.hints.n = comments.statements.hints.n.or(text.statements.hints.n);
        let aside = ScannedText::new(comments, origin, hints, empty_n);
        text = if aside.drafts.is_empty() && !aside.statements.says_none { text } else { aside };
        text.statements.skipped |= text.origin.is_mixed();
    }
    Ok(text)
}
