//! A dry run by hand: the choices that a student picks, and their backtracks, become a script.

use super::{Choice, Move, Problem, Search, Traced};
use crate::named::named;

/// Several times what an exam asks for.
pub const MAX_TRIES: usize = 1000;

/// A choice in the caller's form, or `None` to backtrack.
pub type Try = Option<Choice>;

named! {
    /// Why a try cannot be made at all. An unsafe choice is none of these.
    Obstacle {
        /// No running call decides its level.
        WrongLevel = "wrong-level",
        /// It backtracks from the outermost call.
        NothingToUndo = "nothing-to-undo",
        /// Its call has tried twice as many choices as it has.
        Circles = "circles",
        /// It comes after [`MAX_TRIES`] others.
        TooMany = "too-many",
    }
}

/// What some tries come to.
#[derive(Clone, Debug)]
pub struct Hand<P> {
    search: Search<P>,
    is_tested: bool,
    /// How many choices each running call has tried.
    tried: Vec<usize>,
    /// The moves, in the search's form.
    pub script: Vec<Move>,
    /// The same in the caller's form, without endings. A line is a try's number.
    pub trace: Vec<Traced>,
    /// The number, from 1, of the try at which it breaks off, and why.
    pub obstacle: Option<(u32, Obstacle)>,
}

impl<P: Problem> Hand<P> {
    /// Makes `tries` in a `search` at step 0. If they are not tested, every choice is made and no
    /// ending is told, so that nothing shows whether they are right.
    pub fn new(search: Search<P>, tries: &[Try], is_tested: bool) -> Self {
        let (script, trace) = Default::default();
        let mut hand = Self { search, is_tested, tried: vec![0], script, trace, obstacle: None };
        hand.enter();
        hand.obstacle = (1..)
            .zip(tries)
            .find_map(|(line, &wanted)| Some((line, hand.make(line, wanted).err()?)));
        hand
    }

    /// The level that the next choice decides, unless the call on top can only return.
    pub fn level(&self) -> Option<u8> {
        let problem = &self.search.problem;
        let has_ended = problem.is_full() || self.is_tested && problem.ending().is_some();
        (!has_ended).then(|| problem.level())
    }

    fn make(&mut self, line: u32, wanted: Try) -> Result<(), Obstacle> {
        if line as usize > MAX_TRIES {
            return Err(Obstacle::TooMany);
        }
        let Some(choice) = wanted.map(|choice| self.search.problem.turn(choice)) else {
            return self.undo(line);
        };
        // A list of the choices that were tried need not name the backtracks between them.
        while self.search.path.iter().any(|made| made.level == choice.level) {
            self.undo(line)?;
        }
        let tried = &mut self.tried[self.search.path.len()];
        *tried += 1;
        if *tried > super::trace::MAX_ROUNDS * usize::from(self.search.problem.width()) {
            return Err(Obstacle::Circles);
        } else if self.level() != Some(choice.level) {
            return Err(Obstacle::WrongLevel);
        } else if self.is_tested && self.search.problem.rejection(choice).is_some() {
            self.play(line, Move::Reject, choice);
            return Ok(());
        }
        self.search.push(choice);
        self.tried.push(0);
        self.play(line, Move::Place, choice);
        self.enter();
        Ok(())
    }

    fn undo(&mut self, line: u32) -> Result<(), Obstacle> {
        let choice = self.search.pop().ok_or(Obstacle::NothingToUndo)?;
        self.tried.pop();
        self.play(line, Move::Undo, choice);
        Ok(())
    }

    fn enter(&mut self) {
        self.script.extend(self.search.problem.ending().filter(|_| self.is_tested).map(Move::End));
    }

    fn play(&mut self, line: u32, kind: fn(Choice) -> Move, choice: Choice) {
        self.script.push(kind(choice));
        self.trace.push(Traced { line, made: kind(self.search.problem.turn(choice)) });
    }
}
