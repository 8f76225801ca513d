//! Boards drawn square by square: grids, lists of strings, matrices and FEN.

use super::draft::{Draft, all_as_wide, one_size};
use super::label::Statements;
use super::table::{BLANK, Cell, Form, Row, cells, gap, keep, usual_width};
use crate::{GridMark, Hints, MAX_N, Note, Position, Square, Star, TextError, Unit, Written};

/// Marks that are empty squares wherever they appear.
const EMPTY: &[u8] = b".-_0 |?~";
/// Marks whose meaning depends on the other marks in the text. The one most likely to be a queen
/// comes first.
const OPEN: [(u8, GridMark); 8] = [
    (b'1', GridMark::One),
    (b'@', GridMark::At),
    (b'x', GridMark::X),
    (b'o', GridMark::O),
    (b'#', GridMark::Hash),
    (b'*', GridMark::Star),
    (b'%', GridMark::Filled),
    (b'+', GridMark::Plus),
];

/// The mark that a cell draws. Some programs number their queens.
fn mark(cell: Cell) -> u8 {
    match cell {
        Cell::Number(0) => b'0',
        Cell::Number(_) => b'1',
        Cell::Mark(mark) => mark,
    }
}

pub fn read(mut rows: Vec<Row>, statements: &Statements, hints: Hints) -> Result<Draft, TextError> {
    let written = if rows[0].form == Form::Fen { Written::Fen } else { Written::Grid };
    let (mut draft, line) = (Draft::new(written, &rows), rows[0].line);
    let mut width = even_out(&mut rows, statements, &mut draft)?;
    drop_dividers(&mut rows, width);
    let roles = roles(&rows, width, hints, &mut draft);

    let is_queen = |cell: &&Cell| roles[usize::from(mark(**cell))] == Star::Queen;
    let queens = |row: &Row| row.cells.iter().filter(is_queen).count();
    let side = width.isqrt();
    let is_square = rows.len().is_multiple_of(width);
    let is_grid = is_square && rows.iter().all(|row| queens(row) < 2);
    let is_flat = side * side == width
        && match hints.n {
            Some(n) => usize::from(n) == side && !is_grid,
            None if side < 3 => false,
            None if !is_square && rows.iter().all(|row| queens(row) != 1) => true,
            None => rows.len() == 1 || rows.iter().all(|row| queens(row) == side),
        };
    let height = if is_flat { 1 } else { width };
    if is_flat && width > 1 {
        width = side;
        draft.notes.push(Note::FlatBoards);
    }
    if width > MAX_N.into() {
        return Err(TextError::GridTooWide { line, width, most: MAX_N });
    }
    if let Some(n) = hints.n.filter(|&n| usize::from(n) != width) {
        return Err(TextError::WidthDiffers { line, width, n });
    }
    if width == 1 && rows.len() > 1 && hints.n.is_none() {
        return Err(TextError::NoEmptySquares { line });
    }

    for board in rows.chunks(height) {
        // A board's rows are evenly spaced, so a wider gap ends it early.
        let spacing = |row: &Row| row.gap / gap::PARAGRAPH;
        let tightest = board[1..].iter().map(spacing).min();
        let early = board[1..].iter().position(|row| Some(spacing(row)) != tightest);
        let tall = early.filter(|_| rows.len() != height).map_or(board.len(), |index| index + 1);
        if tall != height {
            return Err(TextError::NotSquare { line: board[0].line, height: tall, width });
        }
        let (mut queens, mut blocked) = (Vec::new(), Vec::new());
        for (down, row) in board.iter().enumerate() {
            for (index, &cell) in row.cells.iter().enumerate() {
                let square = || Square::new((down + index / width) as u8, (index % width) as u8);
                match roles[usize::from(mark(cell))] {
                    Star::Queen => queens.push(square()),
                    Star::Blocked => blocked.push(square()),
                    Star::Empty => {}
                }
            }
        }
        draft.add(width as u8, queens, blocked)?;
    }
    let one_a_line = height > 1
        && rows[0].form != Form::Fen
        && rows.get(height).is_some_and(|next| next.gap < gap::BRACKET && next.line > line)
        && rows[height - 1].line == line;
    if one_a_line {
        if draft.boards.get(..width).is_some_and(reads_better_downwards) {
            return Err(TextError::SideBySide { line });
        }
        draft.notes.push(Note::BoardPerLine);
    }
    Ok(draft)
}

