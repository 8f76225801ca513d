//! What the board and the methods' pictures draw for one step.
//!
//! A *line* here is what one call fills: a row, or a column in a search by column. In a mask,
//! bit k is the k-th square along that line.

use super::board::{Board, Clash, Marks, Square, bits, clashes, low_bits};
use super::setup::{By, Method, Setup};
use super::{Queens, cost};
use crate::search::{Move, Verdict};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct QueensFacts {
    /// Attacked squares in the lines that have no queen yet.
    pub attacked: Vec<Square>,
    /// With a mistake: the squares of those lines that the faulty test would reject.
    pub refused: Vec<Square>,
    /// Standing queens that attack each other, which only `brute` and mistakes allow.
    pub clashes: Vec<Clash>,
    /// The set indices of `columns` (by column: `rows`), `diag_sum` and `diag_diff`.
    pub arrays: [Vec<u8>; 3],
    /// With `bitmask`: the three masks of a call on the board as it stands.
    pub arguments: Vec<u32>,
    /// What a method that reads the board read to test this step's square, in order and with repeats.
    pub read: Vec<Square>,
    /// The free squares of each line that has no queen yet.
    pub domains: Vec<Domain>,
    /// The same, as the top call saw them when it chose its line.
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
    /// What given queens and blocked squares rule out, if there are any.
    pub barred: Option<u32>,
    /// The candidates that were left when `bit` was taken, `bit` among them.
    pub free: u32,
    pub bit: u32,
    /// After a placement: the three masks, shifted, that the next call receives.
    pub passed: Option<[u32; 3]>,
}

/// Each square's index in the three arrays, in reading order.
pub fn array_indices(setup: &Setup) -> Vec<[u8; 3]> {
    Square::all(setup.n)
        .map(|square| [setup.by.turn(square).col, square.sum(), square.diff(setup.n)])
        .collect()
}

/// The facts after the `last` move, whose call fills `line`.
pub(super) fn facts(queens: &Queens, last: Option<Move>, line: u8) -> QueensFacts {
    let Queens { setup, board, strategy } = queens;

    // The board as the top call sees it between two turns of its loop, and that loop's square.
    let mut at_call = board.clone();
    if let Some(Move::Place(_)) = last {
        at_call.undo();
    }
    let square = last.and_then(Move::choice).map(Square::from);
    let tested = square.filter(|_| !matches!(last, Some(Move::Undo(_))));

    let in_empty_lines = |keep: &dyn Fn(Square) -> bool| {
        let empty = |square: &Square| board.marks().rows >> square.row & 1 == 0;
        Square::all(setup.n).filter(|s| empty(s) && keep(*s)).map(|s| setup.by.turn(s)).collect()
    };
    let read = tested.map(|square| cost::squares_read(setup, &at_call, square));
    let is_empty = at_call.empty_rows().any(|row| row == line);
    QueensFacts {
        attacked: in_empty_lines(&|s| board.marks().attacked(s.row, setup.n) >> s.col & 1 == 1),
        refused: in_empty_lines(&|s| {
            setup.mistake.is_some() && strategy.test(board, s) == Verdict::Unsafe
        }),
        clashes: clashes(&queens.standing()).collect(),
        read: setup.by.turn_all(&read.unwrap_or_default()),
        domains_at_call: domains(&at_call),
        masks: (setup.method == Method::Bitmask && line < setup.n)
            .then(|| masks(setup, &at_call, line, square, tested.is_some())),
        room: is_empty.then(|| at_call.free(line).count_ones()),
        ..held(queens)
    }
}

/// What the methods' own structures hold, without the facts that take a look at every square.
pub(super) fn held(queens: &Queens) -> QueensFacts {
    let Queens { setup, board, strategy } = queens;
    QueensFacts {
        arrays: arrays(strategy.marks(board), setup),
        arguments: mask_arguments(queens),
        domains: domains(board),
        ..QueensFacts::default()
    }
}

pub(super) fn mask_arguments(Queens { setup, board, strategy }: &Queens) -> Vec<u32> {
    match setup.method {
        Method::Bitmask => path_marks(board).across(strategy.line(board), setup.n).into(),
        _ => Vec::new(),
    }
}

/// Given queens are not in the masks: they bar their squares from the start.
fn path_marks(board: &Board) -> Marks {
    board.path().iter().fold(Marks::default(), |marks, &queen| marks.with(queen, board.n()))
}

fn arrays(marks: Marks, setup: &Setup) -> [Vec<u8>; 3] {
    // Transposing negates `row - col`, so the falling diagonals are numbered from the other end.
    let diffs = match setup.by {
        By::Row => marks.diffs,
        By::Column => marks.diffs.reverse_bits() >> (65 - 2 * setup.n),
    };
    [marks.cols.into(), marks.sums, diffs].map(|mask| bits(mask).collect())
}

fn domains(board: &Board) -> Vec<Domain> {
    board.empty_rows().map(|line| Domain { line, free: board.free(line) }).collect()
}

fn masks(setup: &Setup, board: &Board, line: u8, square: Option<Square>, placed: bool) -> Masks {
    let (n, marks) = (board.n(), path_marks(board));
    Masks {
        taken: marks.across(line, n),
        barred: (!setup.is_plain()).then(|| low_bits(n) & !setup.board().free(line)),
        free: board.free(line) & !low_bits(square.map_or(0, |square| square.col)),
        bit: square.map_or(0, |square| 1 << square.col),
        passed: square.filter(|_| placed).map(|queen| marks.with(queen, n).across(line + 1, n)),
    }
}
