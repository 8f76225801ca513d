//! Reading and writing boards as text.

use crate::figures::seeded;
use proptest::prelude::*;
use proptest::sample::select;
use queenstep::marking::{judge_output, mark_text};
use queenstep::{
    By, GridMark, Hints, InvalidCause, Line, Notation, Note, Options, Position, Search, Setup,
    Square, Star, Written, check_answer, read_boards, write_solutions,
};
use serde_json::{Value, json};

fn kinds() -> Vec<Value> {
    serde_json::from_str(include_str!("../fixtures/boards.json")).unwrap()
}

fn pasted() -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("../fixtures/boards-pasted.json")).unwrap();
    file["cases"].as_array().unwrap().clone()
}

fn read_case(case: &Value) -> Result<Vec<Position>, String> {
    let hints = Hints {
        n: case["hints"]["n"].as_u64().map(|n| n as u8),
        by: (case["hints"]["by"] == "column").then_some(By::Column),
        ..Hints::default()
    };
    let read = read_boards(case["text"].as_str().unwrap(), hints);
    read.map(|read| read.boards).map_err(|error| error.to_string())
}

/// A character for each row: its queen's column, `_` for none and `+` for several.
fn columns(board: &Position) -> String {
    let column = |row| match board.queens.iter().filter(|q| q.row == row).collect::<Vec<_>>()[..] {
        [] => '_',
        [queen] => char::from_digit(queen.col.into(), 36).unwrap(),
        _ => '+',
    };
    (0..board.n).map(column).collect()
}

#[test]
fn every_kind_of_text_is_read() {
    for case in kinds() {
        match read_case(&case) {
            Ok(boards) => assert_eq!(json!(boards), case["boards"], "{}", case["name"]),
            Err(error) => {
                let cause = case["error"].as_str().and_then(|text| text.split(';').next());
                assert!(cause.is_some_and(|cause| error.starts_with(cause)), "{case}: {error}");
            }
        }
    }
}

