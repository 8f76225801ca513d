//! The tree against the textbooks, and its folds against the whole.

use crate::figures::{figure, seeded};
use crate::recursive::setups;
use proptest::prelude::*;
use queenstep::internals::{NodeKind, TreeNode, TreeRequest};
use queenstep::*;
use std::collections::HashMap;

fn whole(n: u8, method: Method, stop: Stop, ghosts: bool) -> Vec<TreeNode> {
    let setup = Options { method, stop, ..Options::new(n) }.validate().unwrap();
    let tree = Timeline::new(&setup).inner().tree(&TreeRequest {
        whole_up_to: 3000,
        ghosts,
        ..TreeRequest::default()
    });
    assert!(tree.whole);
    tree.nodes
}

#[test]
fn each_textbook_gets_its_number_of_nodes() {
    let figures: HashMap<String, [usize; 2]> = figure("textbook_node_counts_n4");
    let sizes = |method| [Stop::First, Stop::All].map(|stop| whole(4, method, stop, false).len());
    let placements = [Stop::First, Stop::All].map(|stop| {
        whole(4, Method::Arrays, stop, false)
            .iter()
            .filter(|node| node.kind != NodeKind::Reject)
            .count()
    });
    assert_eq!(placements, figures["safe placements (Knuth, Levitin)"]);
    assert_eq!(sizes(Method::Arrays), figures["every tested square (Neapolitan)"]);
    assert_eq!(sizes(Method::Permutation), figures["permutation tree, pruned (Horowitz-Sahni)"]);
    assert_eq!(sizes(Method::Brute), figures["all n^n boards, unpruned"]);

    let ghosted = |method| [Stop::First, Stop::All].map(|stop| whole(4, method, stop, true).len());
    assert_eq!(ghosted(Method::Permutation), figures["permutation tree, unpruned"]);
    assert_eq!(ghosted(Method::Arrays), figures["all n^n boards, unpruned"]);
    for method in [Method::Bitmask, Method::Forward, Method::Mrv] {
        assert_eq!(ghosted(method)[1], figures["all n^n boards, unpruned"][1]);
    }
}

#[test]
fn a_tree_without_rejections_has_the_safe_placements() {
    let setup = Options::new(8).validate().unwrap();
    let request =
        TreeRequest { whole_up_to: 20_000, without_rejections: true, ..Default::default() };
    let mut timeline = Timeline::new(&setup);
    timeline.seek(17_868).unwrap();
    let nodes = timeline.inner().tree(&request).nodes;
    assert_eq!(nodes.len(), 2057);
    assert_eq!(nodes.iter().filter(|node| node.solved.is_some()).count(), 92);
}

#[test]
fn nodes_carry_the_numbers_of_horowitz_and_sahni() {
    let positions: Vec<_> = whole(4, Method::Permutation, Stop::First, false)
        .iter()
        .map(|node| node.position.unwrap())
        .collect();
    assert_eq!(positions, figure::<Vec<u32>>("horowitz_sahni_numbers_n4"));
}

#[test]
fn eight_queens_have_the_published_levels() {
    let nodes = whole(8, Method::Bitmask, Stop::All, false);
    let mut levels = vec![0; 9];
    for node in nodes {
        levels[node.choice.map_or(0, |choice| usize::from(choice.level) + 1)] += 1;
    }
    assert_eq!(levels, figure::<Vec<u32>>("nodes_by_level_n8"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_folded_tree_accounts_for_every_event(setup in setups(10), pick: u64) {
        let mut timeline = Timeline::new(&setup);
        let step = pick % (timeline.total().unwrap() + 1);
        timeline.seek(step).unwrap();
        let frame = timeline.frame();
        let mut request = TreeRequest::default();
        for _ in 0..3 {
            let nodes = timeline.inner().tree(&request).nodes;
            let past = || nodes.iter().filter(|node| !node.future);
            let folded = past().filter_map(|node| node.folded).fold(Counts::default(), |sum, below| sum + below);
            let drawn = |kind| past().filter(|node| node.kind == kind).count() as u64;
            let solved = past().filter(|node| node.solved.is_some()).count() as u64;
            prop_assert_eq!(drawn(NodeKind::Place) + folded.placed, frame.counts.placed);
            prop_assert_eq!(drawn(NodeKind::Reject) + folded.rejected, frame.counts.rejected);
            prop_assert_eq!(solved + folded.solutions, frame.counts.solutions);
            prop_assert_eq!(nodes[0].fruitful, frame.counts.solutions > 0);

            let live: Vec<_> = past().filter(|n| n.live && n.kind == NodeKind::Place).filter_map(|n| n.choice).map(Square::from).collect();
            prop_assert_eq!(&live[..], &frame.queens[setup.given.len()..]);
            prop_assert!(nodes.len() <= 1 + 100 + 10 * request.opened.len() + 100);

            let closed = past().find(|node| node.folded.is_some());
            prop_assert!(closed.is_none_or(|node| !request.opened.contains(&node.step)));
            request.opened.extend(closed.map(|node| node.step));
        }
    }
}
