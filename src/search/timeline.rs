//! Reaching any step of a search without a stored trace.
//!
//! Every seek is a walk forwards, from the current step or from the root, that skips each subtree
//! which ends before the goal. The counters come out of the same walk.

use super::checkpoints::Checkpoints;
use super::cursor::Cursor;
use super::dry_run::EntryCounter;
use super::index::{self, Index};
use super::measure::Budget;
use super::{Counts, Goal, LongCall, Move, Next, Problem, Search, SearchError, Stop};
use crate::Error;

/// Reading a clock costs as much as dozens of steps.
pub(super) const STEPS_PER_PAUSE: u64 = 1024;

/// How a stretch of travel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Travel {
    /// The timeline stands at the goal.
    Arrived,
    /// The run ends before the goal. The timeline has not moved.
    PastEnd,
    /// Time ran out. The timeline has not moved, and the same call again goes on from there.
    Paused,
}

/// A [`Search`] that can also jump, forwards and backwards.
#[derive(Clone, Debug)]
pub struct Timeline<P> {
    /// Step 0.
    pub(super) start: Cursor<P>,
    pub(super) here: Cursor<P>,
    /// A paused journey.
    scout: Option<(Goal, Cursor<P>)>,
    /// A paused look for the end.
    pub(super) measuring: Option<(Budget, Cursor<P>)>,
    /// The counts at the last step, once any walk has got there.
    pub(super) end: Option<Counts>,
    memory: Memory<P>,
    /// Evenly spaced, from step 0 to as far as has been asked for.
    pub(super) entry_counters: Vec<EntryCounter<P>>,
}

/// What lets a walk skip calls.
#[derive(Clone, Debug)]
enum Memory<P> {
    Index(Index),
    Checkpoints(Checkpoints<P>),
}

impl<P: Problem> Timeline<P> {
    /// A timeline at step 0.
    pub fn new(problem: P, stop: Stop) -> Self {
        Self::of(Search::new(problem, stop))
    }

    pub(super) fn of(search: Search<P>) -> Self {
        let memory = match search.problem.remembers() {
            true => Memory::Checkpoints(Checkpoints::new()),
            false => Memory::Index(Index::default()),
        };
        let start = Cursor::new(search);
        let (here, entry_counters) = (start.clone(), vec![EntryCounter::new(start.search.clone())]);
        Self { here, start, scout: None, measuring: None, end: None, memory, entry_counters }
    }

    /// The problem, at the current step.
    pub fn problem(&self) -> &P {
        &self.here.search.problem
    }

    /// Its search, at step 0.
    pub fn search(&self) -> Search<P> {
        self.start.search.clone()
    }

    /// The events so far, by kind.
    pub fn counts(&self) -> Counts {
        self.here.counts()
    }

    /// Goes to the state after `step` events. A refused step moves nothing.
    pub fn seek(&mut self, step: u64) -> Result<(), Error> {
        let mut budget = Budget::of(self.problem());
        if self.seek_until(step, &mut || budget.spend())? {
            return Ok(());
        }
        self.scout = None;
        Err(Budget::refusal(LongCall::Seek))
    }

    /// Seeks for as long as `pause` allows. Returns whether it has arrived.
    pub fn seek_until(
        &mut self,
        step: u64,
        pause: &mut dyn FnMut() -> bool,
    ) -> Result<bool, Error> {
        match self.travel(Goal::Step(step), pause) {
            Travel::PastEnd => {
                Err(SearchError::PastEnd { step, last: self.end.unwrap_or_default().steps }.into())
            }
            travel => Ok(travel == Travel::Arrived),
        }
    }

    /// Heads for `goal`, asking `pause` now and then whether to stop for the moment.
    pub fn travel(&mut self, goal: Goal, pause: &mut dyn FnMut() -> bool) -> Travel {
        let paused = self.scout.take().filter(|(earlier, _)| *earlier == goal);
        if self.end.is_some_and(|end| {
            !matches!(goal, Goal::Depth(_) | Goal::End) && goal.distance(end) > 0
        }) {
            return Travel::PastEnd;
        }
        let mut cursor = paused.map_or_else(|| self.start_for(goal), |(_, cursor)| cursor);
        let travel = self.walk(&mut cursor, goal, pause);
        match travel {
            Travel::Arrived => self.here = cursor,
            Travel::Paused => self.scout = Some((goal, cursor)),
            Travel::PastEnd => {}
        }
        travel
    }

