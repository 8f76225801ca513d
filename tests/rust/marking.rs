//! Telling a list, a board and a count apart.

use queenstep::marking::{CountVerdict, Marking, Review, StatedCount, mark_text};
use queenstep::{Hints, Mistake, Notation, Options, Stop, TextError, write_solutions};

const PAGE_N: u8 = 6;

fn mark(text: &str) -> Marking {
    mark_text(text, Hints::default(), PAGE_N)
}

fn of_size(n: u8) -> Hints {
    Hints { n: Some(n), ..Hints::default() }
}

fn review(text: &str) -> Review {
    match mark(text) {
        Marking::Review { review } => review,
        other => panic!("{text}: {other:?}"),
    }
}

fn count(n: u8, stated: bool, verdict: Option<(f64, u64)>) -> Marking {
    let verdict = verdict.map(|(claimed, solutions)| CountVerdict { claimed, solutions });
    Marking::Count { count: StatedCount { n, stated, verdict } }
}

#[test]
fn a_count_is_judged() {
    for (text, expected) in [
        ("92", count(8, false, Some((92.0, 92)))),
        ("\u{feff}Total:\u{a0}92\r\n", count(8, false, Some((92.0, 92)))),
        ("Input: n = 5\nOutput: 3", count(5, true, Some((3.0, 10)))),
        ("Output: 0", count(PAGE_N, false, Some((0.0, 4)))),
        ("n = 11\n2680", count(11, true, Some((2680.0, 2680)))),
        ("Found 14,200 solutions.", count(12, false, Some((14200.0, 14200)))),
        ("n = 20: 39,029,188,884", count(20, true, None)),
        ("n=1: 1\nn=2: 0\nn=3: 0\nn=4: 2\nn=8: 92", count(8, true, None)),
    ] {
        assert_eq!(mark(text), expected, "{text}");
    }
    assert_eq!(mark_text("n = 8: 92", of_size(5), PAGE_N), count(5, true, Some((92.0, 10))));
}

#[test]
fn other_text_with_a_number_is_no_count() {
    assert_eq!(review("2413").board_count, 1);
    let long = format!("{}92", " ".repeat(999));
    for text in ["<img src=x>", "error E92", "took 1.5 s", "7 or\n92", &long] {
        assert_eq!(mark(text), Marking::Refused { refusal: TextError::NoBoard }, "{text}");
    }
}

#[test]
fn a_wrong_answer_is_explained() {
    let review = review("2 4 1 3\n1 3 4 2\n2 4 1 3");
    assert_eq!((review.correct, review.board_count, review.missing_count), (false, 3, 1));
    assert_eq!((review.invalid[0].index, review.invalid[0].clashes.len()), (1, 1));
    assert_eq!((review.duplicates[0].index, review.duplicates[0].repeats), (2, 0));
}

#[test]
fn right_boards_may_have_a_wrong_total() {
    for (total, other) in [(3, Some(3)), (2, None)] {
        let review = review(&format!("Solutions: {total}\n2 4 1 3\n3 1 4 2"));
        assert_eq!((review.correct, review.other_total), (true, other));
    }
}

#[test]
fn one_board_is_a_whole_output_if_it_is_written_as_one() {
    for (text, lone) in [
        (r#"[[".Q..","...Q","Q...","..Q."]]"#, false),
        (r#"[".Q..","...Q","Q...","..Q."]"#, true),
        ("2 4 1 3\nTotal solutions: 1", false),
        ("[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]", true),
        ("[[1, 3, 0, 2]]", false),
        ("[[1, 3, -1, -1]]", true),
    ] {
        assert_eq!(review(text).lone.is_some(), lone, "{text}");
    }
}

#[test]
fn empty_lists_and_boards_take_the_size_of_the_page() {
    let empty = review("[]");
    assert_eq!((empty.n, empty.account.n, empty.missing_count), (PAGE_N, PAGE_N, 4));
    let Marking::Review { review } = mark_text("[[], []]", Hints::default(), 4) else { panic!() };
    assert_eq!((review.n, review.board_count), (4, 2));
    assert_eq!(review.mistakes, [Mistake::LiveBoard]);
    assert!(matches!(mark_text("[]", of_size(3), 4), Marking::Review { review } if review.correct));
}

#[test]
fn a_refusal_carries_its_numbers() {
    let refusal = TextError::NumberOffBoard { line: 1, number: 3, n: 3, base: 0, last: 2 };
    assert_eq!(mark_text("0 3 1", of_size(3), PAGE_N), Marking::Refused { refusal });
}

#[test]
fn one_board_may_be_larger_than_a_list() {
    let setup = Options { stop: Stop::First, ..Options::new(14) }.validate().unwrap();
    let text = write_solutions(&setup, Notation::Grids, 0).unwrap();
    assert!(matches!(mark(&text), Marking::Board { board, .. } if board.queens.len() == 14));
    let refused = Marking::Refused { refusal: TextError::ListTooLarge { n: 14, most: 12 } };
    assert_eq!(mark(&text.repeat(2)), refused);
    assert_eq!(mark_text("[]", Hints::default(), 14), refused);
}
