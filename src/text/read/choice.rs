//! Gives each notation's rows to its reader, and chooses among the drafts that they return.

use super::draft::Draft;
use super::label::{Figure, Statements};
use super::origin::Origin;
use super::table::{Form, MAX_ROW_LENGTH, Table};
use super::{grid, pairs, sort, vector};
use crate::{Account, Hints, Note, Position, Reading, TextError, Written};
use std::ops::Range;

/// All that was found in a text.
pub struct ScannedText {
    pub origin: Origin,
    pub statements: Statements,
    /// The draft or error of each notation that has rows. If the text has a typo, its error comes
    /// first.
    pub drafts: Vec<Result<Draft, TextError>>,
    /// The lines that hold a row, in order.
    pub row_lines: Vec<u32>,
    /// The lines from the first row to the last.
    lines: Range<u32>,
    /// The size of an empty list.
    n: Option<u8>,
    notes: Vec<Note>,
}

impl ScannedText {
    /// Runs the reader of each notation. If the text holds source code or a crash report, only
    /// drafts that are plainly boards are kept.
    pub fn new(table: Table, origin: Origin, hints: Hints, empty_n: Option<u8>) -> Self {
        let (Table { mut rows, mut statements, typo, .. }, is_mixed) = (table, origin.is_mixed());
        if is_mixed {
            rows.retain(|row| row.width() > 3 || (row.width() == 2 && row.form != Form::Digits));
        }
        let n = hints.n.or(statements.hints.n).or(statements.last_size).or(empty_n);
        let mut size = hints.n.or(n.filter(|_| rows.iter().all(|row| row.width() == 0)));
        let mut drafts = Vec::from_iter(typo.filter(|_| !is_mixed).map(Err));
        let (sorted, notes) = sort::sort(rows, &mut statements, hints);
        let too_long = |line| Err(TextError::RowTooLong { line, most: MAX_ROW_LENGTH });
        drafts.extend(statements.long_column.map(too_long));
        let mut row_lines = Vec::from_iter(sorted.iter().flatten().map(|row| row.line));
        row_lines.sort_unstable();
        row_lines.dedup();
        let lines = row_lines.first().map_or(0, |&first| first)
            ..row_lines.last().map_or(0, |last| last + 1);
        let readers = [grid::read, vector::read, pairs::read_pairs, pairs::read_chess];
        for (rows, reader) in sorted.into_iter().zip(readers).filter(|(rows, _)| !rows.is_empty()) {
            let reading = reader(rows, &statements, Hints { n: size, ..hints });
            if !is_mixed || reading.as_ref().is_ok_and(|it| is_plainly_boards(it, &origin)) {
                size = size.or(reading.as_ref().ok().map(|draft| draft.boards[0].n));
                drafts.push(reading);
            }
        }
        Self { origin, statements, drafts, row_lines, lines, n, notes }
    }

    /// Whether the text's brackets enclose its `boards` boards as one list. A single board needs
    /// one more pair, because its own rows are a list already.
    pub fn is_list_of(&self, boards: usize) -> bool {
        self.statements.lists > u32::from(boards < 2)
    }

    /// The stated total, or else a number that stands alone before or after all boards.
    pub fn closing_count(&self) -> Option<u64> {
        self.statements.total.or(self.figures_apart().rfind(|it| it.is_plain)).map(|it| it.value)
    }

    /// The numbers that stand before the first row or after the last, and a total beside the rows.
    pub fn figures_apart(&self) -> impl DoubleEndedIterator<Item = Figure> {
        let Statements { figures, total, is_total_beside_boards, .. } = &self.statements;
        let apart = figures.iter().copied().filter(|figure| !self.lines.contains(&figure.line));
        apart.chain(total.filter(|_| *is_total_beside_boards))
    }

    /// The text's only row, if that is one number.
    pub fn lone_number(&self) -> Option<u64> {
        let is_all = |figure: &&Figure| self.lines == (figure.line..figure.line + 1);
        self.statements.figures.iter().find(is_all).map(|figure| figure.value)
    }

