//! Sorts rows by notation, after removing dividing lines, counts, headers and row numbers.

use super::label::Statements;
use super::table::{BLANK, Cell, Form, MAX_ROW_LENGTH, NOTHING, Row, gap};
use super::table::{cells, is_order, keep, usual_width};
use crate::{Hints, Note, Setup, count};

/// The rows of grids, vectors, pairs and chess squares, and notes on what was left out.
pub fn sort(
    mut rows: Vec<Row>,
    statements: &mut Statements,
    hints: Hints,
) -> ([Vec<Row>; 4], Vec<Note>) {
    let (mut notes, n) = (Vec::new(), hints.n.or(statements.hints.n));
    let ones = cells(&rows).filter(|&cell| cell == Cell::Number(1)).count();
    let is_numeric = rows.iter().all(|row| all_numbers(row) && row.margins == [false; 2]);
    statements.skipped |= drop_rules(&mut rows);
    if let Some(line) = settle_digits(&mut rows, n, statements) {
        statements.doubt(line);
    }
    // A vector that is printed as it grows shows the search at work, until it is whole.
    let grows = |pair: &&[Row]| pair[1].cells.split_last().is_some_and(|it| it.1 == pair[0].cells);
    if is_numeric && rows.windows(2).filter(grows).count() > 1 {
        let whole = rows.iter().map(Row::width).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.is_working |= row.width() < whole);
    }
    if rows.iter().any(|row| !row.is_working) {
        notes.extend(keep(&mut rows, |row| !row.is_working).map(|line| Note::DebugLines { line }));
    }
    // A matrix may have -1 for an empty square.
    if ones > 2 && cells(&rows).all(|cell| cell == Cell::Number(1) || cell == NOTHING) {
        let all = rows.iter_mut().flat_map(|row| &mut row.cells);
        all.filter(|cell| **cell == NOTHING).for_each(|cell| *cell = Cell::Mark(b'.'));
    }
    let mut numbered = strip_row_numbers(&mut rows);
    let has_grid = has_grid(&rows, n) && !are_equal_vectors(&rows, hints);
    let (all_pairs, width) = (rows.iter().all(|row| row.width() == 2), usual_width(&rows));
    numbered |= has_grid && keep(&mut rows, |it| it.width() < 3 || !counts_up(&it.cells)).is_some();
    let [mut grid, mut vectors, mut pairs, mut chess] = [const { Vec::new() }; 4];
    for mut row in rows {
        let drawn = row.cells.iter().any(|&cell| cell.number().is_none() && cell != NOTHING);
        let sparse = is_sparse(&row.cells);
        // A blank field at the edge of a row is a square, if the row is too short by exactly that
        // much.
        let [before, after] = row.margins.map(usize::from);
        if has_grid && before + row.width() + after == width {
            row.cells.resize(width, BLANK);
            row.cells.rotate_right(before);
        }
        match row.width() {
            _ if row.form == Form::Chess => chess.push(row),
            len if has_grid && (drawn || (sparse && (len != 2 || all_pairs))) => grid.push(row),
            2 if !drawn => pairs.push(row),
            _ => vectors.push(row),
        }
    }
    numbered |= strip_indices(&mut vectors);
    notes.extend(numbered.then_some(Note::Numbered));
    ([grid, vectors, pairs, chess], notes)
}

