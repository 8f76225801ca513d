//! What the search needs to know about a problem.

use super::{Choice, Counts, Ending, Move};
use crate::Error;

/// The answer of a safety test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// The choice is made.
    Safe,
    /// The choice is rejected.
    Unsafe,
    /// The test itself would crash.
    Fault,
}

impl Safety {
    pub(crate) fn safe_if(safe: bool) -> Self {
        if safe { Self::Safe } else { Self::Unsafe }
    }
}

/// What a problem knows beforehand about the length of its whole search.
#[derive(Clone, Debug)]
pub enum Length {
    /// Its end can be found in reasonable time.
    Measurable,
    /// The length is unknown until the search is run. So a call that cannot be paused gives up
    /// after a fixed number of steps.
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

    // The iterator needs only the first five methods.

    /// The base case, checked on entering a call.
    fn ending(&self) -> Option<Ending>;

    /// One turn of the loop: the choice that follows `after`, or the first.
    fn next_choice(&self, after: Option<Choice>) -> Option<Choice>;

    /// The safety test.
    fn test(&self, choice: Choice) -> Safety;

    /// Makes a choice.
    fn make(&mut self, choice: Choice);

    /// Takes back the latest choice.
    fn unmake(&mut self, choice: Choice);

    // The next methods describe a step to the page.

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

    /// What the problem's picture needs after the `last` move. `level` is the level that the call
    /// on top decides.
    fn facts(&self, last: Option<Move>, level: u8) -> Self::Facts;

    /// The part of the facts that an entry of a dry run shows: the program's data after the `last`
    /// move.
    fn held(&self, last: Move) -> Self::Facts {
        self.facts(Some(last), self.level())
    }

    /// The arguments that a call made now would get, apart from its level.
    fn arguments(&self) -> Vec<u32> {
        Vec::new()
    }

    /// Choices that stand from the start.
    fn given(&self) -> Vec<Choice> {
        Vec::new()
    }

    /// Converts a choice between the search's form and the caller's form, in either direction. They
    /// differ for queens by column: the search then runs on the transposed board, but the caller
    /// names true squares.
    fn turn(&self, choice: Choice) -> Choice {
        choice
    }

    /// If a call made now would fail because some level has no safe choice left, returns a choice
    /// of that level.
    fn hopeless(&self) -> Option<Choice> {
        None
    }

    /// Takes a solution as it was recorded `then`. Returns what the program's list holds for it
    /// now, and whether that is a true solution. Only a faulty program changes what it recorded.
    /// The choices are in the caller's form.
    fn recorded(&self, then: Vec<Choice>) -> (Vec<Choice>, bool) {
        (then, true)
    }

    // The next items let a seek skip calls. The defaults are right for any problem, and a problem
    // overrides them to be faster.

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

    /// Writes the key under which the index keeps the call that `path` leads to. Calls with equal
    /// keys must have equal [`Counts`].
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

    // The last methods describe the tree as it would be with no pruning.

    /// How many choices lead from the root of the unpruned tree to a leaf. A faulty search has no
    /// such tree.
    fn height(&self) -> Option<u8>;

    /// The number, in the unpruned tree, of the node that `path` and then a `rejected` choice lead
    /// to.
    fn position(&self, _path: &[Choice], _rejected: Option<Choice>) -> Option<u32> {
        None
    }

    /// The children in the unpruned tree that a call made now never visits. `loops` says whether
    /// the call runs its loop at all.
    fn ghosts(&self, _loops: bool) -> Vec<Choice> {
        Vec::new()
    }
}
