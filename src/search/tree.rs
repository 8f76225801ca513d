//! The state-space tree at one step, cut down to a size that can be drawn.
//!
//! A small search is returned whole, with the nodes that it has not reached yet, so that the page
//! lays it out once. In a larger one, each finished subtree is folded into one node. The call that
//! has just returned stays open until the next choice is made.

use super::coverage::span;
use super::cursor::Cursor;
use super::{AnySearch, AnyTimeline, Choice, Counts, Ending, Goal, Move};
use serde::Serialize;

/// Once the tree has this many nodes, no more folded subtrees are opened. The page's SVG is smooth
/// up to about 2,000.
pub const MAX_OPEN_NODES: usize = 1500;

/// Which tree to draw.
#[derive(Clone, Debug, Default)]
pub struct TreeRequest {
    /// A search of at most this many nodes is returned whole.
    pub whole_up_to: u64,
    /// The steps of folded nodes to open.
    pub opened: Vec<u64>,
    /// Whether to add the nodes that pruning removed, if the problem can list them.
    pub ghosts: bool,
    /// Whether to leave out the rejected choices, which in a large tree are most of the nodes.
    pub without_rejections: bool,
}

/// The nodes to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Tree {
    /// Whether this is the whole search, with nothing folded.
    pub whole: bool,
    /// Parents come before their children, and the root first.
    pub nodes: Vec<TreeNode>,
}

/// What made a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum NodeKind {
    /// The outermost call.
    #[default]
    Root,
    /// A choice that is made.
    Place,
    /// A choice that fails its test.
    Reject,
    /// A node of the unpruned tree that the search never visits.
    Ghost,
}

/// The root, or one turn of a loop.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct TreeNode {
    /// What made it.
    pub kind: NodeKind,
    /// An index into the tree's nodes.
    pub parent: Option<usize>,
    /// The node's choice, in the caller's form. The root has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    /// The step that makes the node. In a folded tree it is 0 for a node that is not reached yet.
    pub step: u64,
    /// Whether the search has yet to reach the node, which then only holds its place in the layout.
    pub future: bool,
    /// Whether it is on the path from the root to the current step.
    pub live: bool,
    /// Whether a solution has been found at or below it.
    pub fruitful: bool,
    /// The step at which its path was recorded as a solution.
    pub solved: Option<u64>,
    /// Whether its call gave up because it could not lead to a solution.
    pub failed: bool,
    /// The events below it, if its subtree is folded.
    pub folded: Option<Counts>,
    /// Its number among the choices made.
    pub placed: u64,
    /// Its number among the choices tested.
    pub tested: u64,
    /// Its depth-first position in the unpruned tree, where the problem numbers that. The root is 1.
    pub position: Option<u32>,
    /// How many leaves of the unpruned tree lie below this node or to its left.
    pub covers: f64,
}

impl AnyTimeline {
    /// The tree at the current step.
    pub fn tree(&mut self, request: &TreeRequest) -> Tree {
        let whole = self.has_at_most(request.whole_up_to);
        let now = self.here.counts().steps;
        let mut cursor = self.start.clone();
        let mut nodes = vec![TreeNode {
            live: true,
            position: cursor.search.extras().and_then(|extras| extras.position(None)),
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
                Move::Place(choice) => {
                    let mut node = self.node(&cursor, top, choice, true);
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
                Move::Reject(_) if request.without_rejections => {}
                Move::Reject(choice) | Move::Fault(choice) => {
                    nodes.push(self.node(&cursor, top, choice, false))
                }
                Move::Undo(_) => drop(calls.pop()),
                Move::End(_) if step > now => {}
                Move::End(Ending::Fail) => nodes[top].failed = true,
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
            self.add_ghosts(&mut nodes);
        }
        Tree { whole, nodes }
    }

    fn has_at_most(&self, nodes: u64) -> bool {
        let mut search = self.search();
        while search.advance().is_some() {
            if search.counts().placed + search.counts().rejected >= nodes {
                return false;
            }
        }
        true
    }

    /// The node for the choice that `cursor` has just placed or rejected.
    fn node(&self, cursor: &Cursor, parent: usize, choice: Choice, placed: bool) -> TreeNode {
        let (counts, now) = (cursor.counts(), self.here.counts().steps);
        let (search, path) = (&cursor.search, &cursor.search.path);
        let rejected = (!placed).then_some(choice);
        let span = search.height().map(|height| span(search, height, path.iter().chain(&rejected)));
        TreeNode {
            kind: if placed { NodeKind::Place } else { NodeKind::Reject },
            parent: Some(parent),
            choice: Some(search.turn(choice)),
            step: counts.steps,
            future: counts.steps > now,
            live: counts.steps == now || placed && self.here.holds(path.len(), counts.steps),
            placed: counts.placed,
            tested: counts.placed + counts.rejected,
            position: search.extras().and_then(|extras| extras.position(rejected)),
            covers: span.map_or(0.0, |(before, size)| before + size),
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
        let holds_latest_choice = end.counts().placed == self.here.counts().placed;
        let has_just_returned = holds_latest_choice && cursor.depth() <= self.here.depth() + 1;
        (!is_leaf && !has_just_returned).then_some(end)
    }

    /// Adds nodes for the choices that the running calls have yet to try, so that the layout does
    /// not shift when they are reached.
    fn add_untried(&self, nodes: &mut Vec<TreeNode>, calls: &[usize]) {
        let mut search = self.here.search.clone();
        for &call in calls.iter().rev() {
            let tried = nodes.iter().rfind(|node| node.parent == Some(call));
            let tried = tried.and_then(|node| node.choice).map(|choice| search.turn(choice));
            for choice in search.choices_after(tried) {
                let safe = search.is_safe(choice);
                nodes.push(TreeNode {
                    kind: if safe { NodeKind::Place } else { NodeKind::Reject },
                    parent: Some(call),
                    choice: Some(search.turn(choice)),
                    future: true,
                    ..TreeNode::default()
                });
            }
            search.pop();
        }
    }

    /// Adds to a whole tree a ghost for each node that the search never visits because of pruning.
    fn add_ghosts(&self, nodes: &mut Vec<TreeNode>) {
        let root = &self.start.search;
        let mut searches: Vec<AnySearch> = Vec::new();
        // The list grows as it is read, so ghosts get ghosts of their own.
        while let Some(node) = nodes.get(searches.len()).cloned() {
            let mut search = node.parent.map_or(root, |parent| &searches[parent]).clone();
            if let Some(choice) = node.choice {
                search.push(root.turn(choice));
            }
            let loops =
                matches!(node.kind, NodeKind::Root | NodeKind::Place) && search.ending().is_none();
            let ghosts = search.extras().map_or_else(Vec::new, |extras| extras.ghosts(loops));
            nodes.extend(ghosts.into_iter().map(|choice| TreeNode {
                kind: NodeKind::Ghost,
                parent: Some(searches.len()),
                choice: Some(root.turn(choice)),
                step: node.step,
                future: node.future,
                ..TreeNode::default()
            }));
            searches.push(search);
        }
    }
}
