//! What the board and the methods' pictures draw for one step.
//!
//! A *line* here is what one call fills: a row, or a column in a search by column. In a mask, bit k
//! is the k-th square along that line.

use super::board::{Board, Clash, Square, TakenLines, bits, clashes, low_bits};
use super::cost;
use super::method::Strategy;
use super::settings::{By, Method};
use super::setup::Setup;
use crate::search::{Move, Safety};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct QueensFacts {
    /// Attacked squares in the lines that have no queen yet.
    pub attacked: Vec<Square>,
    /// The squares of those lines that the faulty test would reject, if the setup has a mistake.
    pub refused: Vec<Square>,
    /// Standing queens that attack each other, which only `brute` and mistakes allow.
    pub clashes: Vec<Clash>,
    /// The indices that are true in the program's three arrays: `columns` (`rows` in a search by
    /// column), `diag_sum` and `diag_diff`.
    pub arrays: [Vec<u8>; 3],
    /// The three masks that a call on the current board gets, if the method is `bitmask`.
    pub arguments: Vec<u32>,
    /// The squares that the test of this step's square read, in order and with repeats. It is empty
    /// for a method that does not read the board.
    pub read: Vec<Square>,
    /// The free squares of each line that has no queen yet.
    pub domains: Vec<Domain>,
    /// The free squares of each such line, as they were when the top call chose its line.
    pub domains_at_call: Vec<Domain>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub masks: Option<Masks>,
    /// How many free squares the top call's line had when it was chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Domain {
    pub line: u8,
    pub free: u32,
}

/// The variables of the top call of `bitmask`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Masks {
    /// `cols`, `rising` and `falling`.
    pub taken: [u32; 3],
    /// The squares that given queens and blocked squares rule out, if the setup has any.
    pub barred: Option<u32>,
    /// The candidates that were left when `bit` was taken, `bit` among them.
    pub free: u32,
    pub bit: u32,
    /// The three shifted masks that the next call receives, if this step is a placement.
    pub passed: Option<[u32; 3]>,
}

/// Each square's index in the three arrays, in reading order.
pub fn array_indices(setup: &Setup) -> Vec<[u8; 3]> {
    Square::all(setup.n)
        .map(|square| [setup.by.turn(square).col, square.sum(), square.diff(setup.n)])
        .collect()
}

/// The facts after the `last` move, whose call fills `line`.
pub(super) fn facts(
    setup: &Setup,
    board: &Board,
    strategy: &dyn Strategy,
    last: Option<Move>,
    line: u8,
) -> QueensFacts {
    // The board as the top call sees it between two turns of its loop, and that loop's square.
    let mut at_call = board.clone();
    if let Some(Move::Place(_)) = last {
        at_call.undo();
    }
    let square = last.and_then(Move::choice).map(Square::from);
    let tested = square.filter(|_| !matches!(last, Some(Move::Undo(_))));

    let in_empty_lines = |keep: &dyn Fn(Square) -> bool| {
        let empty = |square: &Square| board.taken().rows >> square.row & 1 == 0;
        Square::all(setup.n).filter(|s| empty(s) && keep(*s)).map(|s| setup.by.turn(s)).collect()
    };
    let read = tested.map(|square| cost::squares_read(setup, &at_call, square));
    let is_empty = at_call.empty_rows().any(|row| row == line);
    QueensFacts {
        attacked: in_empty_lines(&|s| board.taken().attacked(s.row, setup.n) >> s.col & 1 == 1),
        refused: in_empty_lines(&|s| {
            setup.mistake.is_some() && strategy.test(board, s) == Safety::Unsafe
        }),
        clashes: clashes(&setup.by.turn_all(board.queens())).collect(),
        read: setup.by.turn_all(&read.unwrap_or_default()),
        domains_at_call: domains(&at_call),
        masks: (setup.method == Method::Bitmask && line < setup.n)
            .then(|| masks(setup, &at_call, line, square, tested.is_some())),
        room: is_empty.then(|| at_call.free(line).count_ones()),
        ..held(setup, board, strategy)
    }
}

/// The contents of the methods' arrays and masks. It leaves out the facts that need a pass over
/// every square, because a dry run asks for many steps at once.
pub(super) fn held(setup: &Setup, board: &Board, strategy: &dyn Strategy) -> QueensFacts {
    QueensFacts {
        arrays: arrays(strategy.taken(board), setup),
        arguments: mask_arguments(setup, board, strategy),
        domains: domains(board),
        ..QueensFacts::default()
    }
}

pub(super) fn mask_arguments(setup: &Setup, board: &Board, strategy: &dyn Strategy) -> Vec<u32> {
    match setup.method {
        Method::Bitmask => taken_by_path(board).across(strategy.line(board), setup.n).into(),
        _ => Vec::new(),
    }
}

/// The lines that the placed queens take. Given queens are left out, because the displayed program
/// keeps them in a separate mask of barred squares.
fn taken_by_path(board: &Board) -> TakenLines {
    board.path().iter().fold(TakenLines::default(), |taken, &queen| taken.with(queen, board.n()))
}

fn arrays(taken: TakenLines, setup: &Setup) -> [Vec<u8>; 3] {
    // Transposing negates `row - col`, so the falling diagonals are numbered from the other end.
    let diffs = match setup.by {
        By::Row => taken.diffs,
        By::Column => taken.diffs.reverse_bits() >> (65 - 2 * setup.n),
    };
    [taken.cols.into(), taken.sums, diffs].map(|mask| bits(mask).collect())
}

fn domains(board: &Board) -> Vec<Domain> {
    board.empty_rows().map(|line| Domain { line, free: board.free(line) }).collect()
}

fn masks(setup: &Setup, board: &Board, line: u8, square: Option<Square>, placed: bool) -> Masks {
    let (n, taken) = (board.n(), taken_by_path(board));
    Masks {
        taken: taken.across(line, n),
        barred: (!setup.is_plain()).then(|| low_bits(n) & !setup.board().free(line)),
        free: board.free(line) & !low_bits(square.map_or(0, |square| square.col)),
        bit: square.map_or(0, |square| 1 << square.col),
        passed: square.filter(|_| placed).map(|queen| taken.with(queen, n).across(line + 1, n)),
    }
}
