//! The tree of a program's calls at one step, in the form that Watch's tree panel draws.

use super::steps::{Program, StepKind};
use crate::search::{Counts, MAX_OPEN_NODES, NodeKind, TreeNode};
use serde::Serialize;

/// A call with more children than this shows only those around the step on screen.
const MAX_CHILDREN: usize = 64;
/// The earlier ones of those are looked for among this many nodes.
const MAX_NODES_SEARCHED: usize = 20_000;

/// The nodes to draw. A `TreeNode` has no room for a choice of a program, so `numbers` gives the
/// program's own number for each node, by which its label is asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct CallTree {
    pub whole: bool,
    pub nodes: Vec<TreeNode>,
    pub numbers: Vec<usize>,
}

impl Program {
    /// The children of `parent`, or those around the one on `path` if they are many. A loop that
    /// never ends makes a million.
    pub(super) fn children_near(&self, parent: usize, path: &[usize]) -> Vec<usize> {
        let is_child =
            |&it: &usize| self.node(it).parent as usize == parent && self.node(it).step > 0;
        let on_path = path
            .iter()
            .copied()
            .find(is_child)
            .filter(|_| self.children(parent).nth(MAX_CHILDREN).is_some());
        let earlier = |child: usize| {
            (0..=child).rev().take(MAX_NODES_SEARCHED).filter(is_child).take(MAX_CHILDREN * 3 / 4)
        };
        let first =
            on_path.and_then(|child| earlier(child).last()).or(self.children(parent).next());
        self.siblings_from(first.unwrap_or(0) as u32).take(MAX_CHILDREN).collect()
    }

    /// A small tree is whole, with the nodes that lie ahead, so that the page lays it out once. In a
    /// larger one only the running calls and the opened nodes have their children.
    pub fn tree(&self, step: usize, whole_up_to: u32, opened: &[u32]) -> CallTree {
        let (now, at) = (step as u32, self.step(step));
        let root = self.node(self.root);
        let whole = root.calls + root.rejected < whole_up_to;
        let path = self.path_to(at.node as usize);
        let running =
            &path[..path.len() - usize::from(at.kind == StepKind::Return && path.len() > 1)];
        let is_past = |step: u32| (1..=now).contains(&step);
        let mut tree = CallTree { whole, nodes: Vec::new(), numbers: Vec::new() };
        let mut waiting = vec![(self.root, None)];
        while let Some((number, parent)) = waiting.pop() {
            let (node, index) = (self.node(number), tree.nodes.len());
            let future = node.step > now;
            let is_opened = index < MAX_OPEN_NODES && opened.contains(&node.step);
            let is_open = whole || path.contains(&number) || is_opened && !future;
            let (placed, rejected) = (node.calls.into(), node.rejected.into());
            let below =
                Counts { steps: 2 * placed + rejected, placed, rejected, ..Counts::default() };
            tree.numbers.push(number);
            tree.nodes.push(TreeNode {
                kind: match parent {
                    None => NodeKind::Root,
                    Some(_) if node.is_rejection() && !node.has_asked_cache => NodeKind::Reject,
                    Some(_) => NodeKind::Place,
                },
                parent,
                step: node.step.into(),
                future,
                live: running.contains(&number),
                fruitful: is_past(node.first_answer_below),
                solved: is_past(node.answer).then_some(node.answer.into()),
                folded: (!is_open && !future && node.first_child > 0).then_some(below),
                ..TreeNode::default()
            });
            if is_open {
                let children = if whole {
                    self.children(number).collect()
                } else {
                    self.children_near(number, &path)
                };
                waiting.extend(children.into_iter().rev().map(|child| (child, Some(index))));
            }
        }
        tree
    }
}
