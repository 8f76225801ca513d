//! `solve` and `count` do not run the method that was asked for. What they run must give its
//! answer, and never take far longer. Work is counted in steps and turns, not timed.

use crate::figures::seeded;
use crate::recursive::setups;
use proptest::prelude::*;
use queenstep::internals::{Counter, Queens};
use queenstep::*;

/// Blocks all of each line but the listed squares of it.
fn narrowed(n: u8, method: Method, by: By, lines: &[(u8, &[u8])]) -> Options {
    let square = |line, k| if by == By::Row { Square::new(line, k) } else { Square::new(k, line) };
    let blocked = lines.iter().flat_map(|&(line, open)| {
        (0..n).filter(|k| !open.contains(k)).map(move |k| square(line, k))
    });
    Options { method, by, blocked: blocked.collect(), ..Options::new(n) }
}

#[test]
fn a_stand_in_ends_as_soon_as_forward_checking_does() {
    // The last line is cut off from the start, or by any queen of the first.
    let boards: [&[(u8, &[u8])]; 2] = [&[(31, &[])], &[(0, &[5]), (31, &[5])]];
    for method in [Method::Forward, Method::Mrv] {
        for (by, lines) in
            [By::Row, By::Column].into_iter().flat_map(|by| boards.map(|it| (by, it)))
        {
            let options = Options { stop: Stop::First, ..narrowed(32, method, by, lines) };
            let setup = options.validate().unwrap();
            assert_eq!(Queens::search(&setup.stand_in()).nth(10), None, "{method} by {by}");
            assert_eq!(solve(&setup), Ok(vec![]));
        }
    }
}

/// The search itself would not end in years: by row, no method notices a blocked column.
#[test]
fn solve_needs_no_search_when_a_row_or_column_is_blocked() {
    for method in [Method::Arrays, Method::Bitmask, Method::Forward, Method::Mrv] {
        for across in [By::Row, By::Column] {
            let options = narrowed(32, method, across, &[(31, &[])]);
            let setup = Options { by: By::Row, stop: Stop::First, ..options }.validate().unwrap();
            assert_eq!(solve(&setup), Ok(vec![]));
        }
    }
}

#[test]
fn the_first_solution_is_that_of_forward_checking_whichever_side_wins_the_race() {
    // Only forward checking keeps clear of a late row's one square. Without one, it is the slower.
    let boards: [&[(u8, &[u8])]; 2] = [&[(0, &[0, 1]), (19, &[0])], &[(0, &[0, 1])]];
    for lines in boards {
        let options =
            Options { stop: Stop::First, ..narrowed(20, Method::Forward, By::Row, lines) };
        let setup = options.validate().unwrap();
        let board = solve(&setup).unwrap().remove(0);
        assert_eq!(Search::new(&setup).last().unwrap().kind, EventKind::Solution { board });
    }
}

#[test]
fn a_count_ends_as_soon_as_its_search_does() {
    for (method, rows) in
        [(Method::Mrv, [5, 14]), (Method::Forward, [0, 14]), (Method::Arrays, [0, 1])]
    {
        let options = narrowed(20, method, By::Row, &rows.map(|row| (row, &[3][..])));
        let mut counter = Counter::new(&options.validate().unwrap());
        assert!(counter.advance(), "{method}");
        assert_eq!(counter.found(), 0);
    }
}

#[test]
fn a_count_is_right_whichever_side_wins_the_race() {
    let mut turns = Vec::new();
    for thinning in [2, 3, 7] {
        let open = |square: &Square| (square.row * 5 + square.col * square.col / 3) % 7 < thinning;
        let squares = (0..13 * 13).map(|cell| Square::new(cell / 13, cell % 13));
        let blocked = squares.filter(|square| !open(square)).chain([Square::new(0, 0)]).collect();
        let setup =
            Options { method: Method::Mrv, blocked, ..Options::new(13) }.validate().unwrap();
        let mut search = Queens::search(&setup);
        while search.advance().is_some() {}
        assert_eq!(count(&setup), Ok(search.counts().solutions));
        turns.push(search.counts().steps / 512);
    }
    assert!(turns[0] == 0 && turns[2] > 100, "one search is short and one long: {turns:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn solve_lists_the_boards_of_the_method_asked_for(setup in setups(8)) {
        let board = |event: Event| match event.kind {
            EventKind::Solution { board } => Some(board),
            _ => None,
        };
        prop_assert_eq!(solve(&setup).unwrap(), Search::new(&setup).filter_map(board).collect::<Vec<_>>());
    }
}
