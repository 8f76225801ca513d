//! What a method's safety test costs: the cells of its arrays or board that it reads.
//!
//! The engine itself tests with bit masks. The reads counted here are those of the displayed
//! program, `www/problems/queens/programs/queens.py`, in the same position.

use super::Queens;
use super::board::{Board, Square, low_bits};
use super::error::{Limited, QueensError, Refuser, limit};
use super::setup::MAX_SLOW_N;
use crate::search::{LongCall, Move, Search};
use crate::{Counts, Error, Method, Options, Setup};

/// The order in which `scan` looks along a queen's lines, as steps down and to the right.
const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// How many squares lie between `from` and the edge of the board.
fn ray_length(from: Square, (down, right): (i8, i8), n: u8) -> u8 {
    let room = |at, step| match step {
        0 => n,
        1 => n - 1 - at,
        _ => at,
    };
    room(from.row, down).min(room(from.col, right))
}

fn ray(from: Square, (down, right): (i8, i8), n: u8) -> impl Iterator<Item = Square> {
    (1..=ray_length(from, (down, right), n) as i8).map(move |far| {
        Square::new((from.row as i8 + down * far) as u8, (from.col as i8 + right * far) as u8)
    })
}

/// The squares that the test of `slope` or `scan` reads, in order and with repeats, when `square`
/// is tried on a `board` that does not hold it yet. Other methods read no squares.
pub(crate) fn squares_read(setup: &Setup, board: &Board, square: Square) -> Vec<Square> {
    let (method, mut read) = (setup.method, Vec::new());
    if !matches!(method, Method::Slope | Method::Scan) || board.is_blocked(square) {
        return read;
    }
    let holds_queen = |at| at == square || board.queens().contains(&at);
    for at in Square::all(board.n()) {
        if method == Method::Scan {
            read.push(at);
            for direction in DIRECTIONS.into_iter().filter(|_| holds_queen(at)) {
                for seen in ray(at, direction, board.n()) {
                    read.push(seen);
                    if holds_queen(seen) {
                        return read;
                    }
                }
            }
        } else if board.queens().contains(&at) {
            read.push(at);
            if at.line_to(square).is_some() {
                return read;
            }
        }
    }
    read
}

/// The first of `queens` to attack `square`.
fn first_attacker(queens: &[Square], square: Square) -> Option<usize> {
    queens.iter().position(|queen| queen.line_to(square).is_some())
}

/// How many squares `scan` reads for a `square` in the row below `queens`, without visiting them.
fn scan_reads(queens: &[Square], square: Square, n: u8) -> u32 {
    let rays = |queen, directions: &[(i8, i8)]| -> u32 {
        directions.iter().map(|&direction| u32::from(ray_length(queen, direction, n))).sum()
    };
    let all_rays =
        |queens: &[Square]| -> u32 { queens.iter().map(|&q| rays(q, &DIRECTIONS)).sum() };
    let Some(index) = first_attacker(queens, square) else {
        return u32::from(n).pow(2) + all_rays(queens) + all_rays(&[square]);
    };
    let queen = queens[index];
    let scanned = u32::from(queen.row) * u32::from(n) + u32::from(queen.col) + 1;
    // The last three directions lead down: to the left, straight, and to the right.
    let empty_rays = &DIRECTIONS[..(6 + square.col.cmp(&queen.col) as i8) as usize];
    scanned
        + all_rays(&queens[..index])
        + rays(queen, empty_rays)
        + u32::from(square.row - queen.row)
}

/// The cells that `free_squares(row)` reads: `or` goes on to the next array only after a false.
fn row_reads(board: &Board, row: u8) -> u32 {
    let [cols, sums, _] = board.marks().across(row, board.n());
    let open = low_bits(board.n()) & !cols;
    u32::from(board.n()) + open.count_ones() + (open & !sums).count_ones()
}

/// The cells that a call on `board` reads to choose its candidates.
fn call_reads(method: Method, board: &Board) -> u32 {
    match method {
        _ if board.is_full() => 0,
        Method::Permutation => board.n().into(),
        Method::Mrv => board.empty_rows().map(|row| row_reads(board, row)).sum(),
        Method::Forward => {
            let mut reads = 0;
            for row in board.empty_rows() {
                reads += row_reads(board, row);
                if board.free(row) == 0 {
                    return reads;
                }
            }
            // The loop asks for its own row again.
            reads + row_reads(board, board.queens().len() as u8)
        }
        _ => 0,
    }
}

/// The cells that the test of `square` read. If it was `safe`, the `board` now holds it.
fn test_reads(method: Method, board: &Board, square: Square, safe: bool) -> u32 {
    let above = &board.queens()[..board.queens().len() - usize::from(safe)];
    let column_is_free = safe || board.marks().cols >> square.col & 1 == 0;
    let diagonals = if safe || board.marks().sums >> square.sum() & 1 == 0 { 2 } else { 1 };
    match method {
        Method::Arrays if column_is_free => 1 + diagonals,
        Method::Arrays => 1,
        Method::Permutation => diagonals,
        Method::Slope => first_attacker(above, square).map_or(above.len(), |row| row + 1) as u32,
        Method::Scan => scan_reads(above, square, board.n()),
        Method::Bitmask | Method::Forward | Method::Mrv | Method::Brute => 0,
    }
}

/// The cells that `brute` reads on a full board: each queen, then those above her, up to a clash.
fn full_board_reads(queens: &[Square]) -> u32 {
    let mut reads = 0;
    for (row, &queen) in queens.iter().enumerate() {
        match first_attacker(&queens[..row], queen) {
            Some(attacker) => return (reads + 1 + attacker + 1) as u32,
            None => reads += 1 + row,
        }
    }
    reads as u32
}

