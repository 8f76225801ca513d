//! All that the Watch view draws for one step, beyond the tree.
//!
//! A *line* here is what one call fills: a row, or a column in a search by column. In a mask,
//! bit k is the k-th square along that line.

use crate::board::{Board, Clash, Marks, Square, bits, clashes, low_bits};
use crate::frame::Frame;
use crate::method::Verdict;
use crate::search::Move;
use crate::setup::{By, Method, Setup};
use crate::timeline::{Cursor, Goal, Timeline, Travel};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub frame: Frame,
    /// The call stack, outermost first.
    pub calls: Vec<Call>,
    /// Attacked squares in the lines that have no queen yet.
    pub attacked: Vec<Square>,
    /// With a mistake: the squares of those lines that the faulty test would reject.
    pub refused: Vec<Square>,
    /// Standing queens that attack each other, which only `brute` and mistakes allow.
    pub clashes: Vec<Clash>,
    /// The set indices of `columns` (by column: `rows`), `diag_sum` and `diag_diff`.
    pub arrays: [Vec<u8>; 3],
    /// What `scan` or `slope` read to test this step's square, in order and with repeats.
    pub read: Vec<Square>,
    /// The free squares of each line that has no queen yet.
    pub domains: Vec<Domain>,
    /// The same, as the top call saw them when it chose its line.
    pub domains_at_call: Vec<Domain>,
    pub masks: Option<Masks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Call {
    /// The line that it fills, or n on a full board.
    pub line: u8,
    /// Where its loop stands.
    pub square: Option<Square>,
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
    /// `cols`, `left` and `right`.
    pub taken: [u32; 3],
    /// What given queens and blocked squares rule out, if there are any.
    pub barred: Option<u32>,
    /// The candidates that were left when `bit` was taken, `bit` among them.
    pub free: u32,
    pub bit: u32,
    /// After a placement: the three masks, shifted, that the next call receives.
    pub passed: Option<[u32; 3]>,
}

/// A solution, and the step that finds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Found {
    pub number: u64,
    pub step: u64,
    pub queens: Vec<Square>,
}

/// Each square's index in the three arrays, in reading order.
pub fn array_indices(setup: &Setup) -> Vec<[u8; 3]> {
    Square::all(setup.n)
        .map(|square| [setup.by.turn(square).col, square.sum(), square.diff(setup.n)])
        .collect()
}

#[doc(hidden)]
impl Timeline {
    pub fn scene(&self) -> Scene {
        let Self { setup, here, .. } = self;
        let (board, strategy) = (&here.search.board, &here.search.strategy);

        // The board as the top call sees it between two turns of its loop, and that loop's square.
        let mut at_call = board.clone();
        let square = match here.last {
            Some(Move::Place(_)) => at_call.undo(),
            Some(Move::Reject(square) | Move::Undo(square) | Move::Fault(square, _)) => {
                Some(square)
            }
            Some(Move::End(_)) | None => None,
        };
        let tested = square.filter(|_| !matches!(here.last, Some(Move::Undo(_))));

        let call = |square: Square| Call { line: square.row, square: Some(setup.by.turn(square)) };
        let top = square.map_or(Call { line: strategy.line(board), square: None }, call);
        let in_empty_lines = |keep: &dyn Fn(Square) -> bool| {
            let empty = |square: &Square| board.marks().rows >> square.row & 1 == 0;
            Square::all(setup.n)
                .filter(|s| empty(s) && keep(*s))
                .map(|s| setup.by.turn(s))
                .collect()
        };
        let read = tested.map(|square| crate::cost::squares_read(setup.method, &at_call, square));
        Scene {
            frame: self.frame(),
            calls: at_call.path().iter().copied().map(call).chain([top]).collect(),
            attacked: in_empty_lines(&|s| board.marks().attacked(s.row, setup.n) >> s.col & 1 == 1),
            refused: in_empty_lines(&|s| {
                setup.mistake.is_some() && strategy.test(board, s) == Verdict::Unsafe
            }),
            clashes: clashes(&here.search.queens()).collect(),
            arrays: arrays(strategy.marks(board), setup),
            read: setup.by.turn_all(&read.unwrap_or_default()),
            domains: domains(board),
            domains_at_call: domains(&at_call),
            masks: (setup.method == Method::Bitmask && top.line < setup.n)
                .then(|| masks(setup, &at_call, top.line, square, tested.is_some())),
        }
    }

    /// The frames from `first` on, at most `count` of them. `Goal::Move` leaves out rejections.
    pub fn frames(&mut self, first: Goal, count: usize) -> Vec<Frame> {
        self.each(first, count, Frame::at)
    }

    /// Solutions from number `first` on, at most `count` of them, as the program holds them now.
    pub fn found(&mut self, first: u64, count: usize) -> Vec<Found> {
        let now = self.here.search.queens();
        self.each(Goal::Solution(first), count, |cursor, setup| {
            let then = cursor.search.queens();
            let queens = setup.mistake.map_or(then.clone(), |mistake| mistake.recorded(then, &now));
            Found { number: cursor.counts().solutions, step: cursor.counts().steps, queens }
        })
    }

    fn each<T>(
        &mut self,
        first: Goal,
        count: usize,
        view: impl Fn(&Cursor, &Setup) -> T,
    ) -> Vec<T> {
        let mut cursor = self.start_for(first);
        let mut views = Vec::new();
        for goal in std::iter::successors(Some(first), |goal| goal.following()).take(count) {
            if self.walk(&mut cursor, goal, &mut || false) != Travel::Arrived {
                break;
            }
            views.push(view(&cursor, &self.setup));
        }
        views
    }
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
    let n = board.n();
    let marks = board.path().iter().fold(Marks::default(), |marks, &queen| marks.with(queen, n));
    Masks {
        taken: marks.across(line, n),
        barred: (!setup.is_plain()).then(|| low_bits(n) & !setup.board().free(line)),
        free: board.free(line) & !low_bits(square.map_or(0, |square| square.col)),
        bit: square.map_or(0, |square| 1 << square.col),
        passed: square.filter(|_| placed).map(|queen| marks.with(queen, n).across(line + 1, n)),
    }
}
