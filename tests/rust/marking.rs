//! Telling a list, a board, a count, a crash and a program apart, and judging a program's output.

use crate::figures::figure;
use crate::pasting::{dry_run, output};
use queenstep::marking::{
    CountComparison, Marking, Output, Review, Selection, StatedCount, Symptom, judge_output,
    mark_text,
};
use queenstep::paste::{Content, PasteVerdict};
use queenstep::{
    EventKind, Hints, Mistake, Notation, Options, Search, Setup, Square, Stop, TextError,
    check_answer, read_boards, write_solutions,
};
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet};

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

fn count(n: u8, verdict: Option<(f64, u64)>) -> Marking {
    let verdict = verdict.map(|(claimed, solutions)| CountComparison { claimed, solutions });
    Marking::Count { count: StatedCount { n, verdict } }
}

#[test]
fn a_count_is_judged() {
    for (text, expected) in [
        ("92", count(PAGE_N, Some((92.0, 4)))),
        ("\u{feff}Total:\u{a0}92\r\n", count(PAGE_N, Some((92.0, 4)))),
        ("Input: n = 5\nOutput: 3", count(5, Some((3.0, 10)))),
        ("Output: 0", count(PAGE_N, Some((0.0, 4)))),
        ("n = 11\n2680", count(11, Some((2680.0, 2680)))),
        ("Found 14,200 solutions.", count(PAGE_N, Some((14200.0, 4)))),
        ("Enter N: 8\nTotal solutions: 92\n", count(8, Some((92.0, 92)))),
        ("Total solutions for 8-Queens: 0", count(8, Some((0.0, 92)))),
        ("8皇后共有92个解", count(8, Some((92.0, 92)))),
        ("8x8 board: 92 solutions (12 unique)\nTime: 3 ms", count(8, Some((92.0, 92)))),
        ("8\n90", count(8, Some((90.0, 92)))),
        ("14200", count(PAGE_N, Some((14200.0, 4)))),
        ("n = 20: 39,029,188,884", count(20, None)),
        ("n=1: 1\nn=2: 0\nn=3: 0\nn=4: 2\nn=8: 92", count(8, None)),
    ] {
        assert_eq!(mark(text), expected, "{text}");
    }
    assert_eq!(mark_text("n = 8: 92", of_size(5), PAGE_N), count(5, Some((92.0, 10))));
}

#[test]
fn other_text_with_a_number_is_no_count() {
    assert_eq!(review("2413").board_count, 1);
    let long = format!("{}92", " ".repeat(999));
    for text in
        ["<img src=x>", "error E92", "took 1.5 s", "n must be at least 4", "7 or\n92", &long]
    {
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
    assert_eq!(review.symptom, Some(Symptom::EmptyBoards));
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

#[test]
fn a_missing_answer_is_not_guessed() {
    assert_eq!(mark("Enter the number of queens: 10\n"), Marking::Unanswered { n: 10 });
    for (text, n) in [("None", PAGE_N), ("No solutions for 3 queens", 3)] {
        assert_eq!((review(text).n, review(text).board_count), (n, 0));
    }
}

fn absent(kind: &str) -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("../fixtures/boards-absent.json")).unwrap();
    file[kind].as_array().unwrap().clone()
}

#[test]
fn a_crash_is_reported_with_or_without_boards() {
    for case in absent("crashes") {
        let text = case["text"].as_str().unwrap();
        let Marking::Refused { refusal: TextError::Crashed(crash) } = mark(text) else {
            panic!("{case}")
        };
        assert!(crash.error.as_ref().unwrap().contains(case["error"].as_str().unwrap()), "{case}");
        assert_eq!(json!(crash.source_line), case["line"], "{case}");
        let source = "def solve(row):\n    for col in range(n):\n        print(col)\n";
        for beside in ["", "2 4 1 3\n3 1 4 2\n", "place 0 0\nplace 1 2\n", "Total: 2\n", source] {
            for text in [format!("{beside}{text}"), format!("{text}\n{beside}")] {
                for paste in [output(&text, ""), dry_run(&text, "")] {
                    assert_eq!(paste.verdict, PasteVerdict::Crashed, "{text}");
                }
            }
        }
    }
}

