//! The tree of a program's calls at one step, in the form that Watch's tree panel draws.

use super::steps::{Program, StepKind};
use crate::search::{Counts, MAX_OPEN_NODES, NodeKind, TreeNode, TreeRequest};
use serde::Serialize;

/// A call with more children than this shows only those around the step on screen.
const MAX_CHILDREN: usize = 64;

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
    /// A small tree is whole, with the nodes that lie ahead, so that the page lays it out once. In a
    /// larger one only the running calls and the opened nodes have their children.
    pub fn tree(&self, step: usize, request: &TreeRequest) -> CallTree {
        let (now, at) = (step as u32, self.step(step));
        let root = self.node(self.root);
        let whole = u64::from(root.calls + root.rejected) < request.whole_up_to;
        let path = self.path_to(at.node as usize);
        let running =
            &path[..path.len() - usize::from(at.kind == StepKind::Return && path.len() > 1)];
        let is_past = |step: u32| (1..=now).contains(&step);
        let mut tree = CallTree { whole, nodes: Vec::new(), numbers: Vec::new() };
        let mut waiting = vec![(self.root, None)];
        while let Some((number, parent)) = waiting.pop() {
            let (node, index) = (self.node(number), tree.nodes.len());
            let future = node.step > now;
            let is_opened = index < MAX_OPEN_NODES && request.opened.contains(&node.step.into());
            let is_open = whole || path.contains(&number) || is_opened && !future;
            let (placed, rejected) = (node.calls.into(), node.rejected.into());
            let below =
                Counts { steps: 2 * placed + rejected, placed, rejected, ..Counts::default() };
            tree.numbers.push(number);
            tree.nodes.push(TreeNode {
                kind: match parent {
                    None => NodeKind::Root,
                    Some(_) if node.is_rejection() => NodeKind::Reject,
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
                let mut children = Vec::from_iter(self.children(number));
                children.retain(|&it| !request.without_rejections || !self.node(it).is_rejection());
                if !whole {
                    let made = children.partition_point(|&it| self.node(it).step <= now);
                    children.drain(..made.saturating_sub(MAX_CHILDREN * 3 / 4));
                    children.truncate(MAX_CHILDREN);
                }
                waiting.extend(children.into_iter().rev().map(|child| (child, Some(index))));
            }
        }
        tree
    }
}
