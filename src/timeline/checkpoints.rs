//! Skipping calls of a program whose state outlives them.
//!
//! Two mistakes leave marks behind, so the size of a subtree does not say what follows it. For
//! those, the whole cursor is kept as each long call returns.

use super::Cursor;

/// A shorter call is as quick to replay. The longest such run, of 513,669 steps, keeps some hundreds.
const MIN_STEPS: u64 = 1000;

/// The cursor after each call, sorted by the step that began the call.
#[derive(Clone, Debug, Default)]
pub(super) struct Checkpoints(Vec<(u64, Cursor)>);

impl Checkpoints {
    fn find(&self, began: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&began, |&(step, _)| step)
    }

    /// Keeps a cursor that has just made an undo.
    pub fn keep(&mut self, cursor: &Cursor) {
        let began = cursor.counts().steps - 1 - cursor.returned.steps;
        if cursor.returned.steps >= MIN_STEPS
            && let Err(place) = self.find(began)
        {
            self.0.insert(place, (began, cursor.clone()));
        }
    }

    /// Where `cursor` will stand after the call that it is entering, and the undo that follows.
    pub fn after_call(&self, cursor: &Cursor) -> Option<&Cursor> {
        self.find(cursor.counts().steps).ok().map(|place| &self.0[place].1)
    }
}
