//! The sizes of subtrees, so that a walk can skip them.
//!
//! A size is learnt in one of two ways: the fast counter measures a subtree of modest height, or a
//! walk passes through a subtree and notes what it cost. Only so many are kept, the largest first,
//! so what is forgotten is always cheap to learn again.

use crate::board::{Board, Square};
use crate::count::census;
use crate::event::Counts;
use crate::setup::{Method, Setup};
use rustc_hash::FxHashMap;

/// Twice the 11,000 entries that index n=16, as each clean-up drops half.
const CAPACITY: usize = 28_000;
/// Smaller subtrees are quicker to walk than to store or look up.
const MIN_STEPS: u64 = 256;
const MIN_HEIGHT: u8 = 4;

#[derive(Clone, Debug)]
pub(super) struct Index {
    /// Keyed by the path from the root to the call.
    sizes: FxHashMap<Box<[Square]>, Counts>,
    n: u8,
    /// The method, if its events follow from the number of safe placements on each level.
    countable: Option<Method>,
    /// On an empty board a path and its mirror image share one entry.
    mirrors: bool,
    key: Vec<Square>,
}

impl Index {
    pub fn new(setup: &Setup) -> Self {
        let correct = setup.mistake.is_none();
        let countable =
            correct && !matches!(setup.method, Method::Forward | Method::Mrv | Method::Brute);
        Self {
            sizes: FxHashMap::default(),
            n: setup.n,
            countable: countable.then_some(setup.method),
            mirrors: correct && setup.is_plain(),
            key: Vec::new(),
        }
    }

    fn set_key(&mut self, path: &[Square]) {
        let mirrored = path.iter().map(|queen| Square::new(queen.row, self.n - 1 - queen.col));
        self.key.clear();
        if self.mirrors && mirrored.clone().lt(path.iter().copied()) {
            self.key.extend(mirrored);
        } else {
            self.key.extend(path);
        }
    }

    /// The events of the call about to start on `board`, if they are known or quick to count.
    pub fn size(&mut self, board: &Board) -> Option<Counts> {
        if board.queens_left() < MIN_HEIGHT {
            return None;
        }
        self.set_key(board.path());
        if let Some(&known) = self.sizes.get(&self.key[..]) {
            return Some(known);
        }
        let method = self.countable.filter(|_| board.queens_left() <= countable_height(self.n))?;
        Some(count_events(method, board))
    }

    /// Notes the events of a call that has returned, which `queen` began on `board`.
    pub fn learn(&mut self, board: &Board, queen: Square, events: Counts) {
        if events.steps < MIN_STEPS || board.queens_left() <= MIN_HEIGHT {
            return;
        }
        self.set_key(&[board.path(), &[queen]].concat());
        self.sizes.insert(self.key[..].into(), events);
        if self.sizes.len() > CAPACITY {
            self.forget_smaller_half();
        }
    }

    /// Spares the neighbours of the latest path: a step back and the tree view both need them.
    fn forget_smaller_half(&mut self) {
        let mut by_magnitude = [0; u64::BITS as usize];
        for size in self.sizes.values() {
            by_magnitude[size.steps.ilog2() as usize] += 1;
        }
        let mut kept = 0;
        let too_many = by_magnitude.iter().rposition(|count| {
            kept += count;
            kept > CAPACITY / 2
        });
        let floor = 2 << too_many.unwrap_or(0);
        self.sizes.retain(|path, size| {
            size.steps >= floor || self.key.starts_with(&path[..path.len() - 1])
        });
    }

    /// For each entry: the path's length, its squares, and the six counts.
    pub fn to_words(&self) -> Vec<u64> {
        let mut words = Vec::new();
        for (path, size) in &self.sizes {
            words.push(path.len() as u64);
            words.extend(
                path.iter().map(|queen| u64::from(u16::from_be_bytes([queen.row, queen.col]))),
            );
            words.extend(size.to_array());
        }
        words
    }

    /// Takes over the entries that [`Index::to_words`] wrote for the same setup.
    pub fn replace(&mut self, mut words: &[u64]) {
        self.sizes.clear();
        while let Some((&length, rest)) = words.split_first()
            && let Some((path, rest)) = rest.split_at_checked(length as usize)
            && let Some((&size, rest)) = rest.split_first_chunk()
        {
            let path = path.iter().map(|&word| Square::new((word >> 8) as u8, word as u8));
            self.sizes.insert(path.collect(), Counts::from_array(size));
            words = rest;
        }
    }
}

/// The tallest subtree that the counter measures in a fraction of a millisecond. On a larger board
/// more queens stand above it, which thins it out.
fn countable_height(n: u8) -> u8 {
    if n <= 16 { n / 2 + 4 } else { 12 + (n - 16) / 3 }
}

fn count_events(method: Method, board: &Board) -> Counts {
    let height = usize::from(board.queens_left());
    let levels = census(board);
    let placed = levels[1..=height].iter().sum();
    let solutions = levels[height];
    let calls = levels[..height].iter();
    let tested = match method {
        Method::Bitmask => placed,
        Method::Permutation => {
            calls.zip((1..=height as u64).rev()).map(|(calls, unused)| calls * unused).sum()
        }
        _ => calls.sum::<u64>() * u64::from(board.n()),
    };
    let steps = tested + placed + solutions;
    Counts { steps, placed, rejected: tested - placed, undone: placed, solutions, failed: 0 }
}