#[test]
fn source_code_is_refused_unless_it_declares_a_board() {
    for case in absent("programs") {
        let text = case["text"].as_str().unwrap();
        let refusal = json!({ "code": "text-program", "language": case["language"] });
        assert_eq!(json!(mark(text)), json!({ "kind": "refused", "refusal": refusal }), "{text}");
        let declaring = format!("{text}\nboard = [[0,1,0,0], [0,0,0,1], [1,0,0,0], [0,0,1,0]]");
        assert_eq!(json!(dry_run(&declaring, "").content)["language"], case["language"]);
        let boards = read_boards(&declaring, Hints::default()).unwrap().boards;
        assert_eq!(boards.last().unwrap().queens[0], Square::new(0, 1), "{text}");
    }
    for text in [
        "Solution 1 :-",
        "place 0 0\nundo 0 0",
        "for row 1 try col 2\nreturn to row 0",
        "int b[] = {1, 3, 0, 2};",
    ] {
        assert!(!matches!(output(text, "").content, Content::Source { .. }), "{text}");
    }
}

#[test]
fn the_parts_that_judges_ask_for_are_recognised() {
    let with_total = |first| Some(Selection::WithTotal { first });
    for (text, selection) in [
        ("2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n", with_total(true)),
        ("Total: 4\n5 3 1 6 4 2", with_total(false)),
        ("2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5\n", None),
        ("2 4 6 1 3 5\n2 4 6 1 3 5\n4 1 5 2 6 3\n4\n", None),
        ("n = 5\n1 3 5 2 4\n1 4 2 5 3\n", Some(Selection::Fixed { queen: Square::new(0, 0) })),
        ("1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5", None),
        ("1 3 5 2 4", None),
    ] {
        let review = review(text);
        assert_eq!((review.selection, review.correct), (selection, false), "{text}");
    }
    let of_13 = |total| mark(&format!("1 3 5 2 9 12 10 13 4 6 8 11 7\n{total}"));
    assert!(matches!(of_13(73_712), Marking::Sample { solutions: 73_712, .. }));
    assert!(matches!(of_13(73_711), Marking::Board { .. }));
}

/// Whether a program sees an attack on the second square, given as (row, column), from the first.
type Sees = fn((i32, i32), (i32, i32)) -> bool;

fn vectors(n: i32, sees: Sees, cols: &[i32]) -> Vec<Vec<i32>> {
    let row = cols.len() as i32;
    if row == n {
        return vec![cols.to_vec()];
    }
    let safe = |&col: &i32| !(0..).zip(cols).any(|(r, &c)| sees((r, c), (row, col)));
    (0..n).filter(safe).flat_map(|col| vectors(n, sees, &[cols, &[col]].concat())).collect()
}

fn attacks((r, c): (i32, i32), (row, col): (i32, i32)) -> bool {
    c == col || row - r == (col - c).abs()
}

#[test]
fn all_boards_of_12_are_checked() {
    let row = |&col: &i32| (0..12).map(|at| if at == col { 'Q' } else { '.' }).collect::<String>();
    let boards: Vec<Vec<_>> =
        vectors(12, attacks, &[]).iter().map(|it| it.iter().map(row).collect()).collect();
    let written = write_solutions(&Setup::new(12).unwrap(), Notation::Json, 0).unwrap();
    assert!(serde_json::from_str::<Value>(&written).unwrap() == json!(boards));
    assert!(check_answer(&written, Hints::default()).unwrap().correct);
    let short = check_answer(&json!(boards[1..]).to_string(), Hints::default()).unwrap();
    assert_eq!(short.missing, boards[..1]);
}

