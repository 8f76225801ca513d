//! A position in a run, and the places that one can ask to go.

use crate::event::Counts;
use crate::search::{Move, Next, Search};
use crate::setup::Setup;

/// A search, with the little history that a frame and the index need.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    pub search: Search,
    pub last: Option<Move>,
    /// The events of the call that returned most recently.
    pub returned: Counts,
    /// The counts at the start of each call below the root.
    entered: Vec<Counts>,
}

impl Cursor {
    pub fn new(setup: &Setup) -> Self {
        Self {
            search: Search::new(setup),
            last: None,
            returned: Counts::default(),
            entered: Vec::new(),
        }
    }

    pub fn counts(&self) -> Counts {
        self.search.counts()
    }

    pub fn depth(&self) -> usize {
        self.entered.len()
    }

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

    pub fn is_at_end(&self) -> bool {
        self.search.next == Next::Done
            || self.depth() == 0 && self.search.clone().advance().is_none()
    }
}

/// Roughly how much of the tree lies behind a search, from 0 to 1: the columns on its stack, read as
/// the digits of a fraction in base n.
pub(crate) fn share_done(search: &Search) -> f64 {
    let n = f64::from(search.board.n());
    let within_call = match search.next {
        Next::Enter => 0.0,
        Next::Try(square) => f64::from(square.col) / n,
        Next::Return => 1.0,
        Next::Done => return 1.0,
    };
    let path = search.board.path().iter();
    path.rfold(within_call, |below, queen| (f64::from(queen.col) + below) / n)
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
    /// The next step that leaves at most this many placed queens.
    Depth(usize),
    /// The last step.
    End,
}

impl Goal {
    /// How far the goal's counter has to go from `counts`. Zero once it is reached or passed.
    pub(crate) fn distance(self, counts: Counts) -> u64 {
        match self {
            Goal::Step(step) => step.saturating_sub(counts.steps),
            Goal::Move(number) => number.saturating_sub(counts.steps - counts.rejected),
            Goal::Solution(number) => number.saturating_sub(counts.solutions),
            Goal::Depth(_) | Goal::End => u64::MAX,
        }
    }

    pub(crate) fn is_reached(self, cursor: &Cursor) -> bool {
        match self {
            Goal::Depth(depth) => cursor.depth() <= depth,
            Goal::End => cursor.is_at_end(),
            _ => self.distance(cursor.counts()) == 0,
        }
    }

    /// Whether a walk from `cursor` would come too late, so that it must start from the root.
    pub(crate) fn is_behind(self, cursor: &Cursor) -> bool {
        self != Goal::Step(cursor.counts().steps) && self.distance(cursor.counts()) == 0
    }

    /// The next goal of the same kind.
    pub(crate) fn following(self) -> Option<Self> {
        match self {
            Goal::Step(step) => Some(Goal::Step(step + 1)),
            Goal::Move(number) => Some(Goal::Move(number + 1)),
            Goal::Solution(number) => Some(Goal::Solution(number + 1)),
            Goal::Depth(_) | Goal::End => None,
        }
    }

    /// Whether stepping gets there sooner than counting a subtree would.
    pub(crate) fn is_near(self, counts: Counts) -> bool {
        matches!(self, Goal::Step(_) | Goal::Move(_)) && self.distance(counts) < 200
    }
}