/// Drops dividing lines such as `----`, and the `...` of a list that goes on. Such a line is kept
/// as a row if other rows of the same width use its mark. Returns whether any was dropped.
fn drop_rules(rows: &mut Vec<Row>) -> bool {
    let bit = |row: &Row| 1u64 << row.width().min(63);
    let is_drawn = |row: &&Row| row.form != Form::Digits && row.rule_mark().is_none();
    let mut widths_by_mark = [0u64; 128];
    for row in rows.iter().filter(is_drawn) {
        for &cell in &row.cells {
            let Cell::Mark(mark) = cell else { continue };
            widths_by_mark[usize::from(mark)] |= bit(row);
        }
    }
    let (usual, alone) = (usual_width(&*rows), rows.len() == 1);
    let enough = !rows.iter().any(|row| is_drawn(&row))
        && rows.iter().filter(|row| row.width() == usual).count() >= usual;
    let dots_are_rare = widths_by_mark[usize::from(b'.')] == 1 << 3
        && rows.iter().any(|row| row.width() != 3 && row.form != Form::Digits);
    let is_row = |row: &Row| match row.rule_mark() {
        Some(mark) => {
            let used = widths_by_mark[usize::from(mark)] & bit(row) != 0;
            used || (enough && row.width() == usual) || (alone && mark == b'_')
        }
        None => !dots_are_rare || row.cells != [Cell::Mark(b'.'); 3],
    };
    keep(rows, is_row).is_some()
}

/// Decides which numbers that stand alone are rows, and drops the rest as counts. Returns the line
/// of the first that it drops.
fn settle_digits(rows: &mut Vec<Row>, n: Option<u8>, statements: &mut Statements) -> Option<u32> {
    let others = || rows.iter().filter(|row| row.form != Form::Digits);
    if others().next().is_some() {
        let width = usual_width(others());
        return keep(rows, |row| row.form != Form::Digits || (row.width() == width && width > 2));
    }
    let width = usual_width(&*rows);
    if rows.iter().any(|row| row.width() > 3) || (width == 3 && rows.len() > 2) {
        keep(rows, |row| row.width() >= if width == 10 { 4 } else { 3 })
    } else if rows.len() > 3 && rows[1].gap < gap::BRACKET {
        *rows = join_column(rows);
        statements.long_column = keep(rows, |row| row.width() <= MAX_ROW_LENGTH);
        None
    } else {
        let is_one = n == Some(1) || (n.is_none() && rows.len() == 1);
        keep(rows, |row| is_one && matches!(row.cells[..], [Cell::Number(0 | 1)]))
    }
}

/// Whether rows of only zeros, or only ones, are vectors and not grids with no gap between them.
/// They are if the caller gives a direction, or if there is one for each solution.
fn are_equal_vectors(rows: &[Row], hints: Hints) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    let Some(&number @ Cell::Number(_)) = first.cells.first() else { return false };
    let solutions = || count(&Setup::new(first.width() as u8).ok()?).ok();
    rows.len() > first.width()
        && rest.iter().all(|row| row.gap == second.gap)
        && cells(rows).all(|cell| cell == number)
        && (hints.by.is_some() || (first.width() < 13 && solutions() == Some(rows.len() as u64)))
}

/// Joins numbers that are printed one to a line into vectors.
fn join_column(rows: &[Row]) -> Vec<Row> {
    let number = |row: &Row| {
        let digits = row.cells.iter().filter_map(|cell| cell.number());
        Cell::Number(digits.fold(0, |sum, digit| sum.saturating_mul(10).saturating_add(digit)))
    };
    let join = |column: &[Row]| {
        let cells = column.iter().map(number).collect();
        Row { cells, form: Form::Plain, margins: [false; 2], ..column[0] }
    };
    let usual_gap = rows[1].gap.max(gap::LINE);
    rows.chunk_by(|_, next| next.gap <= usual_gap).map(join).collect()
}

/// Whether numbers could be a row of a matrix: zeros and ones, or zeros and a numbered queen.
fn is_sparse(entries: &[Cell]) -> bool {
    let is_binary = entries.iter().all(|cell| cell.number() <= Some(1));
    let zeros = entries.iter().filter(|&&cell| cell == Cell::Number(0)).count();
    !entries.is_empty()
        && !entries.contains(&NOTHING)
        && (is_binary || (entries.len() > 3 && zeros + 1 == entries.len()))
}

fn counts_up(entries: &[Cell]) -> bool {
    let from = |first| entries.iter().zip(first..=99).all(|(&cell, at)| cell == Cell::Number(at));
    from(0) || from(1)
}

fn all_numbers(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.number().is_some())
}

