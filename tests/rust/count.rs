//! `count` against published figures and against the search.

use crate::figures::{by_n, seeded};
use proptest::prelude::*;
use queenstep::{By, EventKind, Mistake, Options, Search, Setup, Square, Stop, clashes, count};

#[test]
fn counts_match_the_published_figures() {
    for (n, solutions) in by_n("solutions", 14) {
        assert_eq!(count(&Setup::new(n).unwrap()).unwrap(), solutions, "n={n}");
    }
}

#[test]
fn refuses_large_boards_and_mistakes() {
    let message = |options: Options| count(&options.validate().unwrap()).unwrap_err().to_string();
    assert_eq!(message(Options::new(21)), "n must be at most 20 for count, not 21");
    let faulty = Options { mistake: Some(Mistake::NoUndo), ..Options::new(4) };
    assert_eq!(message(faulty), "mistake \"no-undo\" is for Search only, not for count");
}

/// `square` and its images under one of the groups of symmetries that a board can have.
fn images(square: Square, n: u8, group: usize) -> Vec<Square> {
    let (row, col, up, back) = (square.row, square.col, n - 1 - square.row, n - 1 - square.col);
    let turns = [(row, col), (up, back), (col, up), (back, row)];
    let reflections = [(row, back), (up, col), (col, row), (back, up)];
    let images = match group {
        0..4 => vec![turns[0], reflections[group]],
        4 => turns[..2].to_vec(),
        5 => turns.to_vec(),
        6 => [turns, reflections].concat(),
        _ => vec![turns[0]],
    };
    images.into_iter().map(|(row, col)| Square::new(row, col)).collect()
}

/// Problems of which many are symmetric, since `count` uses whatever symmetry it finds.
fn problems() -> impl Strategy<Value = Options> {
    let squares = |most| prop::collection::vec((0..32u8, 0..32u8), 0..most);
    (1..=9u8, squares(3), squares(5), 0..10usize, any::<[bool; 2]>()).prop_map(
        |(n, given, blocked, group, [by_column, first])| {
            let spread = |(row, col)| images(Square::new(row % n, col % n), n, group);
            let mut options = Options::new(n);
            options.blocked = blocked.into_iter().flat_map(spread).collect();
            for queen in given.into_iter().flat_map(spread) {
                options.given.push(queen);
                if options.blocked.contains(&queen) || clashes(&options.given).next().is_some() {
                    options.given.pop();
                }
            }
            options.by = if by_column { By::Column } else { By::Row };
            options.stop = if first && group > 7 { Stop::First } else { Stop::All };
            options
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn count_is_the_number_of_solution_events(options in problems()) {
        let setup = options.validate().unwrap();
        let found = Search::new(&setup).filter(|e| matches!(e.kind, EventKind::Solution { .. }));
        prop_assert_eq!(count(&setup).unwrap(), found.count() as u64);
    }
}