    /// The one list of boards that the text gives.
    pub fn choose(&mut self) -> Result<Reading, TextError> {
        let drafts = self.drafts.drain(..).collect::<Result<Vec<_>, _>>()?;
        let chosen = drafts.into_iter().map(Ok).reduce(|a, b| either(a?, b?)).transpose()?;
        // A 0 or a 1 among other numbers is not the board of one square.
        let is_among = self.statements.doubtful.is_some() && self.n != Some(1);
        let is_stray =
            |it: &Draft| is_among && it.first.form == Form::Digits && it.first.width() == 1;
        let (written, boards, mut notes, assumed) = match chosen.filter(|it| !is_stray(it)) {
            Some(Draft { written, boards, mut notes, assumed, .. }) => {
                let mistyped = self.statements.near_vectors.get(&boards[0].n.into());
                if let Some(&line) =
                    mistyped.filter(|_| written == Written::Vector && !self.origin.is_mixed())
                {
                    return Err(TextError::UnknownEntry { line });
                }
                notes.append(&mut self.notes);
                let line = self.origin.report.start;
                notes.extend(self.origin.crash.is_some().then_some(Note::Crashed { line }));
                let skipped_data = self.statements.doubtful.map(|line| Note::SkippedData { line });
                notes.extend(skipped_data.or(self.statements.skipped.then_some(Note::Skipped)));
                (Some(written), boards, notes, assumed)
            }
            None => match (self.origin.language, &self.origin.crash) {
                (Some(language), _) => return Err(TextError::Program { language }),
                (_, Some(crash)) => return Err(TextError::Crashed(crash.clone())),
                _ if !self.statements.says_none => return Err(TextError::NoBoard),
                _ => (None, Vec::new(), Vec::new(), Hints { n: self.n, ..Hints::default() }),
            },
        };
        let total = self.statements.total.and_then(|total| u32::try_from(total.value).ok());
        let other_total = total.filter(|&total| total as usize != boards.len());
        notes.extend(other_total.map(|total| Note::OtherTotal { total, boards: boards.len() }));
        let n = boards.first().map(|board| board.n).or(self.n).unwrap_or(0);
        let account = Account { written, boards: boards.len(), n, notes };
        Ok(Reading { boards, reading: account.to_string(), account, assumed })
    }
}

/// Whether a draft is surely boards, even among code. A grid of size 4 or more always is. Numbers
/// must fill a board, and in source code they must be a permutation other than `0 1 2 3`.
fn is_plainly_boards(draft: &Draft, origin: &Origin) -> bool {
    let is_whole = |board: &Position| {
        let columns = board.queens.iter().fold(0u32, |seen, queen| seen | 1 << queen.col);
        let is_order = columns.count_ones() == u32::from(board.n);
        let is_mixed_up = board.queens.iter().any(|queen| queen.row != queen.col);
        board.is_full() && (origin.language.is_none() || (is_order && is_mixed_up))
    };
    let is_drawn = matches!(draft.written, Written::Grid | Written::Fen);
    draft.boards[0].n > 3 && (is_drawn || draft.boards.iter().any(is_whole))
}

/// Chooses between the drafts of two notations. They must give the same boards, or one must hold
/// only unfinished boards that are printed before the other's. Anything else is an error.
fn either(mut first: Draft, mut second: Draft) -> Result<Draft, TextError> {
    let leads_to = |work: &Draft, answer: &Draft| {
        work.first.line < answer.first.line
            && !work.boards.iter().any(Position::is_full)
            && answer.boards.iter().all(Position::is_full)
    };
    if first.repeats(&second) {
        first.notes.push(Note::GivenTwice { written: second.written });
    } else if leads_to(&second, &first) {
        first.notes.push(Note::DebugLines { line: second.first.line });
    } else if leads_to(&first, &second) {
        second.notes.push(Note::DebugLines { line: first.first.line });
        return Ok(second);
    } else {
        return Err(TextError::NotationsDiffer {
            line: second.first.line,
            written: second.written,
            boards: second.boards.len(),
            other_line: first.first.line,
            other_written: first.written,
            other_boards: first.boards.len(),
        });
    }
    Ok(first)
}
