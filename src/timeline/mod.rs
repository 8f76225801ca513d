//! Reaching any step of a search without a stored trace.
//!
//! Every seek is a walk forwards, from the current step or from the root, that skips each subtree
//! which ends before the goal. The counters come out of the same walk.

mod checkpoints;
mod cursor;
mod index;

use crate::Error;
use crate::event::{Counts, Event};
use crate::search::{Move, Next};
use crate::setup::{Setup, Stop, limit};
use checkpoints::Checkpoints;
pub use cursor::Goal;
pub(crate) use cursor::{Cursor, share_done};
use index::Index;

/// The largest n whose whole search is measured. Its run has 19 billion steps.
pub(crate) const MAX_TOTAL_N: u8 = 16;
/// Reading a clock costs as much as dozens of steps.
const STEPS_PER_PAUSE: u32 = 1024;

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

/// A [`Search`](crate::Search) that can also jump, forwards and backwards.
///
/// ```
/// use queenstep::{Setup, Square, Timeline};
///
/// let mut timeline = Timeline::new(&Setup::new(4)?);
/// timeline.seek(44)?;
/// // . . Q .
/// // Q . . .
/// assert_eq!(timeline.frame().queens, [Square::new(0, 2), Square::new(1, 0)]);
/// assert_eq!(timeline.total()?, 78);
/// assert_eq!(timeline.next().unwrap().step, 45);
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    pub(crate) setup: Setup,
    pub(crate) here: Cursor,
    /// A paused journey.
    pub(crate) scout: Option<(Goal, Cursor)>,
    /// The counts at the last step, once any walk has got there.
    pub(crate) end: Option<Counts>,
    memory: Memory,
}

/// What lets a walk skip calls. A run fills only one of the two.
#[derive(Clone, Debug)]
struct Memory {
    index: Index,
    checkpoints: Option<Checkpoints>,
}

impl Timeline {
    /// A timeline at step 0.
    pub fn new(setup: &Setup) -> Self {
        let remembers = setup.mistake.is_some_and(|mistake| mistake.remembers());
        Self {
            setup: setup.clone(),
            here: Cursor::new(setup),
            scout: None,
            end: None,
            memory: Memory {
                index: Index::new(setup),
                checkpoints: remembers.then(Checkpoints::default),
            },
        }
    }

    /// Goes to the state after `step` events. A step past the end is an error, and moves nothing.
    pub fn seek(&mut self, step: u64) -> Result<(), Error> {
        self.seek_until(step, &mut || false).map(drop)
    }

    /// [`Timeline::seek`] for as long as `pause` allows. Returns whether it has arrived.
    pub(crate) fn seek_until(
        &mut self,
        step: u64,
        pause: &mut dyn FnMut() -> bool,
    ) -> Result<bool, Error> {
        match self.travel(Goal::Step(step), pause) {
            Travel::PastEnd => {
                let last = self.end.unwrap_or_default().steps;
                Err(Error::new(format!(
                    "step must be from 0 to {last}, where this search ends, not {step}"
                )))
            }
            travel => Ok(travel == Travel::Arrived),
        }
    }

    /// The last step. For all solutions, n must be at most 16.
    pub fn total(&mut self) -> Result<u64, Error> {
        if self.setup.stop == Stop::All {
            limit(self.setup.n, MAX_TOTAL_N, "total() with stop \"all\"")?;
        }
        Ok(self.end.unwrap_or_else(|| self.visit(Goal::End).counts()).steps)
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

    /// Looks for the end, without moving, for as long as `pause` allows. Returns whether it is known.
    #[doc(hidden)]
    pub fn measure(&mut self, pause: &mut dyn FnMut() -> bool) -> bool {
        self.walk(&mut self.here.clone(), Goal::End, pause) == Travel::Arrived
    }

    /// Runs event by event, skipping nothing, until `pause` says to stop or the search ends.
    #[doc(hidden)]
    pub fn play(&mut self, pause: &mut dyn FnMut() -> bool) {
        self.scout = None;
        while (0..STEPS_PER_PAUSE).all(|_| self.memory.step(&mut self.here).is_some()) && !pause() {
        }
        if self.here.is_at_end() {
            self.end = Some(self.here.counts());
        }
    }

    /// What this timeline has learnt about subtree sizes, for [`Timeline::import_index`].
    #[doc(hidden)]
    pub fn export_index(&self) -> Vec<u64> {
        self.memory.index.to_words()
    }

    /// Takes over the index of a timeline with the same setup.
    #[doc(hidden)]
    pub fn import_index(&mut self, words: &[u64]) {
        self.memory.index.replace(words);
    }

    /// A cursor at `goal`, or at the end if that comes first. The timeline stays where it is.
    pub(crate) fn visit(&mut self, goal: Goal) -> Cursor {
        let mut cursor = self.start_for(goal);
        self.walk(&mut cursor, goal, &mut || false);
        cursor
    }

    pub(crate) fn start_for(&self, goal: Goal) -> Cursor {
        if goal.is_behind(&self.here) { Cursor::new(&self.setup) } else { self.here.clone() }
    }

    pub(crate) fn walk(
        &mut self,
        cursor: &mut Cursor,
        goal: Goal,
        pause: &mut dyn FnMut() -> bool,
    ) -> Travel {
        let mut steps = 0;
        while !goal.is_reached(cursor) {
            if steps >= STEPS_PER_PAUSE {
                if pause() {
                    return Travel::Paused;
                }
                steps = 0;
            }
            // The root is never skipped, so a walk always ends on a real event.
            let may_skip = cursor.search.next == Next::Enter
                && cursor.depth() > 0
                && !goal.is_near(cursor.counts());
            if may_skip
                && let Some(checkpoints) = &self.memory.checkpoints
                && let Some(after) = checkpoints.after_call(cursor)
                && goal.distance(after.counts()) > 0
            {
                cursor.clone_from(after);
                continue;
            }
            if may_skip && let Some(size) = self.memory.index.size(&cursor.search.board) {
                let stops_inside = self.setup.stop == Stop::First && size.solutions > 0;
                if !stops_inside && goal.distance(cursor.counts() + size) > 0 {
                    cursor.search.skip_call(size);
                }
                steps += (size.placed / 16).min(STEPS_PER_PAUSE.into()) as u32;
            }
            if self.memory.step(cursor).is_none() {
                break;
            }
            steps += 1;
        }
        if cursor.is_at_end() {
            self.end = Some(cursor.counts());
        }
        if goal.is_reached(cursor) { Travel::Arrived } else { Travel::PastEnd }
    }
}

impl Memory {
    /// One event. Each call that returns is noted, so that a later walk can skip it.
    fn step(&mut self, cursor: &mut Cursor) -> Option<Move> {
        let made = cursor.advance()?;
        if let Move::Undo(queen) = made {
            match &mut self.checkpoints {
                Some(checkpoints) => checkpoints.keep(cursor),
                None => self.index.learn(&cursor.search.board, queen, cursor.returned),
            }
        }
        Some(made)
    }
}

impl Iterator for Timeline {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let made = self.memory.step(&mut self.here)?;
        Some(self.here.search.describe(made))
    }
}
