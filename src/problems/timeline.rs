//! Stepping, seeking, solving and counting.

use super::rules::chosen_on;
use super::{Assignment, ProblemEvent, ProblemFrame, ProblemReturn, Rules};
use crate::search::{GenericTimeline, LongCall, Return, Snapshot};
use crate::{Error, Goal, Stop, Travel};

/// The most solutions that are listed. A longer list would take seconds to build, and hundreds of
/// megabytes.
const MAX_SOLUTIONS: u64 = 100_000;

/// An iterator over the events of a search, which can also jump forwards and backwards.
///
/// Subtrees that are alike are run once and then skipped. A call that would still have to run more
/// than about a second's worth of steps is refused, except for [`Timeline::travel`].
#[derive(Clone, Debug)]
pub struct Timeline<R>(GenericTimeline<Assignment<R>>);

impl<R: Rules> Timeline<R> {
    /// A timeline at step 0.
    pub fn new(problem: &R, stop: Stop) -> Self {
        Self(GenericTimeline::new(Assignment::new(problem.clone()), stop))
    }

    /// Goes to the state after `step` events. A refused step moves nothing.
    pub fn seek(&mut self, step: u64) -> Result<(), Error> {
        self.0.seek(step)
    }

    /// Moves towards `goal`. It calls `pause` now and then, and stops if that returns true. The
    /// same call again goes on from there.
    pub fn travel(&mut self, goal: Goal, pause: &mut dyn FnMut() -> bool) -> Travel {
        self.0.travel(goal, pause)
    }

    /// The state at the current step.
    pub fn frame(&self) -> ProblemFrame<R::Rejection, R::Value> {
        self.0.frame()
    }

    /// The last step.
    pub fn total(&mut self) -> Result<u64, Error> {
        Ok(self.0.totals(LongCall::Total)?.steps)
    }

    #[doc(hidden)]
    pub fn inner(&mut self) -> &mut GenericTimeline<Assignment<R>> {
        &mut self.0
    }
}

impl<R: Rules> Iterator for Timeline<R> {
    type Item = ProblemEvent<R::Rejection, R::Value>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl<R: Rules> GenericTimeline<Assignment<R>> {
    pub(crate) fn frame(&self) -> ProblemFrame<R::Rejection, R::Value> {
        let Snapshot { step, event, chosen, counts, done, returned, .. } = self.snapshot();
        let returned = returned.map(|Return { level, why, solutions, resume, .. }| ProblemReturn {
            level,
            why,
            solutions,
            resume: resume.map(|choice| choice.value),
        });
        let values = self.problem().rules.values(&chosen_on(&chosen));
        ProblemFrame { step, event, values, counts, done, returned }
    }

    pub(crate) fn solve(&mut self) -> Result<Vec<Vec<R::Value>>, Error> {
        let found = self.solutions(MAX_SOLUTIONS)?;
        Ok(found
            .iter()
            .map(|found| self.problem().rules.solution(&chosen_on(&found.chosen)))
            .collect())
    }

    pub(crate) fn count_solutions(&mut self) -> Result<u64, Error> {
        Ok(self.totals(LongCall::Count)?.solutions)
    }
}

/// The solutions, in the order found. More than 100,000 are refused, as is too long a search.
pub fn solve<R: Rules>(problem: &R, stop: Stop) -> Result<Vec<Vec<R::Value>>, Error> {
    Timeline::new(problem, stop).0.solve()
}

/// How many solutions the search finds. Too long a search is refused.
pub fn count<R: Rules>(problem: &R, stop: Stop) -> Result<u64, Error> {
    Timeline::new(problem, stop).0.count_solutions()
}
