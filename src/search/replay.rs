//! Plays a script of moves in the search's place, so that a trace gets the same scenes and tree.

use super::{Choice, Ending, Goal, Move, Next, Problem, Search, Stop, Timeline};

/// A move in one number, so that a worker can send half a million of them quickly.
impl From<Move> for u32 {
    fn from(made: Move) -> Self {
        let kind = match made {
            Move::Place(_) => 0,
            Move::Reject(_) | Move::Fault(_) => 1,
            Move::Undo(_) => 2,
            Move::End(Ending::Solution) => 3,
            Move::End(Ending::Fail) => 4,
        };
        let [level, value] = made.choice().map_or([0; 2], <[u8; 2]>::from);
        u32::from_be_bytes([0, kind, level, value])
    }
}

impl From<u32> for Move {
    fn from(encoded: u32) -> Self {
        let [_, kind, level, value] = encoded.to_be_bytes();
        let choice = Choice { level, value };
        match kind {
            0 => Move::Place(choice),
            1 => Move::Reject(choice),
            2 => Move::Undo(choice),
            3 => Move::End(Ending::Solution),
            _ => Move::End(Ending::Fail),
        }
    }
}

impl<P: Problem> Search<P> {
    /// Makes the script's next move, untested.
    pub(super) fn replay(&mut self) -> Option<Move> {
        let script = self.script.as_deref()?;
        let step = self.counts.steps as usize;
        let made = *script.get(step)?;
        if step + 1 == script.len() {
            self.next = Next::Done;
        }
        match made {
            Move::Place(choice) => {
                self.push(choice);
                self.counts.placed += 1;
            }
            Move::Undo(_) => {
                self.pop();
                self.counts.undone += 1;
            }
            Move::Reject(_) | Move::Fault(_) => self.counts.rejected += 1,
            Move::End(Ending::Solution) => self.counts.solutions += 1,
            Move::End(Ending::Fail) => self.counts.failed += 1,
        }
        Some(made)
    }
}

impl<P: Problem> Timeline<P> {
    /// A timeline at step 0 of a script that [`compare`](super::compare) or a [`Hand`](super::Hand)
    /// wrote. Its end is known.
    pub fn replay(problem: P, script: Vec<Move>) -> Self {
        let (next, script) = (Next::Replay, Some(script.into()));
        let mut timeline = Self::of(Search { next, script, ..Search::new(problem, Stop::All) });
        timeline.walk(&mut timeline.start.clone(), Goal::End, &mut || false);
        timeline
    }

    /// The same for this timeline's problem, and a script whose moves are numbers.
    pub fn replaying(&self, script: &[u32]) -> Self {
        Self::replay(self.search().problem, script.iter().copied().map(Move::from).collect())
    }
}
