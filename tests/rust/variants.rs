//! The fairness of homework, judged by a plain solver that shares no code with the search.

use crate::figures::seeded;
use proptest::prelude::*;
use queenstep::internals::variants::{Workload, boards, variant};
use queenstep::{By, Square};
use std::collections::BTreeSet;

/// The placements and undos up to the first solution, if there is one.
fn moves(n: u8, blocked: &[Square]) -> Option<Vec<Option<u8>>> {
    fn solve(
        n: u8,
        blocked: &[Square],
        columns: &mut Vec<u8>,
        moves: &mut Vec<Option<u8>>,
    ) -> bool {
        let row = columns.len() as u8;
        row == n
            || (0..n).any(|col| {
                let attacks =
                    |(above, &other): (u8, &u8)| other == col || other.abs_diff(col) == row - above;
                if blocked.contains(&Square::new(row, col)) || (0..).zip(&*columns).any(attacks) {
                    return false;
                }
                moves.push(Some(col));
                columns.push(col);
                solve(n, blocked, columns, moves) || {
                    columns.pop();
                    moves.push(None);
                    false
                }
            })
    }
    let mut moves = Vec::new();
    solve(n, blocked, &mut Vec::new(), &mut moves).then_some(moves)
}

#[test]
fn every_search_of_a_length_is_found_once() {
    let squares = |mask: u32| {
        (0..25).filter(move |bit| mask >> bit & 1 == 1).map(|bit| Square::new(bit / 5, bit % 5))
    };
    let all: BTreeSet<_> = (0..1 << 25)
        .filter(|mask: &u32| mask.count_ones() <= 5)
        .filter_map(|mask| moves(5, &squares(mask).collect::<Vec<_>>()))
        .collect();
    for (length, count) in [(13, 73), (15, 112), (21, 171)] {
        let mut found: Vec<_> = boards(5, length).iter().map(|it| moves(5, it).unwrap()).collect();
        found.sort();
        assert_eq!(found.len(), count);
        assert!(found.iter().eq(all.iter().filter(|moves| moves.len() == length)));
    }
}

#[test]
fn a_class_list_gets_every_search_of_its_length_before_any_comes_twice() {
    // The first two are the counts that the test above finds with the plain solver.
    for (&(length, _), among) in Workload::ALL.iter().zip([112, 171, boards(6, 32).len()]) {
        assert_eq!(variant(length, By::Row, 1, "").among, among);
        assert!(among >= 64);
        let searches: BTreeSet<_> = (0..among)
            .map(|number| {
                variant(length, By::Row, 482_130, &format!("s{}@example.edu", 950 + number))
            })
            .map(|own| moves(own.n, &own.dry_run).unwrap())
            .collect();
        assert_eq!(searches.len(), among);
    }
}

#[test]
fn names_and_sets_spread_over_the_searches() {
    let letters =
        || ('a'..='z').flat_map(|first| ('a'..='z').map(move |last| format!("{first}{last}")));
    let by_name: BTreeSet<_> =
        letters().map(|id| moves(5, &variant(Workload::Short, By::Row, 7, &id).dry_run)).collect();
    let by_set: BTreeSet<_> = (0..676)
        .map(|set| moves(5, &variant(Workload::Short, By::Row, set, "ada").dry_run))
        .collect();
    assert!(by_name.len() >= 105 && by_set.len() >= 105, "{} {}", by_name.len(), by_set.len());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_variants_of_a_length_are_equally_long(length in 0..3usize, set: u32, id in ".{0,40}") {
        let length = Workload::ALL[length].0;
        let own = variant(length, By::Row, set, &id);
        let [dry_run, predict] = [&own.dry_run, &own.predict].map(|it| moves(own.n, it).unwrap());
        prop_assert_eq!([dry_run.len(), predict.len()], [[15, 21, 32][length as usize]; 2]);
        prop_assert!(dry_run.contains(&None) && predict.contains(&None) && dry_run != predict);
        prop_assert!(own.n >= 5 && own.dry_run.len() <= 5 && own.predict.len() <= 5);

        let turned = variant(length, By::Column, set, &id).dry_run;
        prop_assert!(turned.iter().map(|it| Square::new(it.col, it.row)).eq(own.dry_run));
    }
}
