//! Boards that list their queens: vectors, pairs and chess squares.

use super::piece::{Cell, NOTHING};
use super::sort::is_order;
use super::table::{Row, Table, all_as_wide, gap, usual_width};
use super::{Draft, Hints, Note, Position, TextError, Unit, Written};
use crate::{By, MAX_N, Square};

fn numbers<'a>(rows: &'a [Row], table: &'a Table) -> impl Iterator<Item = u8> + 'a {
    rows.iter().flat_map(|row| row.cells(&table.cells)).filter_map(|cell| cell.number())
}

/// Settles the number of the first row and column. `top` is the last one if that is 1.
fn base(rows: &[Row], table: &Table, hints: Hints, top: usize, draft: &mut Draft) -> u8 {
    let holds = |wanted: usize| numbers(rows, table).any(|number| usize::from(number) == wanted);
    let shown = if holds(0) { Some(0) } else { holds(top).then_some(1) };
    let known = hints.base.or(shown).or(table.stated.base);
    let base = known.unwrap_or(0);
    draft.assumed.base = Some(base);
    draft.note(if known.is_some() { Note::Base { base } } else { Note::BaseAssumed });
    base
}

fn by(table: &Table, hints: Hints, draft: &mut Draft, note: fn(By) -> Note) -> By {
    let by = hints.by.or(table.stated.by).unwrap_or(By::Row);
    draft.assumed.by = Some(by);
    draft.note(note(by));
    by
}

fn index(number: u8, base: u8, n: u8, line: u32) -> Result<u8, TextError> {
    number.checked_sub(base).filter(|&index| index < n).ok_or_else(|| {
        let last = n - 1 + base;
        match number {
            u8::MAX => TextError::NumberOutOfRange { line, n, base, last },
            _ => TextError::NumberOffBoard { line, number, n, base, last },
        }
    })
}

fn size(n: usize, line: u32) -> Result<u8, TextError> {
    match u8::try_from(n) {
        Ok(0) => Err(TextError::EmptyBoards { line }),
        Ok(n @ ..=MAX_N) => Ok(n),
        _ => Err(TextError::BoardTooLarge { line, n, most: MAX_N }),
    }
}

/// Drops the unused slot 0 of an array that counts from 1, and cuts up vectors that run together.
fn tidy(rows: &[Row], table: &Table, n: Option<u8>, draft: &mut Draft) -> Vec<Row> {
    let width = rows[0].width();
    let is_padded = |row: &Row| match row.cells(&table.cells) {
        [Cell::Number(0) | Cell::Mark(NOTHING), rest @ ..] => {
            row.width() == width && rest.iter().all(|cell| cell.number() > Some(0))
        }
        _ => false,
    };
    if rows.iter().all(is_padded) {
        // Without a size, these are just as well the solutions that start in a corner.
        if n.map(usize::from) == Some(width - 1) {
            draft.note(Note::UnusedSlot);
            return rows.iter().map(|row| row.part(1, row.len - 1)).collect();
        } else if rows.len() > 1 && n.is_none() {
            draft.note(Note::MaybeUnusedSlot { n: width - 1 });
        }
    }
    if let [row] = rows {
        let entries = row.cells(&table.cells);
        let fits = |&n: &u16| row.len > n && n > 3 && row.len.is_multiple_of(n);
        let is_likely = |n: &u16| fits(n) && entries.chunks((*n).into()).all(is_order);
        let size =
            n.map_or_else(|| (1..=MAX_N.into()).find(is_likely), |n| Some(n.into()).filter(fits));
        if let Some(n) = size {
            draft.note(Note::RunOn { n: n.into() });
            return (0..row.len / n).map(|board| row.part(board * n, n)).collect();
        }
    }
    rows.to_vec()
}

pub(super) fn vectors(rows: &[Row], table: &Table, hints: Hints) -> Result<Draft, TextError> {
    let mut draft = Draft::new(Written::Vector);
    let rows = &tidy(rows, table, hints.n.or(table.stated.n), &mut draft)[..];
    let filled: Vec<Row> = rows.iter().copied().filter(|row| row.len > 0).collect();
    let width = if filled.is_empty() { 0 } else { usual_width(&filled) };
    let outgrown = width == 0 || numbers(rows, table).any(|number| usize::from(number) > width);
    let told = hints.n.or(table.stated.n.filter(|&n| outgrown && usize::from(n) > width));
    if told.is_none() {
        all_as_wide(&filled, width, Unit::Numbers)?;
    }
    let n = size(told.map_or(width, usize::from), rows[0].line)?;
    let by = by(table, hints, &mut draft, |by| Note::VectorOrder { by });
    // Whoever writes -1 for no queen counts from 0.
    let minus_one = rows.iter().any(|row| row.cells(&table.cells).contains(&Cell::Mark(NOTHING)));
    let from_zero = minus_one && numbers(rows, table).all(|number| number < n);
    let hints = Hints { base: hints.base.or(from_zero.then_some(0)), ..hints };
    let base = base(rows, table, hints, n.into(), &mut draft);
    if rows.iter().any(|row| row.len < n.into()) {
        draft.assumed.n = Some(n);
        draft.note(Note::ShortVector);
    }
    for row in rows {
        if row.len > n.into() {
            return Err(TextError::VectorTooLong { line: row.line, length: row.width(), n });
        }
        let mut position = Position::empty(n);
        for (place, cell) in (0..).zip(row.cells(&table.cells)) {
            if let Some(number) = cell.number() {
                position
                    .queens
                    .push(by.turn(Square::new(place, index(number, base, n, row.line)?)));
            }
        }
        draft.add(position)?;
    }
    Ok(draft)
}