const FAULTY: [(Sees, Symptom); 8] = [
    (|a, b| a.1 == b.1 || a.0 - a.1 == b.0 - b.1, Symptom::Rising),
    (|a, b| a.1 == b.1 || a.0 + a.1 == b.0 + b.1, Symptom::Falling),
    (|a, b| a.1 != b.1 && attacks(a, b), Symptom::Column),
    (|a, b| a.0 > 0 && attacks(a, b), Symptom::FirstRow),
    (|a, b| b.0 < 5 && attacks(a, b), Symptom::LastRow),
    (|a, b| a.0 + 1 < b.0 && attacks(a, b), Symptom::NearRows),
    (|a, b| a.1 == b.1 || (a.0 + 1 == b.0 && attacks(a, b)), Symptom::FarDiagonals),
    (|a, b| a.1 == b.1, Symptom::Diagonals),
];

#[test]
fn what_the_clashes_have_in_common_is_found_in_half_of_the_boards_too() {
    for (sees, symptom) in FAULTY {
        let boards = vectors(6, sees, &[]);
        let diagnosis = |boards: &[Vec<i32>]| review(&format!("{boards:?}")).symptom;
        assert_eq!(diagnosis(&boards), Some(symptom));
        let half = &boards[..boards.len() / 2];
        assert_eq!(diagnosis(half), Some(symptom));
    }
    for (text, symptom) in [
        ("1 3 5 2 4", None),
        ("2 4 1 3\n1 3 4 2", None),
        ("2 4 1 3\n1 1 2 4\n4 3 1 1", None),
        ("2413\n3142\n2413", None),
        ("2413\n3142\n2413\n3142", Some(Symptom::AllRepeated)),
        ("1 3 -1 -1\n1 3 0 2", Some(Symptom::UnfinishedBoards)),
        (&"[0, 0, 0, 0, 0]\n".repeat(10), Some(Symptom::EqualBoards)),
    ] {
        assert_eq!(review(text).symptom, symptom, "{text}");
    }
}

/// The boards of a program that flags the squares below a queen, and clears them all as she leaves.
fn with_shared_flags(n: i32, flags: &mut HashSet<(i32, i32)>, cols: &[i32]) -> Vec<Vec<i32>> {
    let row = cols.len() as i32;
    if row == n {
        return vec![cols.to_vec()];
    }
    let mut boards = Vec::new();
    for col in 0..n {
        if !flags.contains(&(row, col)) {
            let hers: Vec<_> = (1..n - row)
                .flat_map(|down| [-down, 0, down].map(|by| (row + down, col + by)))
                .collect();
            flags.extend(&hers);
            boards.extend(with_shared_flags(n, flags, &[cols, &[col]].concat()));
            flags.retain(|square| !hers.contains(square));
        }
    }
    boards
}

/// The boards of a program that tries every later cell, and tests no row.
fn by_cells(n: i32, queens: &[(i32, i32)]) -> Vec<Vec<(i32, i32)>> {
    if queens.len() as i32 == n {
        return vec![queens.to_vec()];
    }
    let later = (queens.last().map_or(0, |(row, col)| row * n + col + 1)..n * n)
        .map(|cell| (cell / n, cell % n));
    let safe = later.filter(|&cell| !queens.iter().any(|&queen| attacks(queen, cell)));
    safe.flat_map(|cell| by_cells(n, &[queens, &[cell]].concat())).collect()
}

/// The programs are written out here, so that no board comes from the engine.
/// The queens of each board that the engine's search records, with the mistake of this name.
fn recorded_by_engine(n: i32, name: &str) -> Vec<Vec<(i32, i32)>> {
    let mistake = Mistake::ALL.iter().find(|it| it.1 == name).map(|it| it.0);
    let search = Search::new(&Options { mistake, ..Options::new(n as u8) }.validate().unwrap());
    let mut boards = Vec::new();
    for event in search {
        if let EventKind::Solution { board } = event.kind {
            let squares = (0..n).flat_map(|row| (0..n).map(move |col| (row, col)));
            let marks = squares.zip(board.concat().into_bytes());
            boards.push(marks.filter(|it| it.1 == b'Q').map(|it| it.0).collect());
        }
    }
    boards
}

