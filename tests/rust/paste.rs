//! The page's verdict on a pasted text: right, wrong, or a question.

use crate::pasting::{dry_run, output, screen};
use queenstep::internals::Act;
use queenstep::marking::{Output, judge_output};
use queenstep::paste::PasteVerdict::{Crashed, Differs, Right, Unread, WrongOutput};
use queenstep::paste::{Paste, Purpose, Screen, SetupChanges, mark_paste};
use queenstep::{Numbering, Options, Square, Stop, check_trace};
use serde_json::{Value, json};

#[test]
fn each_kind_of_text_gets_its_verdict() {
    let file: Value = serde_json::from_str(include_str!("../fixtures/marks.json")).unwrap();
    for case in file["cases"].as_array().unwrap() {
        let mark = if case["as"] == "dry-run" { dry_run } else { output };
        let paste = json!(mark(case["text"].as_str().unwrap(), case["setup"].as_str().unwrap()));
        assert!(
            case["verdict"].as_array().unwrap().contains(&paste["verdict"]),
            "{}: {paste}",
            case["name"]
        );
        assert_eq!(
            paste["content"]["trace"]["replay"]["fault"]["square"], case["square"],
            "{}",
            case["name"]
        );
    }
}

const FIRST: &str = "Place (1,1)\nPlace (2,3)\nPlace (2,4)\nPlace (3,2)\n\
    Place (1,2)\nPlace (2,4)\nPlace (3,1)\nPlace (4,3)\n";
const BOTH: &str = "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]";

#[test]
fn a_text_that_fits_another_setup_gets_an_offer_and_no_mark() {
    let chess = "place a4\nplace c3\nplace d3\nplace b2\nplace b4\nplace d3\nplace a2\nplace c1";
    for (paste, offer) in [
        (dry_run(FIRST, "stop=first"), json!({"base": 1})),
        (dry_run("Place (1,2)\nPlace (2,4)\nPlace (4,3)", ""), json!({"base": 1})),
        (dry_run(FIRST, "base=1"), json!({"stop": "first"})),
        (dry_run(FIRST, "n=8"), json!({"n": 4, "base": 1, "stop": "first"})),
        (dry_run(FIRST, "base=1&stop=first&by=column"), json!({"by": "row"})),
        (dry_run(chess, "stop=first"), json!({"chess": true})),
        (output(BOTH, "n=5"), json!({"n": 4})),
        (output(BOTH, "stop=first"), json!({"stop": "all"})),
        (output("2 4 1 3", "n=4"), json!({"stop": "first"})),
        (output("92", "n=4"), json!({"n": 8})),
    ] {
        assert_eq!((paste.verdict, json!(paste.offer)), (Unread, offer));
    }
}

#[test]
fn what_the_user_has_chosen_is_not_offered_again() {
    let with = |text, link, chosen| {
        let Screen { setup, base, chess, .. } = screen(link);
        mark_paste(text, Purpose::Output, &Screen::new(setup, base, chess, chosen).unwrap(), &[])
    };
    let all = SetupChanges { stop: Some(Stop::All), ..SetupChanges::default() };
    assert_eq!(with(FIRST, "base=1", all).verdict, Differs);
    assert_eq!(with("2 4 1 3", "n=4", all).verdict, WrongOutput);
    assert_eq!(with("92", "n=4", SetupChanges { n: Some(4), ..all }).verdict, WrongOutput);
    assert_eq!(with("92", "n=4", SetupChanges { n: Some(8), ..all }).verdict, Right);
}

#[test]
fn a_whole_vector_that_holds_0_or_n_has_one_base() {
    for text in ["2 4 1 3", "1 3 0 2"] {
        for link in ["stop=first&base=0", "stop=first&base=1"] {
            assert_eq!(output(text, link).verdict, Right, "{text} {link}");
        }
    }
}

#[test]
fn an_answer_gets_no_mark_for_a_board_that_it_was_not_compared_with() {
    let on = |options: Options, text| {
        let screen = Screen::new(options.validate().unwrap(), 0, false, SetupChanges::default());
        mark_paste(text, Purpose::Output, &screen.unwrap(), &[])
    };
    let blocked = Options { blocked: vec![Square::new(0, 1)], ..Options::new(4) };
    for text in [BOTH, "[[2, 0, 3, 1]]", "Total solutions: 1"] {
        assert_eq!(on(blocked.clone(), text).verdict, Unread, "{text}");
    }
    let given = Options { given: vec![Square::new(0, 0)], ..Options::new(5) };
    assert_eq!(on(given, "1 3 5 2 4\n1 4 2 5 3").verdict, Right);
}