/// The nodes on each level of the two trees that nothing prunes, from the root down.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Unpruned {
    /// Any column in each row.
    pub boards: Vec<f64>,
    /// Any unused column in each row.
    pub permutations: Vec<f64>,
}

/// These trees are too large to run, so their sizes come from formulas: exact up to n=13.
pub fn unpruned(setup: &Setup) -> Unpruned {
    let n = setup.n;
    let levels = |children: &dyn Fn(u8) -> u8| {
        let nodes = |level| (0..level).map(|depth| f64::from(children(depth))).product();
        (0..=n).map(nodes).collect()
    };
    Unpruned { boards: levels(&|_| n), permutations: levels(&|depth| n - depth) }
}

/// How many queens `arrays` places in the search that `setup` describes, to set against `brute`.
pub fn placed_with_pruning(setup: &Setup) -> Result<u64, Error> {
    limit(setup.n, MAX_SLOW_N, Limited::Brute)?;
    let pruned = Options { method: Method::Arrays, ..Options::clone(setup) }.validate()?;
    Ok(Queens::timeline(&pruned).totals(LongCall::Total)?.placed)
}

/// What a [`Survey`] has counted so far.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SurveyResult {
    /// The events, by kind.
    pub counts: Counts,
    /// Squares placed or rejected. It is 0 for `brute`, which tests boards.
    pub tested: u64,
    /// Reads of the arrays or the board that the method's program makes to choose and test squares.
    pub cells_read: u64,
    /// The root, then the queens placed at each depth from 1 to n.
    pub levels: Vec<u64>,
    /// An estimate of the share of the tree that lies behind, from 0 to 1. It is 1 at the end.
    pub progress: f64,
}

/// Runs a search and counts the work that it does.
///
/// ```
/// use queenstep::{Setup, internals::cost::Survey};
/// let mut survey = Survey::new(&Setup::new(4)?)?;
/// assert!(survey.run(|| false));
/// assert_eq!(survey.result().levels, [1, 4, 6, 4, 2]);
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    search: Search<Queens>,
    method: Method,
    cells_read: u64,
    levels: Vec<u64>,
}

impl Survey {
    /// Reading the clock costs more than a step.
    const STEPS_BETWEEN_PAUSES: u32 = 4096;

    /// A survey at step 0. It refuses a mistake, given queens and blocked squares.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        setup.refuse_mistake(Refuser::Survey)?;
        if !setup.is_plain() {
            return Err(QueensError::SurveyNeedsEmptyBoard.into());
        }
        let search = Queens::search(setup);
        let cells_read = call_reads(setup.method, &search.problem.board).into();
        let levels = (0..=setup.n).map(|depth| u64::from(depth == 0)).collect();
        Ok(Self { search, method: setup.method, cells_read, levels })
    }

    /// Goes on until the search ends, and returns true, or until `pause` returns true.
    pub fn run(&mut self, mut pause: impl FnMut() -> bool) -> bool {
        loop {
            for _ in 0..Self::STEPS_BETWEEN_PAUSES {
                let Some(made) = self.search.advance() else { return true };
                self.count(made);
            }
            if pause() {
                return false;
            }
        }
    }

    fn count(&mut self, made: Move) {
        let (method, board) = (self.method, &self.search.problem.board);
        self.cells_read += u64::from(match made {
            Move::Place(square) => {
                self.levels[board.queens().len()] += 1;
                test_reads(method, board, square.into(), true) + call_reads(method, board)
            }
            Move::Reject(square) => test_reads(method, board, square.into(), false),
            Move::End(_) if method == Method::Brute => full_board_reads(board.queens()),
            _ => 0,
        });
    }

    /// The figures so far.
    pub fn result(&self) -> SurveyResult {
        let (board, counts) = (&self.search.problem.board, self.search.counts());
        let mut cells_read = self.cells_read;
        if self.method == Method::Permutation {
            // A call was charged for its whole loop, but those on the stack stopped at their queen.
            let unread = board.queens().iter().map(|queen| u64::from(board.n() - 1 - queen.col));
            cells_read -= unread.sum::<u64>();
        }
        let tested = if self.method == Method::Brute { 0 } else { counts.placed + counts.rejected };
        let (levels, progress) = (self.levels.clone(), self.search.share_done());
        SurveyResult { counts, tested, cells_read, levels, progress }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{By, Stop};

    /// tests/unit/listings-queens.test.js holds the same file to the Python program.
    #[test]
    fn squares_read_are_those_that_the_program_reads() {
        let fixture = include_str!("../../tests/fixtures/squares-read.json");
        let fixture: serde_json::Value = serde_json::from_str(fixture).unwrap();
        for method in [Method::Slope, Method::Scan] {
            let (given, blocked) = (vec![Square::new(1, 3)], vec![Square::new(0, 0)]);
            let (by, stop) = (By::Column, Stop::First);
            let options = Options { method, by, stop, given, blocked, ..Options::new(5) };
            let mut search = Queens::search(&options.validate().unwrap());
            let (mut before, mut tests) = (search.problem.board.clone(), Vec::new());
            while let Some(made) = search.advance() {
                if let Move::Place(square) | Move::Reject(square) = made {
                    let read =
                        by.turn_all(&squares_read(&search.problem.setup, &before, square.into()));
                    let read: Vec<_> = read.iter().map(|s| format!("{}{}", s.row, s.col)).collect();
                    tests.push(read.join(" "));
                }
                before = search.problem.board.clone();
            }
            assert_eq!(serde_json::json!(tests), fixture[method.to_string()], "{method}");
        }
    }
}
