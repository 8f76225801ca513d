//! What the page needs to play a trace beside the right search.

use super::pattern::{Pattern, pattern};
use crate::queens::Queens;
use crate::search::{
    AnySearch, AnyTimeline, Cause, Choice, Comparison, Ending, Mismatch, Move, Order, TracedMove,
};
#[cfg(target_family = "wasm")]
use crate::wasm::typed_array;
use crate::{Attacker, By, Setup, Square, Stop};
use serde::Serialize;
use std::collections::VecDeque;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Replay {
    pub n: u8,
    pub by: By,
    pub stop: Stop,
    pub order: Order,
    /// The trace's moves, each packed into a number, for a timeline to play.
    #[cfg_attr(target_family = "wasm", serde(serialize_with = "typed_array"))]
    #[cfg_attr(target_family = "wasm", tsify(type = "Uint32Array"))]
    pub script: Vec<u32>,
    /// The line that each of its steps comes from.
    #[cfg_attr(target_family = "wasm", serde(serialize_with = "typed_array"))]
    #[cfg_attr(target_family = "wasm", tsify(type = "Uint32Array"))]
    pub lines: Vec<u32>,
    /// The same stretch of the right search. It is empty if the trace has an order of its own.
    #[cfg_attr(target_family = "wasm", serde(serialize_with = "typed_array"))]
    #[cfg_attr(target_family = "wasm", tsify(type = "Uint32Array"))]
    pub right: Vec<u32>,
    /// The step of `right` that goes with each step of the trace, from step 0.
    #[cfg_attr(target_family = "wasm", serde(serialize_with = "typed_array"))]
    #[cfg_attr(target_family = "wasm", tsify(type = "Uint32Array"))]
    pub beside: Vec<u32>,
    pub placed: usize,
    /// How many true solutions it reaches.
    pub solutions: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<BlamedMove>,
}

/// The move that is blamed, at which the page opens the replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct BlamedMove {
    pub line: u32,
    pub step: usize,
    pub cause: Cause,
    pub square: Square,
    /// The first queen that attacks it.
    pub attacker: Option<Attacker>,
    /// Whether the trace rejects it at this step.
    pub rejected: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
}

impl BlamedMove {
    pub(crate) fn new(setup: &Setup, found: &Comparison, mismatch: Mismatch) -> Self {
        let Mismatch { line, step, cause, choice, .. } = mismatch;
        let (square, played) = (Square::from(choice), &found.script[..step]);
        let mut timeline = AnyTimeline::replay(Box::new(Queens::new(setup)), played.into());
        timeline.by_ref().for_each(drop);
        Self {
            line,
            step,
            cause,
            square,
            attacker: Attacker::all(&timeline.now().queens().standing(), square).first().copied(),
            rejected: played.last() == Some(&Move::Reject(setup.by.turn(square).into())),
            pattern: pattern(setup, found, cause),
        }
    }
}

impl Replay {
    pub fn new(setup: &Setup, order: Order, found: Comparison, first: Option<Mismatch>) -> Self {
        let count = |is_kind: fn(&&Move) -> bool| found.script.iter().filter(is_kind).count();
        let (right, beside) = match order {
            Order::Any => Default::default(),
            _ => ReferenceSearch::new(setup, order).follow(&found.script, first),
        };
        Self {
            n: setup.n,
            by: setup.by,
            stop: setup.stop,
            order,
            script: found.script.iter().copied().map(u32::from).collect(),
            right: right.into_iter().map(u32::from).collect(),
            beside,
            placed: count(|made| matches!(made, Move::Place(_))),
            solutions: count(|made| matches!(made, Move::End(Ending::Solution))),
            fault: first.map(|first| BlamedMove::new(setup, &found, first)),
            lines: found.lines,
        }
    }
}

/// The order in which the loops of a trace run, which a program is free to choose.
pub fn order_of(setup: &Setup, trace: &[TracedMove]) -> Order {
    // The latest square tried in each open call.
    let mut latest: Vec<Square> = Vec::new();
    let (mut rises, mut falls) = (false, false);
    for traced in trace {
        let (Move::Place(choice) | Move::Reject(choice)) = traced.made else { continue };
        let square = setup.by.turn(choice.into());
        if let Some(depth) = latest.iter().position(|before| before.row == square.row) {
            rises |= latest[depth].col < square.col;
            falls |= latest[depth].col > square.col;
            latest.truncate(depth);
        }
        latest.push(square);
    }
    match (rises, falls) {
        (_, false) => Order::Forward,
        // Only on an empty board is the mirror image of the search a search too.
        (false, true) if setup.is_plain() => Order::Backward,
        _ => Order::Any,
    }
}

/// The right search, advanced in step with a trace. It makes one move for each move of the trace,
/// and shows a rejection when the trace tests the same square.
struct ReferenceSearch {
    search: AnySearch,
    mirrored: bool,
    played: Vec<Move>,
    /// The rejections that come next, and the move after them.
    ahead: VecDeque<Move>,
}

impl ReferenceSearch {
    fn new(setup: &Setup, order: Order) -> Self {
        let (search, mirrored) = (Queens::search(setup), order == Order::Backward);
        Self { search, mirrored, played: Vec::new(), ahead: VecDeque::new() }
    }

    fn follow(mut self, script: &[Move], first: Option<Mismatch>) -> (Vec<Move>, Vec<u32>) {
        let is_missed = |it: &Mismatch| matches!(it.cause, Cause::Skipped | Cause::Unfinished);
        let missed = first.filter(is_missed);
        let by = self.search.queens().setup.by;
        let mut beside = Vec::new();
        for (step, made) in [None].into_iter().chain(script.iter().copied().map(Some)).enumerate() {
            if let Some(missed) = missed.filter(|missed| missed.step == step) {
                let wanted = Move::Place(by.turn(missed.choice.into()).into());
                while self.play_move().is_some_and(|played| played != wanted) {}
            } else if let Some(made) = made {
                self.keep_up(made);
            }
            beside.push(self.played.len() as u32);
        }
        (self.played, beside)
    }

    fn keep_up(&mut self, made: Move) {
        self.look_ahead();
        let tested = made.choice().filter(|_| !matches!(made, Move::Undo(_))).map(Move::Reject);
        match self.ahead.iter().position(|&own| Some(own) == tested) {
            Some(index) => self.played.extend(self.ahead.drain(..=index)),
            None if matches!(made, Move::Reject(_)) => {}
            None => drop(self.play_move()),
        }
    }

    fn play_move(&mut self) -> Option<Move> {
        self.look_ahead();
        let last = self.ahead.back().copied();
        self.played.extend(self.ahead.drain(..));
        last
    }

    fn look_ahead(&mut self) {
        let n = self.search.queens().setup.n;
        while matches!(self.ahead.back(), None | Some(Move::Reject(_)))
            && let Some(made) = self.search.advance()
        {
            let mirror = |Choice { level, value }| Choice { level, value: n - 1 - value };
            self.ahead.push_back(match made {
                Move::Place(choice) if self.mirrored => Move::Place(mirror(choice)),
                Move::Reject(choice) if self.mirrored => Move::Reject(mirror(choice)),
                Move::Undo(choice) if self.mirrored => Move::Undo(mirror(choice)),
                made => made,
            });
        }
    }
}
