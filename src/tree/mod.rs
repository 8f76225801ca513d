//! The state-space tree at one step, cut down to a size that can be drawn.
//!
//! A small search is returned whole, future and all, so that it can be laid out once. Of a larger
//! one only the live path is open, and the call that has just returned, until another queen is placed.

mod unpruned;

use crate::board::Square;
use crate::event::Counts;
use crate::method::{Ending, Verdict};
use crate::search::{Move, Search};
use crate::timeline::{Cursor, Goal, Timeline};
use serde::Serialize;

/// No further subtree opens past this many nodes: SVG stays smooth to about 2,000.
pub const MAX_OPEN_NODES: usize = 1500;

#[derive(Clone, Debug, Default)]
pub struct TreeRequest {
    /// A search of at most this many nodes is returned whole.
    pub whole_up_to: u64,
    /// The steps of folded nodes to open.
    pub opened: Vec<u64>,
    /// Adds what was pruned away, for n up to 4.
    pub ghosts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Tree {
    pub whole: bool,
    /// Parents come before their children, and the root first.
    pub nodes: Vec<TreeNode>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum NodeKind {
    #[default]
    Root,
    Place,
    Reject,
    /// A node of the unpruned tree that the search never visits.
    Ghost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct TreeNode {
    pub kind: NodeKind,
    /// An index into the tree's nodes.
    pub parent: Option<usize>,
    pub square: Option<Square>,
    /// The step that makes it. In a folded tree, 0 for a future node.
    pub step: u64,
    /// Not reached yet: it only keeps its place in the layout.
    pub future: bool,
    /// On the path from the root to the current step.
    pub live: bool,
    /// A solution has been found at or below it.
    pub fruitful: bool,
    /// The step at which its board was recorded as a solution.
    pub solved: Option<u64>,
    /// Its board was given up as hopeless.
    pub failed: bool,
    /// The events below it, if its subtree is folded.
    pub folded: Option<Counts>,
    /// Its number among the queens placed.
    pub placed: u64,
    /// Its number among the squares tested.
    pub tested: u64,
    /// Its depth-first position in the unpruned permutation tree, for n up to 8. The root is 1.
    pub position: Option<u32>,
}

#[doc(hidden)]
impl Timeline {
    pub fn tree(&mut self, request: &TreeRequest) -> Tree {
        let whole = self.has_at_most(request.whole_up_to);
        let now = self.here.counts().steps;
        let mut cursor = Cursor::new(&self.setup);
        let mut nodes = vec![TreeNode {
            live: true,
            position: unpruned::position(&cursor.search.board, None),
            ..TreeNode::default()
        }];
        // The node of each call on the cursor's stack.
        let mut calls = vec![0];

        while (whole || cursor.counts().steps < now)
            && let Some(made) = cursor.advance()
        {
            let top = calls[calls.len() - 1];
            let step = cursor.counts().steps;
            let mut solutions = 0;
            match made {
                Move::Place(square) => {
                    let mut node = self.node(&cursor, top, square, true);
                    if !whole
                        && !node.live
                        && let Some(end) = self.fold(&cursor, request, nodes.len())
                    {
                        solutions = end.returned.solutions;
                        node.fruitful = solutions > 0;
                        node.folded = Some(end.returned);
                        cursor = end;
                    } else {
                        calls.push(nodes.len());
                    }
                    nodes.push(node);
                }
                Move::Reject(square) | Move::Fault(square, _) => {
                    nodes.push(self.node(&cursor, top, square, false))
                }
                Move::Undo(_) => drop(calls.pop()),
                Move::End(_) if step > now => {}
                Move::End(Ending::Fail(_)) => nodes[top].failed = true,
                Move::End(Ending::Solution) => {
                    solutions = 1;
                    nodes[top].solved = Some(step);
                }
            }
            if solutions > 0 {
                calls.iter().for_each(|&call| nodes[call].fruitful = true);
            }
        }

        if !whole {
            self.add_untried(&mut nodes, &calls);
        } else if request.ghosts {
            unpruned::add_ghosts(&mut nodes, &self.setup);
        }
        Tree { whole, nodes }
    }

    fn has_at_most(&self, nodes: u64) -> bool {
        let mut search = Search::new(&self.setup);
        while search.advance().is_some() {
            if search.counts().placed + search.counts().rejected >= nodes {
                return false;
            }
        }
        true
    }

    /// The node for the square that `cursor` has just placed or rejected.
    fn node(&self, cursor: &Cursor, parent: usize, square: Square, placed: bool) -> TreeNode {
        let (counts, now) = (cursor.counts(), self.here.counts().steps);
        let board = &cursor.search.board;
        TreeNode {
            kind: if placed { NodeKind::Place } else { NodeKind::Reject },
            parent: Some(parent),
            square: Some(self.setup.by.turn(square)),
            step: counts.steps,
            future: counts.steps > now,
            live: counts.steps == now
                || placed && self.here.search.board.path().starts_with(board.path()),
            placed: counts.placed,
            tested: counts.placed + counts.rejected,
            position: unpruned::position(board, (!placed).then_some(square)),
            ..TreeNode::default()
        }
    }

    /// The cursor after the finished call that `cursor` is entering, if its subtree is to be folded.
    fn fold(&mut self, cursor: &Cursor, request: &TreeRequest, drawn: usize) -> Option<Cursor> {
        if drawn < MAX_OPEN_NODES && request.opened.contains(&cursor.counts().steps) {
            return None;
        }
        let mut end = cursor.clone();
        self.walk(&mut end, Goal::Depth(cursor.depth() - 1), &mut || false);
        let is_leaf = end.returned.placed + end.returned.rejected == 0;
        let holds_latest_queen = end.counts().placed == self.here.counts().placed;
        let has_just_returned = holds_latest_queen && cursor.depth() <= self.here.depth() + 1;
        (!is_leaf && !has_just_returned).then_some(end)
    }

    /// Keeps places for the squares that the live calls have yet to try, so that nothing shifts.
    fn add_untried(&self, nodes: &mut Vec<TreeNode>, calls: &[usize]) {
        let Search { mut board, strategy, .. } = self.here.search.clone();
        for &call in calls.iter().rev() {
            let tried = nodes.iter().rfind(|node| node.parent == Some(call));
            let mut after =
                tried.and_then(|node| node.square).map(|square| self.setup.by.turn(square));
            while strategy.ending(&board).is_none()
                && let Some(square) = strategy.next_square(&board, after)
            {
                let safe = strategy.test(&board, square) == Verdict::Safe;
                nodes.push(TreeNode {
                    kind: if safe { NodeKind::Place } else { NodeKind::Reject },
                    parent: Some(call),
                    square: Some(self.setup.by.turn(square)),
                    future: true,
                    ..TreeNode::default()
                });
                after = Some(square);
            }
            board.undo();
        }
    }
}