#[test]
fn a_line_that_is_not_understood_is_asked_about_until_its_writer_explains_it() {
    let text = FIRST.replace("Place (3,2)", "The next monarch lands on (3,2)");
    let screen = screen("base=1&stop=first");
    let asked = json!(mark_paste(&text, Purpose::DryRun, &screen, &[]))["content"]["asked"].clone();
    assert_eq!((&asked["line"], &asked["squares"]), (&json!(4), &json!([[2, 1]])));
    let at = (4, asked["part"].as_u64().unwrap() as u32);
    for (act, verdict) in [(Some(Act::Place), Right), (Some(Act::Reject), Differs), (None, Differs)]
    {
        assert_eq!(mark_paste(&text, Purpose::DryRun, &screen, &[(at, act)]).verdict, verdict);
    }
    let refusal = check_trace(&text, &screen.setup, Numbering::FromOne).unwrap_err();
    assert_eq!(json!(refusal), json!({"code": "trace-unread-line", "line": 4}));
}

#[test]
fn a_sentence_may_leave_out_the_words_that_it_would_repeat() {
    let ending = "Place (2,4)\nPlace (3,1)\nPlace (4,3)";
    for (plain, shortened) in [
        (ending, "Second queen goes in column 4, third in column 1 and fourth in column 3."),
        (
            ending,
            "Second queen goes in column 4, third queen in column 1, fourth queen in column 3",
        ),
        (ending, "Q2 goes in column 4, the third one goes to column 1, and the fourth at (4,3)"),
        ("Place (2,3)", "Q2 at (2,1) same column, (2,2) same diagonal, (2,3) safe"),
        ("Place (2,4)\nPlace (3,2)", "Move Q2 to (2,4) same row\nPlace (3,2)"),
        ("Place (2,3)", "(2,1): same column\n(2,2) (same diagonal)\n(2,3) safe"),
    ] {
        let text = FIRST.replace(plain, shortened);
        assert_eq!(dry_run(&text, "base=1&stop=first").verdict, Right, "{shortened}");
    }
    for (plain, wrong, verdict) in [
        (
            ending,
            "Second queen goes in column 4, third in column 2 and fourth in column 3",
            Differs,
        ),
        (ending, "Q2 goes in column 4, column 1 and column 3", Unread),
    ] {
        let text = FIRST.replace(plain, wrong);
        assert_eq!(dry_run(&text, "base=1&stop=first").verdict, verdict, "{wrong}");
    }
}

#[test]
fn each_line_is_described() {
    let lines = |paste: Paste| json!(paste.lines);
    assert_eq!(
        lines(dry_run("My run\nRow 0\nPlace (0,0)\nReject (1,0), place (1,2)\nHmm (2,2)", "")),
        json!([
            [2, {"kind": "context"}],
            [3, {"kind": "move", "act": "place", "square": [0, 0]}],
            [4, {"kind": "move", "act": "reject", "square": [1, 0]}],
            [4, {"kind": "move", "act": "place", "square": [1, 2]}],
            [5, {"kind": "unread"}],
        ])
    );
    assert_eq!(
        lines(output("2 4 1 3\nTotal: 1\nExpected\n2", "")),
        json!([[1, {"kind": "board"}], [2, {"kind": "count"}], [3, {"kind": "expected"}], [4, {"kind": "expected"}]])
    );
}

#[test]
fn right_moves_do_not_excuse_a_wrong_answer_or_a_crash() {
    let link = "base=1&stop=first";
    assert_eq!(output(&format!("{FIRST}[2, 4, 1, 3]"), link).verdict, Right);
    assert_eq!(output(&format!("{FIRST}[2, 4, 3, 1]"), link).verdict, WrongOutput);
    for report in
        ["Segmentation fault (core dumped)", "RecursionError: maximum recursion depth exceeded"]
    {
        for text in [format!("{FIRST}{report}"), format!("{report}\n{FIRST}")] {
            assert_eq!([output(&text, link).verdict, dry_run(&text, link).verdict], [Crashed; 2]);
        }
    }
}

#[test]
fn only_a_dry_run_may_start_from_another_square() {
    let (text, link) =
        ("Place (1,2)\nReject (2,1)\nPlace (2,4)\nPlace (3,1)\nPlace (4,3)", "base=1&stop=first");
    let marks = json!(dry_run(text, link))["content"]["trace"]["marks"].clone();
    assert_eq!(
        [&marks["start"], &marks["right"], &marks["saved"]],
        [&json!([0, 1]), &json!(4), &json!(0)]
    );
    assert_eq!(output(text, link).verdict, Differs);
    assert!(!check_trace(text, &screen(link).setup, Numbering::FromOne).unwrap().correct);
}

#[test]
fn a_mistyped_board_is_never_dropped_in_silence() {
    for line in ["3 l A 2", "3.1.4.2", "1 z y 4", "3 1 four 2"] {
        for before in ["2 4 1 3\n", "2 4 1 3\n3 1 4 2\n"] {
            let paste = json!(output(&format!("{before}{line}"), ""));
            assert_eq!(paste["content"]["asked"]["line"], before.lines().count() + 1, "{line}");
        }
    }
}

