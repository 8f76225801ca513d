//! Checks the search against the published figures in tests/fixtures/figures.json.

use crate::figures::{by_n, figure};
use queenstep::*;
use serde_json::Value;
use std::collections::HashMap;

fn run(options: Options) -> Counts {
    let mut search = Search::new(&options.validate().unwrap());
    search.by_ref().for_each(drop);
    search.counts()
}

fn named<T: Copy>(all: &[(T, &str)], name: &str) -> T {
    all.iter().find(|choice| choice.1 == name).unwrap().0
}

#[test]
fn single_steps_add_up_to_the_published_counts() {
    for (n, steps) in by_n("total_steps", 10) {
        let all = run(Options::new(n));
        let first = run(Options { stop: Stop::First, ..Options::new(n) });
        let published = |name| by_n(name, n).last().unwrap().1;
        assert_eq!(all.steps, steps);
        assert_eq!(all.solutions, published("solutions"));
        assert_eq!(all.placed + 1, published("tree_nodes"));
        assert_eq!(first.placed + first.rejected, published("squares_tested_to_first_solution"));
    }
}

#[test]
fn every_method_solves_the_puzzles_in_both_directions() {
    for puzzle in figure::<Vec<Value>>("puzzles") {
        let squares = |key: &str| -> Vec<Square> {
            let pairs: Option<Vec<[u8; 2]>> = serde_json::from_value(puzzle[key].clone()).unwrap();
            pairs.into_iter().flatten().map(|[row, col]| Square::new(row, col)).collect()
        };
        let n = puzzle["n"].as_u64().unwrap() as u8;
        let problem =
            Options { given: squares("given"), blocked: squares("blocked"), ..Options::new(n) };
        assert_eq!(count(&problem.clone().validate().unwrap()).unwrap(), puzzle["count"]);
        for &(method, _) in Method::ALL {
            for &(by, _) in By::ALL {
                let found = run(Options { method, by, ..problem.clone() }).solutions;
                assert_eq!(found, puzzle["count"], "{puzzle} {method} {by}");
            }
        }
    }
}

#[test]
fn mistakes_record_their_known_numbers_of_boards() {
    for (name, boards) in figure::<HashMap<String, [u64; 3]>>("mistakes") {
        let mistake = Some(named(Mistake::ALL, &name));
        assert_eq!(
            [4, 5, 6].map(|n| run(Options { mistake, ..Options::new(n) }).solutions),
            boards,
            "{name}"
        );
    }
}

#[test]
fn a_missing_offset_faults_at_step_four() {
    let setup = Options { mistake: Some(Mistake::NoOffset), ..Options::new(4) }.validate().unwrap();
    let kind = EventKind::Fault { row: 1, col: 2, cause: FaultCause::NegativeIndex, index: -1 };
    assert_eq!(Search::new(&setup).last(), Some(Event { step: 4, kind }));
}
