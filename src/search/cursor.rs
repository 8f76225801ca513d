//! A position in a run, and the places that one can ask to go.

use super::{Choice, Counts, Move, Next, Problem, Search};

/// A search, with the little history that a frame and the index need.
#[derive(Clone, Debug)]
pub(super) struct Cursor<P> {
    pub search: Search<P>,
    pub last: Option<Move>,
    /// The events of the call that returned most recently.
    pub returned: Counts,
    /// The counts at the start of each call below the root.
    entered: Vec<Counts>,
}

impl<P: Problem> Cursor<P> {
    pub fn new(search: Search<P>) -> Self {
        Self { search, last: None, returned: Counts::default(), entered: Vec::new() }
    }

    pub fn counts(&self) -> Counts {
        self.search.counts()
    }

    pub fn depth(&self) -> usize {
        self.entered.len()
    }

    /// Whether the choice made at `step` is the path's number `depth`, from 1.
    pub fn holds(&self, depth: usize, step: u64) -> bool {
        self.entered.get(depth - 1).is_some_and(|entered| entered.steps == step)
    }

    /// The solutions that the call at `depth` has found itself, or had back from finished calls.
    pub fn subtotal(&self, depth: usize) -> u64 {
        let before = depth.checked_sub(1).map_or(0, |above| self.entered[above].solutions);
        self.entered.get(depth).unwrap_or(&self.counts()).solutions - before
    }

    /// Whether the latest event is the last rejection of a call that has placed nothing.
    pub fn is_at_dead_end(&self) -> bool {
        let placed_before_call = self.entered.last().map_or(0, |entered| entered.placed);
        matches!(self.last, Some(Move::Reject(_)))
            && self.counts().placed == placed_before_call
            && matches!(self.search.next, Next::Return | Next::Done)
    }

    #[inline(always)]
    pub fn advance(&mut self) -> Option<Move> {
        let before = self.counts();
        let made = self.search.advance()?;
        match made {
            Move::Place(_) => self.entered.push(self.counts()),
            Move::Undo(_) => self.returned = before - self.entered.pop().unwrap_or_default(),
            _ => {}
        }
        self.last = Some(made);
        Some(made)
    }

    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.search.next == Next::Done
            || self.depth() == 0 && self.search.clone().advance().is_none()
    }
}

impl<P: Problem> Search<P> {
    /// Given choices, then those on the path, in the caller's form.
    pub(super) fn chosen(&self) -> Vec<Choice> {
        let all = self.problem.given().into_iter().chain(self.path.iter().copied());
        all.map(|choice| self.problem.turn(choice)).collect()
    }

    /// The rest of the top call's loop, or all of it. A call that meets its base case has none.
    pub(super) fn choices_after(&self, after: Option<Choice>) -> Vec<Choice> {
        if self.problem.ending().is_some() {
            return Vec::new();
        }
        let next = |after| self.problem.next_choice(after);
        std::iter::successors(next(after), |&choice| next(Some(choice))).collect()
    }

    /// Roughly how much of the tree lies behind, from 0 to 1: the choices on the path, read as the
    /// digits of a fraction.
    pub(crate) fn share_done(&self) -> f64 {
        let base = f64::from(self.problem.width());
        let digit = |choice| f64::from(self.problem.rank(choice));
        let within_call = match self.next {
            Next::Enter | Next::Replay => 0.0,
            Next::Try(choice) => digit(choice) / base,
            Next::Return => 1.0,
            Next::Done => return 1.0,
        };
        self.path.iter().rfold(within_call, |below, &choice| (digit(choice) + below) / base)
    }
}

/// A place in a run. Events, moves and solutions are numbered from 1, and 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The state after this many events.
    Step(u64),
    /// The same, counting every event but a rejection.
    Move(u64),
    /// The step that finds this solution.
    Solution(u64),
    /// The next step that leaves at most this many choices on the path.
    Depth(usize),
    /// The last step.
    End,
}

impl Goal {
    /// How far the goal's counter has to go from `counts`. Zero once it is reached or passed.
    #[inline]
    pub(super) fn distance(self, counts: Counts) -> u64 {
        match self {
            Goal::Step(step) => step.saturating_sub(counts.steps),
            Goal::Move(number) => number.saturating_sub(counts.steps - counts.rejected),
            Goal::Solution(number) => number.saturating_sub(counts.solutions),
            Goal::Depth(_) | Goal::End => u64::MAX,
        }
    }

    #[inline(always)]
    pub(super) fn is_reached<P: Problem>(self, cursor: &Cursor<P>) -> bool {
        match self {
            Goal::Depth(depth) => cursor.depth() <= depth,
            Goal::End => cursor.is_at_end(),
            _ => self.distance(cursor.counts()) == 0,
        }
    }

    /// Whether a walk from `counts` would come too late, so that it must start from the root.
    pub(super) fn is_behind(self, counts: Counts) -> bool {
        self != Goal::Step(counts.steps) && self.distance(counts) == 0
    }

    /// The next goal of the same kind.
    pub(super) fn following(self) -> Option<Self> {
        match self {
            Goal::Step(step) => Some(Goal::Step(step + 1)),
            Goal::Move(number) => Some(Goal::Move(number + 1)),
            Goal::Solution(number) => Some(Goal::Solution(number + 1)),
            Goal::Depth(_) | Goal::End => None,
        }
    }

    /// Whether stepping gets there sooner than counting a subtree would.
    pub(super) fn is_near(self, counts: Counts) -> bool {
        matches!(self, Goal::Step(_) | Goal::Move(_)) && self.distance(counts) < 200
    }
}