/// The queens of each board: a gap wider than the tightest starts the next. But if the first numbers
/// of the whole text fill one board, each once, a blank line between them is only a stray.
fn groups<'a>(rows: &'a [Row], table: &Table) -> impl Iterator<Item = &'a [Row]> {
    let tightest = rows[1..].iter().map(|row| row.gap).min().unwrap_or(0);
    let firsts: Vec<Cell> =
        rows.iter().take(MAX_N.into()).map(|row| row.cells(&table.cells)[0]).collect();
    let is_one = (4..=MAX_N.into()).contains(&rows.len()) && is_order(&firsts);
    rows.chunk_by(move |_, next| {
        next.gap == tightest || (is_one && next.gap / gap::BRACKET == tightest / gap::BRACKET)
    })
}

/// Adds a board for each group, or several where they follow each other with no gap.
fn place(
    rows: &[Row],
    table: &Table,
    n: u8,
    draft: &mut Draft,
    square: impl Fn(u8, u8, u32) -> Result<Square, TextError>,
) -> Result<(), TextError> {
    draft.assumed.n = Some(n);
    for group in groups(rows, table) {
        let each = if group.len() % usize::from(n) == 0 { n.into() } else { group.len() };
        for queens in group.chunks(each) {
            let mut position = Position::empty(n);
            for row in queens {
                let [Cell::Number(first), Cell::Number(second)] = *row.cells(&table.cells) else {
                    return Err(TextError::BadPair { line: row.line });
                };
                let queen = square(first, second, row.line)?;
                if position.queens.contains(&queen) {
                    return Err(TextError::SquareTwice { line: row.line });
                }
                position.queens.push(queen);
            }
            draft.add(position)?;
        }
    }
    Ok(())
}

pub(super) fn pairs(rows: &[Row], table: &Table, hints: Hints) -> Result<Draft, TextError> {
    let mut draft = Draft::new(Written::Pairs);
    let note = |by| Note::PairOrder { by };
    let by = if table.named_pairs { By::Row } else { by(table, hints, &mut draft, note) };
    let most = groups(rows, table).map(<[Row]>::len).max().unwrap_or(0);
    let highest = usize::from(numbers(rows, table).max().unwrap_or(0));
    let told = hints.n.or(table.stated.n).map(usize::from);
    let full = if most % highest.max(1) == 0 { highest } else { most };
    let base = base(rows, table, hints, told.unwrap_or(full), &mut draft);
    let extent = (highest + 1).saturating_sub(base.into()).max(1);
    let n = told.unwrap_or(match most {
        // Nobody leaves a board below 4 half done.
        _ if most < extent => extent.max(4),
        _ if most < 2 * extent => most,
        _ => extent,
    });
    let n = size(n, rows[0].line)?;
    if told.is_none() {
        draft.note(Note::SizeAssumed);
    }
    place(rows, table, n, &mut draft, |first, second, line| {
        Ok(by.turn(Square::new(index(first, base, n, line)?, index(second, base, n, line)?)))
    })?;
    Ok(draft)
}

pub(super) fn chess(rows: &[Row], table: &Table, hints: Hints) -> Result<Draft, TextError> {
    let mut draft = Draft::new(Written::Chess);
    draft.note(Note::ChessOrigin);
    let reach = |row: &Row| match *row.cells(&table.cells) {
        [Cell::Number(file), Cell::Number(rank)] => usize::from(rank.max(file + 1)),
        _ => 0,
    };
    let extent = rows.iter().map(reach).max().unwrap_or(0);
    let all_full = rows.len() > extent && groups(rows, table).all(|group| group.len() == extent);
    let told = hints.n.or(table.stated.n).map(usize::from);
    let n = size(told.unwrap_or(if all_full { extent } else { extent.max(8) }), rows[0].line)?;
    if told.is_none() {
        draft.note(Note::SizeAssumed);
    }
    place(rows, table, n, &mut draft, |file, rank, line| {
        if file >= n || rank > n {
            return Err(TextError::SquareOffBoard { line, file: char::from(b'a' + file), rank, n });
        }
        Ok(Square::new(n - rank, file))
    })?;
    Ok(draft)
}