#[test]
fn the_output_of_each_mistake_is_recognised() {
    let figures: HashMap<String, [usize; 3]> = figure("mistakes");
    for n in 4..=6 {
        let by_rows = |boards: Vec<Vec<i32>>| {
            boards.into_iter().map(|cols| (0..).zip(cols).collect()).collect()
        };
        let right = vectors(n, attacks, &[]);
        let outputs = [
            ("no-undo", vec![], Symptom::NoBoards),
            ("live-board", vec![vec![]; right.len()], Symptom::EmptyBoards),
            ("cells", by_cells(n, &[]), Symptom::Row),
            ("one-diagonal", by_rows(vectors(n, FAULTY[1].0, &[])), Symptom::Falling),
            ("previous-row-only", by_rows(vectors(n, FAULTY[6].0, &[])), Symptom::FarDiagonals),
            (
                "shared-flags",
                by_rows(with_shared_flags(n, &mut HashSet::new(), &[])),
                Symptom::FarRows,
            ),
        ];
        for (name, boards, symptom) in outputs {
            // The engine's events show each board as it was recorded, so `live-board` has right ones.
            let recorded = match (name, n) {
                ("live-board", _) => by_rows(right.clone()),
                ("no-undo", 5) => by_rows(right[..1].to_vec()),
                _ => boards.clone(),
            };
            assert_eq!(recorded_by_engine(n, name), recorded, "{name}, n={n}");
            // At n = 5 the first path is a solution, so no-undo lists one right board.
            if (name, n) == ("no-undo", 5) {
                continue;
            }
            assert_eq!(boards.len(), figures[name][n as usize - 4], "{name}, n={n}");
            let draw = |queens: &Vec<_>| {
                let cell = |row, col| if queens.contains(&(row, col)) { 'Q' } else { '.' };
                Vec::from_iter(
                    (0..n).map(|row| String::from_iter((0..n).map(|col| cell(row, col)))),
                )
            };
            let text = json!(Vec::from_iter(boards.iter().rev().map(draw))).to_string();
            let Marking::Review { review } = mark_text(&text, of_size(n as u8), PAGE_N) else {
                panic!("{text}")
            };
            let is_harmless = n == 4 && matches!(name, "previous-row-only" | "shared-flags");
            let found = (review.correct, review.symptom);
            assert_eq!(found, (is_harmless, (!is_harmless).then_some(symptom)), "{name}, n={n}");
        }
    }
}

