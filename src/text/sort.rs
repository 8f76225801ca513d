//! Sorts rows by notation, once rules, counts, headers and row numbers are out of the way.

use super::piece::{BLANK, BOXED_BLANK, Cell, NOTHING};
use super::table::{Form, MAX_ROW_LENGTH, Row, Table, gap, keep, usual_width};

#[derive(Default)]
pub(super) struct Sorted {
    pub grid: Vec<Row>,
    pub vectors: Vec<Row>,
    pub pairs: Vec<Row>,
    pub chess: Vec<Row>,
    /// Whether headers or numbers around the boards were left out.
    pub numbered: bool,
}

pub(super) fn sort(table: &mut Table, n: Option<u8>) -> Sorted {
    let mut rows = std::mem::take(&mut table.rows);
    let found = rows.len();
    drop_rules(&mut rows, &table.cells);
    if let Some(line) = settle_digits(&mut rows, &mut table.cells, n) {
        table.doubt(line);
    }
    table.skipped |= rows.len() < found;
    // A matrix may have -1 for an empty square.
    let ones = table.cells.iter().filter(|&&cell| cell == Cell::Number(1)).count();
    let is_bit = |cell: &Cell| matches!(cell, Cell::Number(1) | Cell::Mark(NOTHING));
    if ones > 2 && rows.iter().all(|row| row.cells(&table.cells).iter().all(is_bit)) {
        table
            .cells
            .iter_mut()
            .filter(|cell| **cell == Cell::Mark(NOTHING))
            .for_each(|cell| *cell = Cell::Mark(b'.'));
    }
    let cells = &table.cells[..];
    let mut sorted = Sorted { numbered: strip_row_numbers(&mut rows, cells), ..Sorted::default() };

    let has_grid = has_grid(&rows, cells, n);
    let all_pairs = rows.iter().all(|row| row.len == 2);
    if has_grid {
        keep(&mut rows, |row| {
            let is_header = row.form != Form::Chess && row.len > 2 && counts_up(row.cells(cells));
            sorted.numbered |= is_header;
            !is_header
        });
    }
    for row in rows {
        let entries = row.cells(cells);
        let drawn =
            entries.iter().any(|cell| cell.number().is_none() && *cell != Cell::Mark(NOTHING));
        let list = if row.form == Form::Chess {
            &mut sorted.chess
        } else if has_grid && (drawn || (is_sparse(entries) && (row.len != 2 || all_pairs))) {
            &mut sorted.grid
        } else if row.len == 2 && !drawn {
            &mut sorted.pairs
        } else {
            &mut sorted.vectors
        };
        list.push(row);
    }
    sorted.numbered |= strip_indices(&mut sorted.vectors, cells);
    sorted
}

/// The mark of a row that may be only a rule between boards, such as `----`.
pub(super) fn rule_mark(entries: &[Cell]) -> Option<Cell> {
    let first = *entries.first()?;
    let is_rule =
        matches!(first, Cell::Mark(b'-' | b'_' | b'*' | b'#' | b'~' | b'+' | BLANK | BOXED_BLANK));
    (is_rule && entries.iter().all(|&cell| cell == first)).then_some(first)
}

/// A rule is a row of squares only if other rows as wide use its mark.
fn drop_rules(rows: &mut Vec<Row>, cells: &[Cell]) {
    let bit = |row: Row| 1u64 << row.len.min(63);
    let mut widths_by_mark = [0u64; 128];
    let mut only_rules = true;
    for &row in rows.iter() {
        if row.form != Form::Digits && rule_mark(row.cells(cells)).is_none() {
            only_rules = false;
            for cell in row.cells(cells) {
                if let Cell::Mark(mark) = *cell {
                    widths_by_mark[usize::from(mark)] |= bit(row);
                }
            }
        }
    }
    let usual = usual_width(rows);
    let enough = only_rules && rows.iter().filter(|row| row.width() == usual).count() >= usual;
    let alone = rows.len() == 1;
    keep(rows, |row| match rule_mark(row.cells(cells)) {
        Some(Cell::Mark(mark)) => {
            let used = widths_by_mark[usize::from(mark)] & bit(row) != 0;
            used || (enough && row.width() == usual) || (alone && mark == b'_')
        }
        _ => true,
    });
}

