//! Reading the record of a student's program. tests/unit/program-*.test.js run real programs.

use proptest::prelude::*;
use queenstep::marking::judge_output;
use queenstep::program::judge::{Flaw, Freedom, flaw_in};
use queenstep::program::queens::QueensRun;
use queenstep::program::{Outline, Recorder, StepKind};

/// A function on lines 1 to 6, with a loop that holds a test and a call of the function.
const SITES: &str = r#"[
    {"kind": "function", "line": 1, "lastLine": 6, "name": "go", "parameters": ["row"], "required": 1},
    {"kind": "loop", "parent": 0, "line": 2, "lastLine": 6, "name": "col"},
    {"kind": "test", "parent": 1, "line": 3, "name": "safe(col)"},
    {"kind": "call", "parent": 1, "line": 5, "name": "go"}
]"#;

fn recorder() -> Recorder {
    Recorder::new(Outline::parse(SITES).unwrap())
}

#[test]
fn a_record_becomes_steps_wherever_it_is_cut_into_pieces() {
    let record = "c 0 [0]\n= at []\nt 1 0\n? 2 0\nt 1 1\n? 2 1\n@ 4\n= at [1]\n> 5\nc 0 [1]\nr 1 True\n@ 6\n= at []\nr 0";
    for (cut, _) in record.match_indices('\n') {
        let mut recorder = recorder();
        recorder.feed(&record[..cut]);
        recorder.feed(&record[cut..]);
        let mut program = recorder.close(false, false).into_program();
        program.learn_labels();
        let steps = (0..=program.summary().steps).map(|step| program.scene(step));
        let steps = Vec::from_iter(steps.map(|scene| (scene.kind, scene.line, scene.label)));
        let wanted = [
            (StepKind::Start, 0, ""),
            (StepKind::Reject, 3, "0"),
            (StepKind::Call, 5, "1"),
            (StepKind::Answer, 1, "1"),
            (StepKind::Return, 6, "1"),
            (StepKind::Return, 0, ""),
        ];
        assert_eq!(steps, wanted.map(|(kind, line, label)| (kind, line, label.to_string())));
    }
}

#[test]
fn an_answer_is_compared_with_the_freedom_that_its_problem_allows() {
    let flaw = |got, freedom| flaw_in(got, "[[1,2],[3]]", freedom, "");
    assert_eq!(flaw("[(3,), (2.0, 1)]", Freedom::AnyOrderInside), None);
    assert_eq!(flaw("[[3],[2,1]]", Freedom::AnyOrder), Some(Flaw::Extra { item: "[2, 1]".into() }));
    assert_eq!(flaw("[[3],[1,2]]", Freedom::Exact), Some(Flaw::Order));
    assert_eq!(flaw("[[3]]", Freedom::AnyOrder), Some(Flaw::Missing { item: "[1, 2]".into() }));
    assert_eq!(flaw("None", Freedom::AnyOrder), Some(Flaw::Nothing));
    let shape = Flaw::Shape { got: "\"12\"".into(), wanted: "[1, 2]".into() };
    assert_eq!(flaw("['12', '3']", Freedom::AnyOrder), Some(shape));
}

fn event() -> impl Strategy<Value = String> {
    let values = [
        "",
        "0",
        "1",
        "2",
        "3",
        "-1",
        "True",
        "9223372036854775807",
        "-9223372036854775808",
        "[]",
        "[1]",
        "[1, 3]",
        "(0, 1)",
        "[[0, 0], [0, 1]]",
        "[[1, 0], [0, 1]]",
        "[[0, 0], [0, 0]]",
        "['Q.', '..']",
        "{1: 2}",
        "{1}",
        "'é'",
        "#9[1]",
        "#0[1, 2]",
        "<a>",
        "[",
    ];
    let heads = [
        "c 0", "c 0", "c 0", "t 1", "t 1", "t 1", "? 2", "r 1", "r 5", "r 9", "x", "y 3", "f 0",
        "f 1", "f 2", "@ 4", "@ 9", "> 5", "= at", "= at", "= n", "= row", "= out", "p", "v",
        "c 1", "t 99",
    ];
    let (head, value) =
        (prop::sample::select(heads.to_vec()), prop::sample::select(values.to_vec()));
    (head, value).prop_map(|(head, value)| format!("{head} {value}"))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: proptest::test_runner::RngSeed::Fixed(28), failure_persistence: None, ..ProptestConfig::default() })]

    /// A student's program can reach its runner, and a panic would end the engine of the whole page.
    #[test]
    fn a_forged_record_is_drawn_without_a_panic(events in prop::collection::vec(event(), 0..60), is_cut: bool, has_halted: bool, given in prop::option::of(0..5u8)) {
        let mut recorder = recorder();
        recorder.feed(&events.join("\n"));
        let mut program = recorder.close(is_cut, has_halted).into_program();
        program.learn_labels();
        let run = QueensRun { given, has_finished: !has_halted, ..QueensRun::default() };
        program.read_queens(given);
        program.judge_answer(&run, &judge_output).and_then(|it| program.judge_moves(&run, it));
        let last = program.summary().steps;
        for step in 0..=last {
            prop_assert_eq!(program.scene(step).step, step);
            let tree = program.tree(step, if step % 2 == 0 { 0 } else { 100 }, &[1]);
            prop_assert!(tree.nodes.iter().all(|node| node.step <= last as u64));
            tree.numbers.iter().for_each(|&node| drop(program.label(node)));
        }
    }
}
