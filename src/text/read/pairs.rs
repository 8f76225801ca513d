//! Boards that list the squares of their queens: pairs and chess squares.

use super::draft::{Draft, index, numbers, one_size, size};
use super::label::Statements;
use super::table::{Cell, Row, gap, is_order};
use crate::{By, Hints, MAX_N, Note, Square, TextError, Written};

/// Whether the numbers at index `at` of the pairs name each row or column of a board once.
fn fills(rows: &[Row], at: usize) -> bool {
    rows.len() <= MAX_N.into() && is_order(&Vec::from_iter(rows.iter().map(|row| row.cells[at])))
}

/// Groups the squares into boards. A gap wider than the narrowest one starts a new board. But if
/// the first numbers of the whole text name each row of one board once, a blank line among them is
/// ignored.
fn groups(rows: &[Row]) -> Vec<&[Row]> {
    let tightest = rows[1..].iter().map(|row| row.gap).min().unwrap_or(0);
    let is_one = rows.len() > 3 && fills(rows, 0);
    let is_stray = |gap| is_one && gap / gap::BRACKET == tightest / gap::BRACKET;
    rows.chunk_by(|_, next| next.gap == tightest || is_stray(next.gap)).collect()
}

/// Adds a board for each group, or several where they follow each other with no gap.
fn place(
    groups: &[&[Row]],
    n: u8,
    mut draft: Draft,
    square: impl Fn(u8, u8, u32) -> Result<Square, TextError>,
) -> Result<Draft, TextError> {
    draft.assumed.n = Some(n);
    let each = |len: usize| if len.is_multiple_of(n.into()) { n.into() } else { len };
    for board in groups.iter().flat_map(|group| group.chunks(each(group.len()))) {
        let mut queens = Vec::new();
        for &Row { ref cells, line, .. } in board {
            let [Cell::Number(first), Cell::Number(second)] = cells[..] else {
                return Err(TextError::BadPair { line });
            };
            let queen = square(first, second, line)?;
            if queens.contains(&queen) {
                return Err(TextError::SquareTwice { line });
            }
            queens.push(queen);
        }
        draft.add(n, queens, Vec::new())?;
    }
    Ok(draft)
}

pub fn read_pairs(
    rows: Vec<Row>,
    statements: &Statements,
    hints: Hints,
) -> Result<Draft, TextError> {
    let mut beside = rows.iter().flat_map(|row| [row.line - 1, row.line + 1]);
    if let Some(line) = beside.find(|line| statements.half_pairs.binary_search(line).is_ok()) {
        return Err(TextError::BadPair { line });
    }
    let (mut draft, groups) = (Draft::new(Written::Pairs, &rows), groups(&rows));
    one_size(&groups, statements, <[Row]>::len, |it| it.len() > 3 && fills(it, 0) && fills(it, 1))?;
    let note = |by| Note::PairOrder { by };
    let by = if statements.names_pairs { By::Row } else { draft.by(statements, hints.by, note) };
    let most = groups.iter().map(|group| group.len()).max().unwrap_or(0);
    let highest = usize::from(numbers(&rows).max().unwrap_or(0));
    let told = hints.n.or(statements.hints.n).map(usize::from);
    let full = if most % highest.max(1) == 0 { highest } else { most };
    let base = draft.base(&rows, statements, hints.base, told.unwrap_or(full));
    let extent = (highest + 1).saturating_sub(base.into()).max(1);
    let n = told.unwrap_or(match most {
        // A board with too few queens is taken to be at least of size 4, because smaller ones are
        // not set as exercises.
        _ if most < extent => extent.max(4),
        _ if most < 2 * extent => most,
        _ => extent,
    });
    let n = size(n, rows[0].line)?;
    draft.notes.extend(told.is_none().then_some(Note::SizeAssumed));
    place(&groups, n, draft, |first, second, line| {
        Ok(by.turn(Square::new(index(first, base, n, line)?, index(second, base, n, line)?)))
    })
}

pub fn read_chess(
    rows: Vec<Row>,
    statements: &Statements,
    hints: Hints,
) -> Result<Draft, TextError> {
    let (mut draft, groups) = (Draft::new(Written::Chess, &rows), groups(&rows));
    draft.notes.push(Note::ChessOrigin);
    let extent = usize::from(numbers(&rows).max().unwrap_or(0));
    let all_full = rows.len() > extent && groups.iter().all(|group| group.len() == extent);
    let told = hints.n.or(statements.hints.n).map(usize::from);
    let n = size(told.unwrap_or(if all_full { extent } else { extent.max(8) }), rows[0].line)?;
    draft.notes.extend(told.is_none().then_some(Note::SizeAssumed));
    place(&groups, n, draft, |file, rank, line| {
        let off = TextError::SquareOffBoard { line, file: char::from(b'a' + file - 1), rank, n };
        if file.max(rank) > n { Err(off) } else { Ok(Square::new(n - rank, file - 1)) }
    })
}
