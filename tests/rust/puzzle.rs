//! A puzzle's board: what is valid, what can be seen on it, and its hints.

use crate::figures::seeded;
use crate::recursive::setups;
use proptest::prelude::*;
use queenstep::internals::completions::{Completions, Hint, Outlook};
use queenstep::internals::inspect::{BoardState, PuzzleBoard, check_queens};
use queenstep::internals::puzzle::random_puzzle;
use queenstep::{
    Notation, Options, Search, Setup, Square, Timeline, count, solve, write_solutions,
};
use serde_json::json;

fn squares(pairs: &[(u8, u8)]) -> Vec<Square> {
    pairs.iter().map(|&(row, col)| Square::new(row, col)).collect()
}

fn board(n: u8, queens: &[(u8, u8)]) -> PuzzleBoard {
    PuzzleBoard { n, given: vec![], blocked: vec![], queens: squares(queens) }
}

fn outlook(board: PuzzleBoard) -> Outlook {
    let mut work = Completions::new(board).unwrap();
    while !work.run(|| true) {}
    work.outlook()
}

#[test]
fn each_queen_needs_a_square_of_her_own() {
    let (given, blocked) = (squares(&[(0, 0)]), squares(&[(1, 1)]));
    let setup = Options { given, blocked, ..Options::new(4) }.validate().unwrap();
    let check = |queens| json!(check_queens(&setup, &squares(queens)).err());
    assert_eq!(check(&[(0, 1), (0, 2)]), json!(null));
    assert_eq!(check(&[(0, 0)]), json!({ "code": "square-taken", "square": [0, 0] }));
    assert_eq!(check(&[(1, 1)]), json!({ "code": "square-taken", "square": [1, 1] }));
    assert_eq!(check(&[(2, 3), (2, 3)]), json!({ "code": "square-taken", "square": [2, 3] }));
    let off = json!({ "code": "off-board", "key": "queens", "row": "4", "col": "0", "n": 4 });
    assert_eq!(check(&[(4, 0)]), off);
}

#[test]
fn a_queen_attacks_her_row_column_and_diagonals() {
    let attacked = |n, queens| board(n, queens).inspect().attacked;
    assert_eq!(attacked(3, &[(0, 0)]), squares(&[(0, 1), (0, 2), (1, 0), (1, 1), (2, 0), (2, 2)]));
    assert_eq!(attacked(8, &[(3, 3)]).len(), 27);
    assert_eq!(attacked(2, &[(0, 0), (0, 1)]), squares(&[(1, 0), (1, 1)]));
}

#[test]
fn a_board_is_solved_clashing_stuck_or_open() {
    let state = |board: PuzzleBoard| board.inspect().state;
    assert_eq!(state(board(4, &[(0, 1), (1, 3), (2, 0), (3, 2)])), BoardState::Solved);
    assert_eq!(state(board(4, &[(0, 0), (1, 3), (2, 1)])), BoardState::Stuck);
    assert_eq!(state(board(3, &[(0, 0)])), BoardState::Open);
    let blocked = squares(&[(1, 2), (2, 1)]);
    assert_eq!(state(PuzzleBoard { blocked, ..board(3, &[(0, 0)]) }), BoardState::Stuck);

    let clash = PuzzleBoard { given: squares(&[(3, 3)]), ..board(4, &[(0, 1), (2, 2)]) }.inspect();
    assert_eq!((clash.state, clash.culprit), (BoardState::Clash, Some(Square::new(2, 2))));
    let everywhere: Vec<_> = (0..32).flat_map(|row| (0..32).map(move |col| (row, col))).collect();
    assert_eq!(board(32, &everywhere).inspect().clashes.len(), 300);
}

#[test]
fn a_clashing_board_has_no_completions_to_ask_about() {
    assert!(Completions::new(board(4, &[(0, 0), (1, 1)])).is_err());
}

#[test]
fn a_board_too_large_for_the_counter_is_counted_by_search() {
    let given = random_puzzle(&Setup::new(24).unwrap(), 1).unwrap();
    let Outlook { count, exact, hint } = outlook(PuzzleBoard { given, ..board(24, &[]) });
    assert!(count == 1 && exact && matches!(hint, Some(Hint::Place { .. })));

    let mut endless = Completions::new(board(32, &[])).unwrap();
    assert!((0..200).all(|_| !endless.run(|| true)));
    let Outlook { count, exact, hint } = endless.outlook();
    assert!(count > 1 && !exact && hint.is_some());

    let blocked = (0..32).map(|row| Square::new(row, 31)).collect();
    assert_eq!(outlook(PuzzleBoard { blocked, ..board(32, &[]) }).hint, Some(Hint::Hopeless));
}

#[test]
fn a_square_blocked_twice_counts_once() {
    let answers = |n, blocked: Vec<Square>| {
        let setup = Options { blocked: blocked.clone(), ..Options::new(n) }.validate().unwrap();
        let puzzle = PuzzleBoard { blocked, ..board(n, &[(0, 1)]) };
        check_queens(&setup, &puzzle.queens).unwrap();
        let written = write_solutions(&setup, Notation::Grids, 0).unwrap();
        let events: Vec<_> = Search::new(&setup).collect();
        let total = Timeline::new(&setup).total().unwrap();
        (count(&setup).unwrap(), written, events, total, puzzle.inspect(), outlook(puzzle))
    };
    // A count uses the symmetries of the corners, and half a row must not pass for a whole one.
    let lists = [(8, &[(0, 0), (0, 7), (7, 0), (7, 7)][..]), (4, &[(1, 1), (1, 3)])];
    for (n, once) in lists.map(|(n, list)| (n, squares(list))) {
        for repeated in [&once[..1], &once] {
            assert_eq!(answers(n, [&once, repeated].concat()), answers(n, once.clone()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_outlook_follows_from_the_list_of_solutions(setup in setups(8), teachers in 0..2usize) {
        let (n, blocked) = (setup.n, setup.blocked.clone());
        let (given, queens) = setup.given.split_at(teachers.min(setup.given.len()));
        let completions = |own: &[Square]| {
            let options = Options { given: [given, own].concat(), blocked: blocked.clone(), ..Options::new(n) };
            solve(&options.validate().unwrap()).unwrap().len() as u64
        };
        let found = outlook(PuzzleBoard { n, given: given.into(), blocked: blocked.clone(), queens: queens.into() });
        prop_assert_eq!((found.count, found.exact), (completions(queens), true));
        match ((0..=queens.len()).find(|&kept| completions(&queens[..kept]) == 0), found.hint) {
            (Some(0), hint) => prop_assert_eq!(hint, Some(Hint::Hopeless)),
            (Some(kept), hint) => prop_assert_eq!(hint, Some(Hint::Remove { square: queens[kept - 1] })),
            (None, Some(Hint::Place { square })) => prop_assert!(completions(&[queens, &[square]].concat()) > 0),
            (None, hint) => prop_assert_eq!((hint, setup.given.len()), (None, n.into())),
        }
    }
}
