//! What the search needs to know about a problem.

use super::{Counts, Move};
use crate::Error;
use serde::Serialize;

/// One turn of one call's loop. JavaScript sees `[level, value]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "[u8; 2]")]
pub struct Choice {
    /// What the call decides.
    pub level: u8,
    /// What it decides on.
    pub value: u8,
}

impl From<Choice> for [u8; 2] {
    fn from(choice: Choice) -> Self {
        [choice.level, choice.value]
    }
}

/// How a call ends without trying any choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The choices made so far solve the problem.
    Solution,
    /// They cannot lead to a solution.
    Fail,
}

/// The answer of a safety test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The choice is made.
    Safe,
    /// The choice is rejected.
    Unsafe,
    /// The test itself would crash.
    Fault,
}

impl Verdict {
    pub(crate) fn safe_if(safe: bool) -> Self {
        if safe { Self::Safe } else { Self::Unsafe }
    }
}

/// What a problem knows beforehand about the length of its whole search.
#[derive(Clone, Debug)]
pub enum Length {
    /// Its end can be found in reasonable time.
    Measurable,
    /// Only trying tells, so a call that cannot be paused gives up after a fixed number of steps.
    Unknown,
    /// Its end is out of reach, for this reason.
    TooLong(Error),
}

/// A problem, with the choices that have been made so far.
pub trait Problem: Clone {
    /// One step, as callers see it.
    type Event;
    /// Why a choice is unsafe.
    type Rejection;
    /// What the problem's own picture needs for one step.
    type Facts;

    // The iterator needs only these five.

    /// The base case, checked on entering a call.
    fn ending(&self) -> Option<Ending>;

    /// One turn of the loop: the choice that follows `after`, or the first.
    fn next_choice(&self, after: Option<Choice>) -> Option<Choice>;

    /// The safety test.
    fn test(&self, choice: Choice) -> Verdict;

    /// Makes a choice.
    fn make(&mut self, choice: Choice);

    /// Takes back the latest choice.
    fn unmake(&mut self, choice: Choice);

    // Describing a step.

    /// The level that a call made now would decide.
    fn level(&self) -> u8;

    /// Whether no level is left to decide. A solution may come sooner.
    fn is_full(&self) -> bool {
        self.ending() == Some(Ending::Solution)
    }

    /// How many values a level has.
    fn width(&self) -> u8;

    /// Where a choice comes in the loop's order, from 0 to below [`Problem::width`].
    fn rank(&self, choice: Choice) -> u8 {
        choice.value
    }

    /// The event for the move that has just been made.
    fn event(&self, step: u64, made: Move) -> Self::Event;

    /// Why a choice for the current level cannot be made, if it cannot.
    fn rejection(&self, choice: Choice) -> Option<Self::Rejection>;

    /// The facts after the `last` move, whose call decides `level`.
    fn facts(&self, last: Option<Move>, level: u8) -> Self::Facts;

    /// The facts that an entry of the dry run needs after its `last` move: what the program holds.
    fn held(&self, last: Move) -> Self::Facts {
        self.facts(Some(last), self.level())
    }

    /// What a call made now is passed, beside its level.
    fn arguments(&self) -> Vec<u32> {
        Vec::new()
    }

    /// Choices that stand from the start.
    fn given(&self) -> Vec<Choice> {
        Vec::new()
    }

    /// Converts between the search's form of a choice and the caller's, in either direction.
    fn turn(&self, choice: Choice) -> Choice {
        choice
    }

    /// If a call made now would fail because a level has no safe choice left: one of that level.
    fn hopeless(&self) -> Option<Choice> {
        None
    }

    /// What the program holds now of a solution that it recorded `then`, and whether that is a true
    /// solution. Only a faulty program gets this wrong. Both are in the caller's form.
    fn recorded(&self, then: Vec<Choice>) -> (Vec<Choice>, bool) {
        (then, true)
    }

    // Skipping calls. The defaults are right for any problem, and the overrides faster.

    /// How many sizes of calls the index keeps.
    const INDEX_CAPACITY: usize = 110_000;

    /// Whether the end of the search can be found.
    fn length(&self) -> Length {
        Length::Unknown
    }

    /// Whether a call made now is quicker to run than to look up.
    fn is_shallow(&self) -> bool {
        false
    }

    /// Names the call that `path` leads to. Calls with equal keys must have equal [`Counts`].
    fn write_key(&self, path: &[Choice], key: &mut Vec<u8>) {
        key.extend(path.iter().flat_map(|&choice| <[u8; 2]>::from(choice)));
    }

    /// The events of a call made now, if they can be counted without running it.
    fn count_call(&self) -> Option<Counts> {
        None
    }

    /// Whether `unmake` leaves something behind, so that a call depends on those before it.
    fn remembers(&self) -> bool {
        false
    }

    // The tree before any pruning.

    /// How many choices lead from its root to a full assignment. A faulty search has no such tree.
    fn height(&self) -> Option<u8>;

    /// The number, in that tree, of the node that `path` and then a `rejected` choice lead to.
    fn position(&self, _path: &[Choice], _rejected: Option<Choice>) -> Option<u32> {
        None
    }

    /// The children, in that tree, that a call made now never visits. It may not run its loop.
    fn ghosts(&self, _loops: bool) -> Vec<Choice> {
        Vec::new()
    }
}