/// Decides which numbers that stand alone are rows, and drops the rest as counts. Returns the line
/// of the first that it drops.
fn settle_digits(rows: &mut Vec<Row>, cells: &mut Vec<Cell>, n: Option<u8>) -> Option<u32> {
    let mut dropped = None;
    let mut keep = |rows: &mut Vec<Row>, passes: &mut dyn FnMut(Row) -> bool| {
        keep(rows, |row| {
            let kept = passes(row);
            dropped = dropped.or((!kept).then_some(row.line));
            kept
        });
    };
    let others: Vec<Row> = rows.iter().copied().filter(|row| row.form != Form::Digits).collect();
    let width = usual_width(if others.is_empty() { rows } else { &others });
    if !others.is_empty() {
        keep(rows, &mut |row| row.form != Form::Digits || (row.width() == width && width > 2));
    } else if rows.iter().any(|row| row.len > 3) || (width == 3 && rows.len() > 2) {
        let shortest = if width == 10 { 4 } else { 3 };
        keep(rows, &mut |row| row.len >= shortest);
    } else if rows.len() > 3 && rows[1].gap < gap::BRACKET {
        *rows = join_column(rows, cells);
    } else {
        let is_one = n == Some(1) || (n.is_none() && rows.len() == 1);
        keep(rows, &mut |row| is_one && matches!(row.cells(cells), [Cell::Number(0 | 1)]));
    }
    dropped
}

/// Vectors printed one number a line.
fn join_column(rows: &[Row], cells: &mut Vec<Cell>) -> Vec<Row> {
    let join = |column: &[Row]| {
        let start = cells.len() as u32;
        for row in column {
            let digits = row.cells(cells).iter().filter_map(|cell| cell.number());
            let number =
                digits.fold(0u8, |sum, digit| sum.saturating_mul(10).saturating_add(digit));
            cells.push(Cell::Number(number));
        }
        let len = column.len().min(MAX_ROW_LENGTH) as u16;
        Row { start, len, form: Form::Plain, ..column[0] }
    };
    let usual_gap = rows[1].gap.max(gap::LINE);
    rows.chunk_by(|_, next| next.gap <= usual_gap).map(join).collect()
}

/// Whether numbers could be a row of a matrix: zeros and ones, or zeros and a numbered queen.
fn is_sparse(entries: &[Cell]) -> bool {
    let above = |least| entries.iter().filter(|cell| cell.number() > Some(least)).count();
    let zeros = entries.iter().filter(|&&cell| cell == Cell::Number(0)).count();
    !entries.is_empty()
        && !entries.contains(&Cell::Mark(NOTHING))
        && (above(1) == 0 || (entries.len() > 3 && zeros + 1 == entries.len()))
}

fn counts_up(entries: &[Cell]) -> bool {
    let from = |first| entries.iter().zip(first..=99).all(|(&cell, at)| cell == Cell::Number(at));
    from(0) || from(1)
}

