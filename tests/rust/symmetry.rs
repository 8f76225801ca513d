use crate::figures::by_n;
use queenstep::{Setup, Square, internals::symmetry::class_of, solve};
use std::collections::{BTreeMap, BTreeSet};

/// The solutions for `n`, each with its queens in row order, by class.
fn classes(n: u8) -> Vec<BTreeSet<Vec<Square>>> {
    let mut classes = BTreeMap::<u64, BTreeSet<_>>::new();
    for board in solve(&Setup::new(n).unwrap()).unwrap() {
        let queen = |(row, line): (u8, &String)| Square::new(row, line.find('Q').unwrap() as u8);
        let queens: Vec<_> = (0..).zip(&board).map(queen).collect();
        classes.entry(class_of(n, &queens).unwrap()).or_default().insert(queens);
    }
    classes.into_values().collect()
}

#[test]
fn classes_are_as_many_as_published() {
    for (n, published) in by_n("solutions_up_to_symmetry", 12) {
        assert_eq!(classes(n).len() as u64, published, "n={n}");
    }
}

#[test]
fn one_class_of_eight_queens_has_only_four_boards() {
    let mut sizes: Vec<_> = classes(8).iter().map(BTreeSet::len).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
}

#[test]
fn a_class_is_the_four_turns_of_a_board_and_their_mirror_images() {
    for n in 1..=9 {
        for class in classes(n) {
            let mut board = class.first().unwrap().clone();
            let mut images = BTreeSet::new();
            for _ in 0..4 {
                board = board.iter().map(|q| Square::new(q.col, n - 1 - q.row)).collect();
                board.sort_unstable();
                images.insert(board.iter().map(|q| Square::new(q.row, n - 1 - q.col)).collect());
                images.insert(board.clone());
            }
            assert_eq!(class, images, "n={n}");
        }
    }
}

#[test]
fn the_order_of_the_queens_does_not_matter() {
    let mut queens = classes(7)[0].first().unwrap().clone();
    let class = class_of(7, &queens).unwrap();
    queens.swap(0, 3);
    assert_eq!(class_of(7, &queens).unwrap(), class);
}

#[test]
fn a_board_too_large_to_name_exactly_is_refused() {
    let message = class_of(14, &[]).unwrap_err().to_string();
    assert_eq!(message, "n must be at most 13 for grouping by symmetry, not 14");
}
