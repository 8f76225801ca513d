//! Finding the end of a search, or giving up on it.

use super::timeline::STEPS_PER_PAUSE;
use super::{Counts, Found, Goal, Length, LongCall, Problem, SearchError, Stop, Timeline, Travel};
use crate::Error;
use serde::Serialize;

/// About a second's work. Skipped steps are free.
const MAX_STEPS_RUN: u64 = 20_000_000;

/// The steps that one call may still run. They are counted, not timed, so that every machine
/// refuses the same searches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget(u64);

impl Budget {
    pub fn of(problem: &impl Problem) -> Self {
        Self(if matches!(problem.length(), Length::Unknown) { MAX_STEPS_RUN } else { u64::MAX })
    }

    /// Pays for the steps between two chances to pause. Returns whether nothing is left.
    pub fn spend(&mut self) -> bool {
        self.0 = self.0.saturating_sub(STEPS_PER_PAUSE);
        self.is_spent()
    }

    fn is_spent(self) -> bool {
        self.0 == 0
    }

    pub fn refusal(what: LongCall) -> Error {
        SearchError::TooLong { what, most: MAX_STEPS_RUN }.into()
    }
}

/// Whether the end of a search is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MeasureState {
    /// It is.
    Done,
    /// Not yet. The same call again carries on.
    Paused,
    /// It is out of reach.
    TooLong,
}

/// How far a look for the end has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Measure {
    /// Whether the end is known.
    pub state: MeasureState,
    /// An estimate of the share of the tree that has been covered, from 0 to 1.
    pub fraction: f64,
}

impl<P: Problem> Timeline<P> {
    /// The counts at the last step, once that is known.
    pub fn end(&self) -> Option<Counts> {
        self.end
    }

    /// Looks for the end, without moving, for as long as `pause` allows.
    pub fn measure(&mut self, pause: &mut dyn FnMut() -> bool) -> Measure {
        if self.end.is_none() && matches!(self.problem().length(), Length::TooLong(_)) {
            return Measure { state: MeasureState::TooLong, fraction: 0.0 };
        }
        self.look_for_end(pause)
    }

    fn look_for_end(&mut self, pause: &mut dyn FnMut() -> bool) -> Measure {
        let done = Measure { state: MeasureState::Done, fraction: 1.0 };
        if self.end.is_some() {
            return done;
        }
        let paused = self.measuring.take();
        let (mut budget, mut cursor) =
            paused.unwrap_or_else(|| (Budget::of(self.problem()), self.here.clone()));
        if !budget.is_spent()
            && self.walk(&mut cursor, Goal::End, &mut || budget.spend() || pause())
                != Travel::Paused
        {
            return done;
        }
        let state = if budget.is_spent() { MeasureState::TooLong } else { MeasureState::Paused };
        let fraction = cursor.search.share_done();
        self.measuring = Some((budget, cursor));
        Measure { state, fraction }
    }

    /// The counts at the last step. If the search is too long, the refusal names `what` asked.
    pub fn totals(&mut self, what: LongCall) -> Result<Counts, Error> {
        // The first solution may come early even in a tree that is too large.
        if let (Length::TooLong(why), Stop::All) = (self.problem().length(), self.here.search.stop)
        {
            return Err(why);
        }
        self.look_for_end(&mut || false);
        self.end.ok_or_else(|| Budget::refusal(what))
    }

    /// Every solution, in the order found, unless there are more than `most`.
    pub fn solutions(&mut self, most: u64) -> Result<Vec<Found>, Error> {
        let solutions = self.totals(LongCall::Solve)?.solutions;
        if solutions > most {
            return Err(SearchError::TooManySolutions { solutions, most }.into());
        }
        let found = self.found(1, solutions as usize);
        if found.len() as u64 == solutions {
            Ok(found)
        } else {
            Err(Budget::refusal(LongCall::Solve))
        }
    }
}