#[test]
fn text_is_read_as_people_paste_it() {
    let mut misread = Vec::new();
    for case in pasted() {
        let read = read_case(&case).map(|boards| boards.iter().map(columns).collect::<Vec<_>>());
        let holds = match &read {
            Ok(boards) => case["columns"] == boards.join(" "),
            Err(error) => case["error"].as_str().is_some_and(|cause| error.contains(cause)),
        };
        if !holds {
            misread.push(format!("{}: {read:?}", case["name"]));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn letter_case_line_ends_and_trailing_space_change_nothing() {
    for case in kinds().into_iter().chain(pasted()).filter(|case| case["error"].is_null()) {
        let text = case["text"].as_str().unwrap().replace("\r\n", "\n");
        let mut variants = vec![text.replace('\n', "\r\n"), text.replace('\n', "  \r")];
        variants.extend([format!("\u{feff}\n\n{text}\n\n"), text.to_lowercase()]);
        // An escaped `\n` has no capital.
        variants.extend((!text.contains("\\n")).then(|| text.to_uppercase()));
        for variant in variants {
            let changed = json!({ "text": variant, "hints": case["hints"] });
            assert_eq!(read_case(&changed), read_case(&case), "{changed}");
        }
    }
}

#[test]
fn assumptions_are_stated_and_hints_change_them() {
    let none = Hints::default();
    let read = read_boards("1 3 _ _", none).unwrap();
    assert_eq!(read.assumed, Hints { base: Some(0), by: Some(By::Row), ..none });
    assert!(read.reading.contains("from 0, though the text would allow 1"), "{}", read.reading);
    let read = read_boards("1 3 _ _", Hints { base: Some(1), n: Some(5), ..none }).unwrap();
    assert_eq!(columns(&read.boards[0]), "02___");

    let stars = ".*..\n...*\n*...\n..*.";
    assert_eq!(
        read_boards(stars, none).unwrap().assumed,
        Hints { star: Some(Star::Queen), ..none }
    );
    let read = read_boards(stars, Hints { star: Some(Star::Blocked), ..none }).unwrap();
    assert_eq!((read.boards[0].queens.len(), read.boards[0].blocked.len()), (0, 4));
    assert!(read.reading.contains("* is a blocked square"), "{}", read.reading);
    assert_eq!(read_boards("b4 d5", none).unwrap().assumed, Hints { n: Some(8), ..none });
}

#[test]
fn the_account_holds_what_the_reading_says() {
    let read = read_boards("Solutions: 2\n.*..\n...*\n*...\n..*.", Hints::default()).unwrap();
    let account = &read.account;
    assert_eq!((account.written, account.boards, account.n), (Some(Written::Grid), 1, 4));
    let star = Note::Mark { mark: GridMark::Star, means: Star::Queen };
    assert_eq!(account.notes, [star, Note::Skipped, Note::OtherTotal { total: 2, boards: 1 }]);
    let reading = "Read 1 board of 4×4, written as a grid; * is a queen; labels and other text are \
                   skipped. The text states a total of 2, but lists 1.";
    assert_eq!([read.reading, account.to_string()], [reading; 2]);

    let empty = read_boards("[]", Hints::default()).unwrap();
    assert_eq!(json!(empty.account), json!({ "boards": 0, "n": 0, "notes": [] }));
    assert_eq!(empty.reading, "Read an empty list.");
}

fn reading_with(label: &str) -> String {
    read_boards(&format!("2 4 1 3\n{label}\n3 1 4 2"), Hints::default()).unwrap().reading
}

#[test]
fn a_stated_total_that_differs_is_pointed_out() {
    for label in ["Solutions: 3", "Found 3 solutions in 12 ms", "Total for n = 4: 3.", "count=3"] {
        assert!(reading_with(label).ends_with("a total of 3, but lists 2."), "{label}");
    }
    assert!(reading_with("Total: 14,200").contains("a total of 14200"));
    for label in ["Solutions: 2", "Total steps: 78", "Solutions for n = 4", "Solution 7:"] {
        assert!(!reading_with(label).contains("total"), "{label}");
    }
}

#[test]
fn the_first_skipped_line_that_may_be_a_board_is_named() {
    for label in ["24l3x", "Q . z z", "17", "Solution 24l3x"] {
        assert!(reading_with(label).contains("line 2 is the first"), "{label}");
    }
    for label in ["Solution #2:", "Solutions: 2", "N-Queens, n = 4", "Done."] {
        assert!(!reading_with(label).contains("line 2"), "{label}");
    }
}

#[test]
fn an_answer_is_judged_board_by_board() {
    let text = "1302\n1302\n0123";
    let answer = check_answer(text, Hints::default()).unwrap();
    assert!(!answer.correct);
    assert_eq!(answer.duplicates, [1]);
    assert_eq!(answer.missing, [["..Q.", "Q...", "...Q", ".Q.."]]);
    let why = "the queens on [0, 0] and [1, 1] attack each other along a diagonal";
    assert_eq!(json!(answer.invalid), json!([{ "index": 2, "why": why }]));
    let queens = [Square::new(0, 0), Square::new(1, 1)];
    assert_eq!(answer.causes, [InvalidCause::Clash { queens, line: Line::Diff }]);

    let why = |text| check_answer(text, Hints::default()).unwrap().invalid.remove(0).why;
    assert!(why("QQ..\n....\n....\n....").ends_with("along a row"));
    assert_eq!(why("1 3 0 _"), "the board has only 3 of its 4 queens");
    assert_eq!(why("....\n....\n....\n...."), "the board has no queens; it needs 4");
}

#[test]
fn an_empty_list_is_an_answer_given_n() {
    let of = |n| Hints { n: Some(n), ..Hints::default() };
    for text in ["[]", "", "Output: []", "Solution does not exist"] {
        assert!(check_answer(text, of(3)).unwrap().correct, "{text}");
        assert_eq!(check_answer(text, of(4)).unwrap().missing.len(), 2, "{text}");
    }
    assert!(check_answer("[]", Hints::default()).unwrap_err().to_string().contains("hint n"));
    assert!(check_answer("hello", of(3)).is_err());
}

fn setups() -> impl Strategy<Value = Setup> {
    (1..=9u8).prop_flat_map(|n| {
        let squares = |most| prop::collection::vec((0..n, 0..n), 0..most);
        let place =
            |list: Vec<(u8, u8)>| list.into_iter().map(|(r, c)| Square::new(r, c)).collect();
        (select(By::ALL), squares(2), squares(6)).prop_filter_map(
            "a given queen on a blocked square",
            move |((by, _), given, blocked)| {
                let (given, blocked) = (place(given), place(blocked));
                Options { by, given, blocked, ..Options::new(n) }.validate().ok()
            },
        )
    })
}

const TOKENS: &[&str] = &[
    "Q",
    ".",
    "..",
    ".Q..",
    "*",
    "#",
    "x",
    "-",
    "_",
    "----",
    "0",
    "1",
    "2",
    "3",
    "4",
    "32",
    "33",
    "255",
    "0100",
    "-1",
    "1.",
    "a1",
    "z99",
    "8/8/Q7",
    "99/",
    "/",
    " ",
    " ",
    " ",
    "\n",
    "\n",
    "\n\n",
    "\t",
    ",",
    ";",
    "|",
    "[",
    "]",
    "[]",
    "(",
    ")",
    "{",
    "}",
    "\"",
    ":",
    "=",
    "n",
    "row",
    "col",
    "//",
    "/*",
    "*/",
    "\\n",
    "…",
    "♛",
    "\x1b",
    "Some(",
    "null",
    "true",
    "by column",
    "word",
    "+--+",
    "**",
    "第",
    "行",
    "皇后",
    "x1=",
    "try",
    "14,200",
    "def f():",
    "Total",
    "KeyError: 1",
];

fn mangled() -> impl Strategy<Value = String> {
    let samples = kinds().into_iter().chain(pasted());
    let samples: Vec<String> = samples.map(|case| case["text"].as_str().unwrap().into()).collect();
    let edits = prop::collection::vec((any::<usize>(), 0..4usize, select(TOKENS)), 1..5);
    let mutated = (select(samples), edits).prop_map(|(sample, edits)| {
        let mut chars: Vec<char> = sample.chars().collect();
        for (at, cut, token) in edits {
            let at = at % (chars.len() + 1);
            chars.splice(at..(at + cut).min(chars.len()), token.chars());
        }
        String::from_iter(chars)
    });
    let soup = prop::collection::vec(select(TOKENS), 0..40).prop_map(|tokens| tokens.concat());
    prop_oneof![mutated, soup]
}

fn hints() -> impl Strategy<Value = Hints> {
    use prop::option::weighted;
    let (by, star) = (weighted(0.2, select(By::ALL)), weighted(0.2, select(Star::ALL)));
    (weighted(0.3, 1..=32u8), weighted(0.2, 0..2u8), by, star).prop_map(|(n, base, by, star)| {
        Hints { n, base, by: by.map(|by| by.0), star: star.map(|star| star.0) }
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_is_written_reads_back(setup in setups(), (notation, _) in select(Notation::ALL), base in 0..2u8) {
        let (mut search, mut solutions) = (Search::new(&setup), Vec::new());
        while let Some(event) = search.next() {
            if matches!(event.kind, queenstep::EventKind::Solution { .. }) {
                let mut queens = search.queens();
                queens.sort();
                solutions.push(Position { n: setup.n, queens, blocked: Vec::new() });
            }
        }
        let text = write_solutions(&setup, notation, base).unwrap();
        prop_assert_eq!(read_boards(&text, Hints::default()).map(|read| read.boards), Ok(solutions), "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn any_text_gives_sound_boards_or_an_error(text in mangled(), hints in hints()) {
        for board in read_boards(&text, hints).map_or(Vec::new(), |read| read.boards) {
            prop_assert!((1..=32).contains(&board.n) && hints.n.is_none_or(|n| n == board.n));
            for squares in [&board.queens, &board.blocked] {
                prop_assert!(squares.is_sorted_by(|a, b| a < b));
                prop_assert!(squares.iter().all(|s| s.row < board.n && s.col < board.n));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_text_is_marked_and_judged_without_a_panic(text in mangled(), n in 1..=8u8) {
        mark_text(&text, Hints { n: Some(n), ..Hints::default() }, 4);
        judge_output(&text, n);
    }
}