/// Returns the width of the rows, or an error if they differ. If empty squares are drawn as blanks,
/// short rows are allowed.
fn even_out(
    rows: &mut [Row],
    statements: &Statements,
    draft: &mut Draft,
) -> Result<usize, TextError> {
    let blanks = cells(rows).filter(|&cell| cell == BLANK).count();
    let is_drawn = |cell| cell != BLANK && EMPTY.contains(&mark(cell));
    if blanks == 0 || cells(rows).any(is_drawn) {
        let runs = Vec::from_iter(rows.chunk_by(|a, b| a.width() == b.width()));
        one_size(&runs, statements, |run| run[0].width(), |run| run.len() % run[0].width() == 0)?;
        let width = usual_width(&*rows);
        return all_as_wide(rows, width, Unit::Squares).map(|()| width);
    }
    // Editors and spreadsheets drop the blank cells at the end of a line.
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    if rows.iter().any(|row| row.width() < width) {
        draft.notes.push(Note::ShortRows);
    }
    // A separator after each row's last cell leaves a blank column too many.
    let ends_blank = |row: &Row| row.width() < width || row.cells[width - 1] == BLANK;
    let has_spare = rows.len().is_multiple_of(width - 1)
        && (blanks == rows.len() || !rows.len().is_multiple_of(width))
        && rows.iter().all(ends_blank);
    let width = width - usize::from(has_spare);
    rows.iter_mut().for_each(|row| row.cells.truncate(width));
    Ok(width)
}

/// n lines that each hold n rows may be one board to a line, or n boards side by side. Returns true
/// if reading them side by side gives most boards a queen in every column, and gives more such
/// boards than the other reading does.
fn reads_better_downwards(boards: &[Position]) -> bool {
    let n = boards.len();
    let (mut across, mut down) = ([0u32; MAX_N as usize], [0u32; MAX_N as usize]);
    for (index, board) in boards.iter().enumerate() {
        for queen in &board.queens {
            across[index] |= 1 << queen.col;
            down[usize::from(queen.row)] |= 1 << queen.col;
        }
    }
    let full = |all: &[u32]| all.iter().filter(|cols| cols.count_ones() as usize == n).count();
    full(&down) > full(&across).max(n / 2)
}

/// Drops dividing lines such as `----` that look like rows, because they are as wide as the boards
/// and use the same marks. Such a line is dropped only if whole boards lie between the lines, or if
/// it stands above a single board.
fn drop_dividers(rows: &mut Vec<Row>, width: usize) {
    let is_rule = |row: &Row| row.rule_mark().is_some();
    let divides = rows.chunk_by(|a, b| is_rule(a) == is_rule(b)).all(|run| {
        if is_rule(&run[0]) { run.len() < width.min(rows.len()) } else { run.len() % width == 0 }
    });
    if divides {
        keep(rows, |row| !is_rule(row));
    } else if rows.len() == width + 1 && is_rule(&rows[0]) {
        rows.remove(0);
    }
}

/// What each mark stands for.
fn roles(rows: &[Row], width: usize, hints: Hints, draft: &mut Draft) -> [Star; 128] {
    let mut counts = [0; 128];
    cells(rows).for_each(|cell| counts[usize::from(mark(cell))] += 1);
    let count = |mark: u8| counts[usize::from(mark)];
    let hinted = |mark: u8| hints.star.filter(|_| mark == b'*' && count(mark) > 0);
    let has_empty = EMPTY.iter().any(|&mark| count(mark) > 0) || hinted(b'*') == Some(Star::Empty);
    let open = || OPEN.into_iter().filter(|&(mark, _)| count(mark) > 0);
    let unhinted = open().map(|(mark, _)| mark).filter(|&mark| hinted(mark).is_none());
    let background = unhinted.max_by_key(|&mark| count(mark));
    let mut has_queen = count(b'q') > 0 || hinted(b'*') == Some(Star::Queen);

    // A mark is placed like queens if there are as many as there are rows. On a single board, they
    // must also cover every column.
    let placed_like_queens = |wanted: u8| {
        let column = |row: &Row| row.cells.iter().position(|&c| mark(c) == wanted);
        let seen = rows.iter().filter_map(column).fold(0u64, |seen, col| seen | 1 << col.min(63));
        count(wanted) == rows.len() && (rows.len() > width || seen.count_ones() as usize == width)
    };
    let mut roles = [Star::Empty; 128];
    roles[usize::from(b'q')] = Star::Queen;
    for (mark, name) in open() {
        let role = hinted(mark).unwrap_or_else(|| match mark {
            b'1' => Star::Queen,
            _ if !has_empty && background == Some(mark) => Star::Empty,
            b'@' | b'x' | b'o' if !has_queen => Star::Queen,
            _ if !has_queen && placed_like_queens(mark) => Star::Queen,
            b'o' | b'%' | b'+' => Star::Empty,
            _ => Star::Blocked,
        });
        has_queen |= role == Star::Queen;
        roles[usize::from(mark)] = role;
        if mark == b'*' {
            draft.assumed.star = Some(role);
        }
        let is_numbered = mark == b'1' && cells(rows).any(|cell| cell.number() > Some(1));
        let mark = if is_numbered { GridMark::Number } else { name };
        draft.notes.push(Note::Mark { mark, means: role });
    }
    roles
}