#[test]
fn an_output_is_judged_by_its_kind() {
    use Output::{All, Count, Exists, Silent, Unclear, Wrong};
    let some = |boards, of, listed| Output::Some { boards, of, listed };
    let empty = "0 0 0 0\n".repeat(4);
    for (n, text, expected) in [
        (4, " \n", Silent),
        (4, "[[1, 3, 0, 2], [2, 0, 3, 1]]\nNone", All),
        (4, "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]\nNodes: 17", All),
        (4, "[[1, 3, 0, 2]]", some(1, 2, true)),
        (5, "[(0, 2, 4, 1, 3), (0, 3, 1, 4, 2)]", some(2, 10, true)),
        (4, "[(1, 3, 0, 2)]", some(1, 2, true)),
        (
            4,
            &format!("Start:\n{empty}\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\nTrue"),
            some(1, 2, false),
        ),
        (4, "Trying (0, 0)\nTrying (1, 0)\n2 4 1 3\nFound 1 solution", some(1, 2, false)),
        (4, "2 4 1 3\nTotal: 2", Count),
        (4, "1:\n2 4 1 3\n2:\n3 1 4 2", All),
        (4, "Solution exists", Exists),
        (11, "2680", Count),
        (6, "6\n4\n0.002", Count),
        (1, "[0]", All),
        (1, "[[1]]", All),
        (3, "[]", All),
        (3, "None", All),
        (3, "0", All),
        (3, "0 0 0\n0 0 0\n0 0 0\nFalse", All),
        (3, "[0, 2, -1]\nNo solution", All),
        (3, "N must be at least 4", Unclear),
        (4, "None", Unclear),
        (2, "Placed queen at (0, 0)\nPlaced queen at (0, 1)", Unclear),
        (4, "QQ..\n..QQ\nQ...\n..Q.", Wrong),
        (4, "1 1 1 1\n1 1 0 0\n1 0 1 0\n1 0 0 1", Unclear),
        (8, "Unique solutions: 12", Unclear),
        (8, "Total recursive calls: 2057", Unclear),
        (4, "No solution for n = 3", Unclear),
        (4, "[0, 1, 2, 3]\n[0, 1, 3, 2]\n[0, 2, 1, 3]", Unclear),
        (4, "Random start: 1 1 4 2\nEnd: 2 4 1 3", Unclear),
        (4, "2413\n3142\nAll of them:\n2413\n3142", Unclear),
        (4, "[]", Wrong),
        (4, "False", Wrong),
        (4, "Solution does not exist", Wrong),
        (3, "True", Wrong),
        (8, "Total solutions: 90", Wrong),
        (5, "21390465", Wrong),
        (4, "1 3 4 2", Wrong),
        (4, "[[], []]", Wrong),
        (4, &format!("{empty}\n{empty}"), Wrong),
        (4, "[[1, 3, 0, 2], [2, 0, 3, 1], [1, 3, 0, 2]]", Wrong),
        (4, &"2413\n3142\n".repeat(24), Wrong),
        (4, "2 4 1 3\n3 1 4 2\nTotal solutions: 3", Wrong),
    ] {
        assert_eq!(judge_output(text, n), expected, "n={n}: {text}");
    }
    let large = Options { stop: Stop::First, ..Options::new(17) }.validate().unwrap();
    let text = write_solutions(&large, Notation::Vectors, 1).unwrap();
    assert_eq!(judge_output(&text, 17), some(1, 0, false));
    for (sees, symptom) in &FAULTY[..2] {
        assert_eq!(judge_output(&format!("{:?}", vectors(6, *sees, &[])), 6), Wrong, "{symptom:?}");
    }
}

#[test]
fn a_clashing_board_that_ends_the_output_as_a_vector_is_wrong() {
    let drawn = "Chessboard:\n1\t0\t0\t0\t\n\n0\t1\t0\t0\t\n\n0\t0\t1\t0\t\n\n0\t0\t0\t1\t\n\n";
    let twice = format!("{drawn}Result sequence is : \n1 2 3 4 ");
    assert_eq!(judge_output(&twice, 4), Output::Wrong);
    // It may be the board that a search starts from.
    assert_eq!(judge_output(drawn, 4), Output::Unclear);
    for answer in ["2 4 1 3", "2", "True", "Solved!"] {
        assert_ne!(judge_output(&format!("{twice}\n{answer}"), 4), Output::Wrong, "{answer}");
    }
}

#[test]
fn what_a_right_program_prints_around_its_answer_never_makes_it_wrong() {
    let extras = [
        "",
        "None",
        "True",
        "False",
        "{n}",
        "153",
        "0.0012",
        "=== {n}-Queens ===",
        "Took 12 ms",
        "Backtracks: 26",
        "Total solutions: {total}",
        "Solving for n = {n}...",
        "[]",
        "0",
        "Trying row 0, col 0",
        "Checking [0, 0, 0, 0]",
        "Total states explored: 2057",
        "count: 17",
        "0 1 2 3",
    ];
    for n in 1..=6 {
        let total = vectors(n.into(), attacks, &[]).len().to_string();
        let fill = |extra: &str| extra.replace("{n}", &n.to_string()).replace("{total}", &total);
        for &(notation, _) in Notation::ALL {
            let answer = write_solutions(&Setup::new(n).unwrap(), notation, n % 2).unwrap();
            for (before, after) in extras.iter().flat_map(|a| extras.iter().map(move |b| (a, b))) {
                let text = format!("{}\n{answer}{}", fill(before), fill(after));
                assert_ne!(judge_output(&text, n), Output::Wrong, "n={n}: {text}");
            }
        }
    }
}