#[test]
fn squares_that_fit_the_board_on_screen_get_no_offer_of_another_size() {
    assert_eq!(output("b4 d3 a2 c1", "stop=first&chess=1").verdict, Right);
    assert_eq!(output("b4 d3 a2 d1", "stop=first&chess=1").verdict, WrongOutput);
}

#[test]
fn a_rule_that_follows_a_tried_square_does_not_reject_it() {
    let text = FIRST.replace("Place (1,1)", "Try (1,1)\nNo two queens may share a row.");
    assert_eq!(dry_run(&text, "base=1&stop=first").verdict, Unread);
}

#[test]
fn remarks_and_lists_in_a_right_dry_run_are_read() {
    for (old, new) in [
        ("Place (2,4)\nPlace (3,2)", "x[3]=1,2,3,4 all fail\nx[2]=4\nx[3]=2"),
        ("Place (2,4)\nPlace (3,2)", "Q3 -> columns 1,2,3,4 -> all clash\nQ2 -> 4\nQ3 -> 2"),
        ("(2,3)\n", "(2,3)\nQ3: (3,1) (3,2) (3,3) (3,4) all attacked\n"),
        ("(2,3)\n", "(2,3)\nPlacing Q3 at (3,1), (3,2), (3,3) or (3,4) is not possible.\n"),
        ("(2,3)\n", "(2,3)\nNo solution here.\n"),
        ("Place (2,3)", "row=2 col=1 safe=0\nis_safe(2,2) = 0\nrow=2 col=3 safe=1"),
        ("Place (2,3)", "isAttacked(2,3) = false"),
        ("Place (2,3)", "board[2][3] = 'Q'\nboard[2][3] = '.'"),
        ("Place (2,3)", "queens[2] = 3"),
        ("Place (1,1)", "Start with Q1 at (1,1)."),
        ("Place (1,1)", "Put the first queen in row 1, column 1."),
        ("Place (2,4)\nPlace (3,2)", "Backtrack to row 2, try column 4\nRow 3: place at column 2"),
    ] {
        let paste = dry_run(&FIRST.replacen(old, new, 1), "base=1&stop=first");
        assert_eq!(paste.verdict, Right, "{new}");
    }
    for text in [
        format!("For example, a queen placed at (2,2) attacks its row and diagonals.\n{FIRST}"),
        format!(
            "{FIRST}By symmetry the other solution places queens at (1,3), (2,1), (3,4), (4,2)."
        ),
    ] {
        assert_ne!(dry_run(&text, "base=1&stop=first").verdict, Differs, "{text}");
    }
}

#[test]
fn a_dry_run_with_a_wrong_conclusion_is_asked_about() {
    let screen = screen("base=1&stop=first");
    for ending in [
        "No solution exists.",
        "Total solutions: 4",
        "So the solution is (2,4,3,1).",
        "Q . . .\n. . Q .\n. Q . .\n. . . Q",
    ] {
        let text = format!("{FIRST}{ending}");
        let paste = json!(mark_paste(&text, Purpose::DryRun, &screen, &[]));
        let asked = &paste["content"]["asked"];
        assert_eq!(asked["isWrongAnswer"], true, "{ending}");
        let [line, part] = ["line", "part"].map(|key| asked[key].as_u64().unwrap() as u32);
        let passed = mark_paste(&text, Purpose::DryRun, &screen, &[((line, part), None)]);
        assert_eq!(passed.verdict, Right, "{ending}");
    }
}

#[test]
fn a_judges_answer_is_not_read_under_any_usual_heading() {
    for [theirs, own] in [
        ["--- Expected output ---", "--- Your output ---"],
        ["—— 预期输出 ——", "—— 实际输出 ——"],
        ["Jury's answer", "Participant's output"],
    ] {
        assert_eq!(output(&format!("{theirs}\n{BOTH}\n{own}\n{BOTH}"), "").verdict, Right, "{own}");
        assert_ne!(output(&format!("{theirs}\n{BOTH}\n{own}\n"), "").verdict, Right, "{own}");
    }
    assert_eq!(output(&format!("Input\n4\nOutput\n[]\nAnswer\n{BOTH}"), "").verdict, WrongOutput);
}

