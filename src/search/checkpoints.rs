//! Skipping calls of a program whose state outlives them.
//!
//! If a problem [remembers](Problem::remembers), the size of a subtree does not say what follows
//! it. So the whole cursor is kept as each long call returns.

use super::Problem;
use super::cursor::Cursor;

/// A shorter call is as quick to replay. The longest such run, of 513,669 steps, keeps some hundreds.
const MIN_STEPS: u64 = 1000;

/// The cursor after each call, in the order of the step that began the call.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints<P>(Vec<(u64, Cursor<P>)>);

impl<P: Problem> Checkpoints<P> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Keeps a cursor that has just made an undo.
    pub fn keep(&mut self, cursor: &Cursor<P>) {
        if cursor.returned.steps >= MIN_STEPS {
            let began = cursor.counts().steps - 1 - cursor.returned.steps;
            if let Err(index) = self.find(began) {
                self.0.insert(index, (began, cursor.clone()));
            }
        }
    }

    /// Where `cursor` will stand after the call that it is entering, and the undo that follows.
    pub fn after_call(&self, cursor: &Cursor<P>) -> Option<&Cursor<P>> {
        self.find(cursor.counts().steps).ok().map(|index| &self.0[index].1)
    }

    fn find(&self, began: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&began, |&(step, _)| step)
    }
}