fn has_grid(rows: &[Row], n: Option<u8>) -> bool {
    let others = || rows.iter().filter(|row| row.form != Form::Chess);
    let is_drawn = |row: &Row| {
        let has_queen = row.cells.iter().any(|cell| matches!(cell, Cell::Mark(b'q' | b'@')));
        let is_marks = row.cells.iter().all(|it| it.number().is_none()) && is_sparse(&row.cells);
        // `_ _ _ _` among vectors is one more vector.
        has_queen || (is_marks && rows.len() > 1 && row.rule_mark() != Some(b'_'))
    };
    // In `0 1 _ _` the 0 is a column, since `_` is what is empty.
    let may_be_matrix = |row: &&Row| all_numbers(row) || !row.cells.contains(&Cell::Number(0));
    let sparse = others().filter(may_be_matrix).filter(|row| is_sparse(&row.cells)).count();
    let zeros_only = others().flat_map(|row| &row.cells).all(|&cell| cell == Cell::Number(0));
    let width = usual_width(rows);
    let is_flat = width > 8 && width.isqrt().pow(2) == width && n != u8::try_from(width).ok();
    let fits = match width {
        0 | 1 => false,
        2 => sparse == rows.len() && sparse == 2 && n.is_none_or(|n| n == 2),
        _ if is_flat || sparse % width == 0 => true,
        _ => !zeros_only && (rows.len() > 1 || all_numbers(&rows[0])),
    };
    others().any(is_drawn) || (sparse * 2 > rows.len() && fits)
}

/// Takes the numbers off the rows of a grid, on the left, the right or both.
fn strip_row_numbers(rows: &mut [Row]) -> bool {
    let (mut at, mut stripped) = (0, false);
    while let Some(width) = rows.get(at).map(Row::width) {
        let sides = [(1, 2), (1, 1), (0, 1)].map(|(left, all)| (left, width.saturating_sub(all)));
        let found = sides.into_iter().find(|&(left, n)| is_numbered(&rows[at..], left, n));
        if let Some((left, n)) = found {
            rows[at..][..n].iter_mut().for_each(|row| row.cells = row.cells[left..][..n].to_vec());
        }
        (at, stripped) = (at + found.map_or(1, |(_, n)| n), stripped || found.is_some());
    }
    stripped
}

/// Whether the first `n` rows have `n` squares from `left` on, and around those only their number.
fn is_numbered(rows: &[Row], left: usize, n: usize) -> bool {
    let Some(board) = rows.get(..n).filter(|_| (3..=32).contains(&n)) else { return false };
    let fits = |(row, number): (&Row, u8)| {
        let mut around = row.cells[..left].iter().chain(&row.cells[left + n..]);
        around.all(|&it| it == Cell::Number(number)) && is_sparse(&row.cells[left..][..n])
    };
    let from = |at| board.iter().zip(at..).all(fits) || board.iter().rev().zip(at..).all(fits);
    board.iter().all(|row| row.width() == board[0].width()) && (from(0) || from(1))
}

/// Takes a running number or a bullet off the front of vectors, and a header off their top.
fn strip_indices(rows: &mut Vec<Row>) -> bool {
    let has_header = rows.len() > 2 && {
        let header = rows[0].cells.strip_prefix(&[Cell::Mark(b'#')]).unwrap_or(&rows[0].cells);
        header.len() + 1 == rows[1].width() && counts_up(header)
    };
    let body = &rows[usize::from(has_header)..];
    let leads = |(row, index): (&Row, usize)| match row.cells[..] {
        [Cell::Number(number), ..] => usize::from(number) == index.min(255),
        _ => matches!(row.cells[..], [Cell::Mark(b'-' | b'*'), ..]),
    };
    let all_orders = |skip: usize| body.iter().all(|row| is_order(&row.cells[skip..]));
    let is_index = body.len() > 1
        && body.iter().all(|row| row.width() > 4)
        && (0..2).any(|first| body.iter().zip(first..).all(leads))
        && (has_header || body.len() > body[0].width() || (all_orders(1) && !all_orders(0)));
    if is_index {
        rows.drain(..usize::from(has_header));
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    is_index
}