#[test]
fn the_ways_in_which_a_program_dies_are_crashes() {
    for report in [
        "Process returned -1073741819 (0xC0000005)   execution time : 1.2 s",
        "queens.exe (process 1234) exited with code -1073741819.",
        "Run-Time Check Failure #2 - Stack around the variable 'x' was corrupted.",
        "zsh: bus error  ./a.out",
        "free(): invalid pointer",
        "double free or corruption (out)",
        "Fatal error: Index out of range",
        "Error in board[r, c] : subscript out of bounds",
        "Error in queens (line 12)",
        "Time Limit Exceeded",
    ] {
        assert_eq!(output(&format!("{BOTH}\n{report}"), "").verdict, Crashed, "{report}");
    }
    let end = "Process returned 0 (0x0)   execution time : 1.2 s";
    assert_eq!(output(&format!("{BOTH}\n{end}"), "").verdict, Right);
}

#[test]
fn of_two_notations_that_disagree_the_better_is_not_picked() {
    let wrong_grid = "Q...\n..Q.\n.Q..\n...Q\n";
    assert_eq!(judge_output(&format!("2 4 1 3\n3 1 4 2\n\n{wrong_grid}"), 4), Output::Unclear);
}

#[test]
fn a_failed_go_test_is_no_crash() {
    assert_ne!(output("queens_test.go:12: got [], want [[1 3 0 2]]", "").verdict, Crashed);
}

#[test]
fn a_total_on_a_line_with_boards_is_judged() {
    for form in [
        "There are # solutions: [1,3,0,2] and [2,0,3,1]",
        "# solutions: [[1,3,0,2],[2,0,3,1]]",
        "# solutions: [[1,3,0,2],\n[2,0,3,1]]",
        "n = 4 has # possible solutions: 2413 and 3142",
        "一共有#个解：[1,3,0,2] 和 [2,0,3,1]",
        "[[1,3,0,2],[2,0,3,1]] (# solutions)",
        "[[1,3,0,2],[2,0,3,1]] Total: #",
        "[1,3,0,2]\n[2,0,3,1], count = #",
        "Number of solutions: # [[1,3,0,2],[2,0,3,1]]",
        "{\"n\": 4, \"count\": #, \"solutions\": [[1,3,0,2],[2,0,3,1]]}",
    ] {
        let [right, wrong] = ["2", "3"].map(|total| form.replace('#', total));
        assert_eq!(output(&right, "n=4").verdict, Right, "{right}");
        assert_eq!(output(&wrong, "n=4").verdict, WrongOutput, "{wrong}");
        assert_eq!(judge_output(&right, 4), Output::All, "{right}");
        assert_ne!(judge_output(&wrong, 4), Output::All, "{wrong}");
    }
}

#[test]
fn other_numbers_on_a_line_with_boards_are_no_total() {
    for text in [
        "n = 4 solutions: [1,3,0,2] [2,0,3,1]",
        "4 x 4 solutions: [1,3,0,2] [2,0,3,1]",
        "4 queens solutions: [1,3,0,2] [2,0,3,1]",
        "Solutions: 2413 and 3142",
        "Solutions: 3, 1, 4, 2\n2, 4, 1, 3",
        "Solutions: 3 1 4 2\n2 4 1 3",
        "Solutions: 1. [1,3,0,2] 2. [2,0,3,1]",
        "count = 0 [1,3,0,2]\ncount = 1 [2,0,3,1]",
        "[1,3,0,2] count = 0\n[2,0,3,1] count = 1",
        "[[1,3,0,2],[2,0,3,1]] step count: 60",
        "{\"nodes\": 17, \"solutions\": [[1,3,0,2],[2,0,3,1]]}",
    ] {
        assert_eq!(output(text, "n=4").verdict, Right, "{text}");
        assert_eq!(judge_output(text, 4), Output::All, "{text}");
    }
}

#[test]
fn a_line_that_denies_its_board_or_count_is_asked_about() {
    for (text, link, line) in [
        ("I first tried [0,2,1,3] but it failed. The answer is [1,3,0,2].", "stop=first", 1),
        ("[1,3,0,2]\n[0,2,1,3] isn’t a solution", "stop=first", 2),
        ("[1,3,0,2] is not a solution", "stop=first", 1),
        ("[1,3,0,2] IS NOT A SOLUTION", "stop=first", 1),
        ("[1,3,0,2] is not\u{a0}a solution", "stop=first", 1),
        ("不是２个解", "n=4", 1),
        ("[0,2,1,3] 不是解\n[1,3,0,2]", "stop=first", 1),
        ("There are not 2 solutions", "n=4", 1),
        ("It doesn't have 3 solutions", "n=4", 1),
    ] {
        let paste = output(text, link);
        let asked = json!(paste.content)["asked"]["line"].clone();
        assert_eq!((paste.verdict, asked), (Unread, json!(line)), "{text}");
    }
    for (text, link) in [
        ("[1,3,0,2], where the queens do not attack each other", "stop=first"),
        ("Total solutions: 2 (the rest are invalid)", "n=4"),
        ("A solution does not exist", "n=3"),
    ] {
        assert_eq!(output(text, link).verdict, Right, "{text}");
    }
}