fn has_grid(rows: &[Row], cells: &[Cell], n: Option<u8>) -> bool {
    let (mut sparse, mut zeros_only, mut numbers_only) = (0, true, true);
    for row in rows.iter().filter(|row| row.form != Form::Chess) {
        let entries = row.cells(cells);
        let is_queen = |cell: &Cell| matches!(cell, Cell::Mark(b'q' | b'@'));
        let unnumbered = entries.iter().all(|cell| cell.number().is_none());
        if entries.iter().any(is_queen) || (unnumbered && rows.len() > 1 && is_sparse(entries)) {
            // `_ _ _ _` among vectors is one more vector.
            if !entries.iter().all(|&cell| cell == Cell::Mark(b'_')) {
                return true;
            }
        }
        let all_numbers = entries.iter().all(|cell| cell.number().is_some());
        // In `0 1 _ _` the 0 is a column, since `_` is what is empty.
        sparse +=
            usize::from(is_sparse(entries) && (all_numbers || !entries.contains(&Cell::Number(0))));
        zeros_only &= entries.iter().all(|&cell| cell == Cell::Number(0));
        numbers_only &= all_numbers;
    }
    let width = usual_width(rows);
    let is_flat = width > 8 && width.isqrt().pow(2) == width && n != u8::try_from(width).ok();
    sparse * 2 > rows.len()
        && match width {
            0 | 1 => false,
            2 => sparse == rows.len() && sparse == 2 && n.is_none_or(|n| n == 2),
            _ if is_flat || sparse % width == 0 => true,
            _ if rows.len() == 1 => numbers_only && !zeros_only,
            _ => !zeros_only,
        }
}

/// Takes the numbers off the rows of a grid, on the left, the right or both.
fn strip_row_numbers(rows: &mut [Row], cells: &[Cell]) -> bool {
    let (mut at, mut stripped) = (0, false);
    while at < rows.len() {
        let len = rows[at].len;
        let fits = |&(left, right): &(u16, u16)| {
            let size = usize::from(len.saturating_sub(left + right));
            let Some(board) = rows.get(at..at + size).filter(|_| (3..=32).contains(&size)) else {
                return false;
            };
            let numbered = |first: usize, rising: bool| {
                board.iter().enumerate().all(|(index, row)| {
                    let number = first + if rising { index } else { size - 1 - index };
                    let is_label = |cell: &Cell| *cell == Cell::Number(number as u8);
                    let entries = row.cells(cells);
                    row.len == len
                        && entries[..left.into()].iter().all(is_label)
                        && entries[size + usize::from(left)..].iter().all(is_label)
                        && is_sparse(&entries[left.into()..][..size])
                })
            };
            numbered(0, true) || numbered(1, true) || numbered(0, false) || numbered(1, false)
        };
        let Some((left, right)) = [(1, 1), (1, 0), (0, 1)].into_iter().find(fits) else {
            at += 1;
            continue;
        };
        let size = len - left - right;
        for row in &mut rows[at..][..size.into()] {
            *row = row.part(left, size);
        }
        (at, stripped) = (at + usize::from(size), true);
    }
    stripped
}

/// Takes a running number or a bullet off the front of vectors, and a header off their top.
fn strip_indices(rows: &mut Vec<Row>, cells: &[Cell]) -> bool {
    let has_header = rows.len() > 2
        && match rows[0].cells(cells) {
            [Cell::Mark(b'#'), header @ ..] | header => {
                header.len() + 1 == rows[1].width() && counts_up(header)
            }
        };
    let body = &rows[usize::from(has_header)..];
    let leads = |first: usize| {
        body.iter().enumerate().all(|(index, row)| {
            let number = Cell::Number((first + index).min(255) as u8);
            matches!(row.cells(cells), [lead, _, _, _, _, ..] if *lead == number || *lead == Cell::Mark(b'-') || *lead == Cell::Mark(b'*'))
        })
    };
    let all_orders = |skip: usize| body.iter().all(|row| is_order(&row.cells(cells)[skip..]));
    let is_index = body.len() > 1
        && (leads(0) || leads(1))
        && (has_header || body.len() > body[0].width() || (all_orders(1) && !all_orders(0)));
    if is_index {
        rows.drain(..usize::from(has_header));
        rows.iter_mut().for_each(|row| *row = row.part(1, row.len - 1));
    }
    is_index
}

/// Whether these are the numbers from 0 or from 1, in some order.
pub(super) fn is_order(entries: &[Cell]) -> bool {
    let seen =
        entries.iter().fold(0u64, |seen, cell| seen | 1 << cell.number().unwrap_or(63).min(63));
    let all = (1 << entries.len().min(40)) - 1;
    seen == all || seen == all << 1
}