    /// The step that a paused journey has reached, and roughly what part of the tree it has covered.
    pub fn progress(&self) -> Option<(u64, f64)> {
        let (_, scout) = self.scout.as_ref()?;
        Some((scout.counts().steps, scout.search.share_done()))
    }

    /// Runs event by event, skipping nothing, until `pause` says to stop or the search ends.
    pub fn play(&mut self, pause: &mut dyn FnMut() -> bool) {
        self.scout = None;
        while (0..STEPS_PER_PAUSE).all(|_| self.memory.step(&mut self.here, None).is_some())
            && !pause()
        {}
        if self.here.is_at_end() {
            self.end = Some(self.here.counts());
        }
    }

    /// What this timeline has learnt about subtree sizes, for [`Timeline::import_index`].
    pub fn export_index(&self) -> Vec<u64> {
        match &self.memory {
            Memory::Index(index) => index.to_words(),
            Memory::Checkpoints(_) => Vec::new(),
        }
    }

    /// Takes over the index of a timeline with the same problem.
    pub fn import_index(&mut self, words: &[u64]) {
        if let Memory::Index(index) = &mut self.memory {
            index.replace(words);
        }
    }

    pub(super) fn start_for(&self, goal: Goal) -> Cursor<P> {
        if goal.is_behind(self.counts()) { self.start.clone() } else { self.here.clone() }
    }

    /// Moves `cursor` forwards to `goal`. The timeline stays where it is.
    pub(super) fn walk(
        &mut self,
        cursor: &mut Cursor<P>,
        goal: Goal,
        pause: &mut dyn FnMut() -> bool,
    ) -> Travel {
        let mut work = 0;
        while !goal.is_reached(cursor) {
            if work >= STEPS_PER_PAUSE {
                if pause() {
                    return Travel::Paused;
                }
                work = 0;
            }
            // The root is never skipped, so a walk always ends on a real event.
            if cursor.search.next == Next::Enter
                && cursor.depth() > 0
                && !goal.is_near(cursor.counts())
            {
                match &mut self.memory {
                    Memory::Index(index) => work += skip_by_size(index, &mut cursor.search, goal),
                    Memory::Checkpoints(checkpoints) => {
                        if let Some(after) = checkpoints.after_call(cursor)
                            && goal.distance(after.counts()) > 0
                        {
                            cursor.clone_from(after);
                            continue;
                        }
                    }
                }
            }
            if self.memory.step(cursor, Some(&self.here.search)).is_none() {
                break;
            }
            work += 1;
        }
        if cursor.is_at_end() {
            self.end = Some(cursor.counts());
        }
        if goal.is_reached(cursor) { Travel::Arrived } else { Travel::PastEnd }
    }
}

/// Skips the call that `search` is entering, if its size is known or quick to count, and it ends
/// before `goal`. Returns about how many steps could have been taken in the time that this took.
fn skip_by_size<P: Problem>(index: &mut Index, search: &mut Search<P>, goal: Goal) -> u64 {
    if search.problem.is_shallow() {
        return 0;
    }
    let known = index.size(search);
    let Some(size) = known.or_else(|| search.problem.count_call()) else { return 0 };
    let stops_inside = search.stop == Stop::First && size.solutions > 0;
    if !stops_inside && goal.distance(search.counts() + size) > 0 {
        search.skip_call(size);
    }
    if known.is_some() { 0 } else { size.placed / 16 }
}

impl<P: Problem> Memory<P> {
    /// One event. Each long call that returns is noted, so that a later walk can skip it.
    /// If `cursor` is away from the timeline's own step, `here` is the search at that step.
    #[inline(always)]
    fn step(&mut self, cursor: &mut Cursor<P>, here: Option<&Search<P>>) -> Option<Move> {
        let made = cursor.advance()?;
        if let Move::Undo(undone) = made
            && cursor.returned.steps >= index::MIN_STEPS
        {
            match self {
                Memory::Index(index) => {
                    index.learn(&mut cursor.search, undone, cursor.returned, here)
                }
                Memory::Checkpoints(checkpoints) => checkpoints.keep(cursor),
            }
        }
        Some(made)
    }
}

impl<P: Problem> Iterator for Timeline<P> {
    type Item = P::Event;

    fn next(&mut self) -> Option<P::Event> {
        let made = self.memory.step(&mut self.here, None)?;
        Some(self.here.search.describe(made))
    }
}
