//! Boards with one number for each row, or for each column.

use super::draft::{Draft, all_as_wide, index, numbers, one_size, size};
use super::label::Statements;
use super::table::{Cell, NOTHING, Row, cells, is_order, usual_width};
use crate::{Hints, MAX_N, Note, Square, TextError, Unit, Written, clashes};

/// Drops the unused slot 0 of an array that counts from 1, and cuts up vectors that run together.
fn tidy(rows: &mut Vec<Row>, n: Option<usize>) -> Option<Note> {
    let width = rows[0].width();
    let is_padded = |row: &Row| {
        matches!(row.cells[..], [Cell::Number(0) | NOTHING, ..] if row.width() == width)
            && row.cells[1..].iter().all(|cell| cell.number() > Some(0))
    };
    if rows.iter().all(is_padded) {
        // If the size is unknown, a leading 0 may just as well be a queen in the corner.
        if n == Some(width - 1) {
            rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
            return Some(Note::UnusedSlot);
        } else if rows.len() > 1 && n.is_none() {
            return Some(Note::MaybeUnusedSlot { n: width - 1 });
        }
    }
    let [row] = &rows[..] else { return None };
    let is_meant = |it| n.map_or_else(|| row.cells.chunks(it).all(is_order), |n| n == it);
    let n = (4..=MAX_N.into()).find(|&n| width > n && width.is_multiple_of(n) && is_meant(n))?;
    *rows = row.cells.chunks(n).map(|cells| Row { cells: cells.to_vec(), ..*row }).collect();
    Some(Note::RunOn { n })
}

pub fn read(mut rows: Vec<Row>, statements: &Statements, hints: Hints) -> Result<Draft, TextError> {
    let mut draft = Draft::new(Written::Vector, &rows);
    draft.notes.extend(tidy(&mut rows, hints.n.or(statements.hints.n).map(usize::from)));
    let filled = Vec::from_iter(rows.chunks(1).filter(|it| it[0].width() > 0));
    one_size(&filled, statements, |it| it[0].width(), |it| solves(&it[0].cells))?;
    let width = usual_width(filled.into_iter().flatten());
    let outgrown = width == 0 || numbers(&rows).any(|number| usize::from(number) > width);
    let told = hints.n.or(statements.hints.n.filter(|&n| outgrown && usize::from(n) > width));
    if told.is_none() {
        all_as_wide(&rows, width, Unit::Numbers)?;
    }
    let n = size(told.map_or(width, usize::from), rows[0].line)?;
    let by = draft.by(statements, hints.by, |by| Note::VectorOrder { by });
    // A text that writes -1 for a row without a queen counts from 0.
    let from_zero = cells(&rows).any(|it| it == NOTHING) && numbers(&rows).all(|it| it < n);
    let base = draft.base(&rows, statements, hints.base.or(from_zero.then_some(0)), n.into());
    if rows.iter().any(|row| row.width() < n.into()) {
        draft.assumed.n = Some(n);
        draft.notes.push(Note::ShortVector);
    }
    for row in rows {
        if row.width() > n.into() {
            return Err(TextError::VectorTooLong { line: row.line, length: row.width(), n });
        }
        let queen = |(at, number)| Ok(by.turn(Square::new(at, index(number, base, n, row.line)?)));
        draft.add(n, placed(&row.cells).map(queen).collect::<Result<_, _>>()?, Vec::new())?;
    }
    Ok(draft)
}

/// The numbers of a vector, each with its index.
fn placed(entries: &[Cell]) -> impl Iterator<Item = (u8, u8)> {
    (0..MAX_N).zip(entries).filter_map(|(at, cell)| Some((at, cell.number()?)))
}

/// Whether a vector is a solution of its own length.
fn solves(entries: &[Cell]) -> bool {
    let queens = Vec::from_iter(placed(entries).map(|(row, col)| Square::new(row, col)));
    is_order(entries) && clashes(&queens).next().is_none()
}
