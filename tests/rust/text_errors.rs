//! The reader's limits, and its refusals as data.

use queenstep::{Hints, TextError, check_answer, read_boards};
use serde_json::json;

fn refusal(text: &str) -> TextError {
    read_boards(text, Hints::default()).unwrap_err().as_text().unwrap().clone()
}

/// The message and the manual both name the number.
fn assert_stated(error: &TextError, in_message: &str, in_manual: &str) {
    assert!(error.to_string().contains(in_message), "{error}");
    let code = format!("`{}`", json!(error)["code"].as_str().unwrap());
    let manual = include_str!("../../docs/reference.md");
    let row = manual.lines().find(|line| line.contains(&code));
    assert!(row.is_some_and(|row| row.contains(&format!("| {in_manual} "))), "{code}");
}

/// `most` copies of `part` are read, and one more is refused.
fn refusal_above(part: &str, most: usize) -> TextError {
    assert!(read_boards(&part.repeat(most), Hints::default()).is_ok());
    refusal(&part.repeat(most + 1))
}

#[test]
fn characters_are_limited() {
    let error = refusal(&"Q".repeat(16_000_001));
    assert_eq!(error, TextError::TooLong { length: 16_000_001, most: 16_000_000 });
    assert_stated(&error, "at most 16 million characters", "16,000,000");
}

#[test]
fn boards_are_limited() {
    let error = refusal_above("2413\n", 200_000);
    assert_eq!(error, TextError::TooManyBoards { most: 200_000 });
    assert_stated(&error, "200000 boards", "200,000");
}

#[test]
fn queens_and_blocked_squares_are_limited() {
    // 200 squares a board: 100 queens and 100 blocked.
    let board = format!("{}\n", "Q#..".repeat(5)).repeat(20);
    let error = refusal_above(&board, 10_000);
    assert_eq!(error, TextError::TooManyQueens { most: 2_000_000 });
    assert_stated(&error, "2000000 queens and blocked squares", "2,000,000");
}

#[test]
fn rows_are_limited() {
    let error = refusal_above("Q7/8/8/8/8/8/8/8\n", 150_000);
    assert_eq!(error, TextError::TooManyRows { most: 1_200_000 });
    assert_stated(&error, "1200000 rows", "1,200,000");
}

#[test]
fn squares_are_limited() {
    let error = refusal_above(&format!("Q31{}\n", "/32".repeat(31)), 15_625);
    assert_eq!(error, TextError::TooManyCells { most: 16_000_000 });
    assert_stated(&error, "16000000 squares", "16,000,000");
}

#[test]
fn entries_in_one_run_are_limited() {
    let text = |words| format!("2 4 1 3\n{}", "so ".repeat(words));
    assert!(read_boards(&text(500_000), Hints::default()).is_ok());
    let error = refusal(&text(500_001));
    assert_eq!(error, TextError::TooManyEntries { line: 2, most: 500_000 });
    assert_stated(&error, "500000 entries", "500,000");
}

#[test]
fn the_length_of_a_row_is_limited() {
    let error = refusal_above("2 4 1 3 ", 256);
    assert_eq!(error, TextError::RowTooLong { line: 1, most: 1024 });
    assert_stated(&error, "1024 entries", "1,024");
}

#[test]
fn a_column_of_numbers_is_refused_past_the_length_of_a_row() {
    let column = |boards| "2\n4\n1\n3\n".repeat(boards);
    assert_eq!(read_boards(&column(256), Hints::default()).unwrap().boards.len(), 256);
    assert_eq!(refusal(&column(257)), TextError::RowTooLong { line: 1, most: 1024 });
}

#[test]
fn the_size_is_limited() {
    let error = refusal(&format!("Q{}\n", ".".repeat(32)).repeat(33));
    assert_eq!(error, TextError::GridTooWide { line: 1, width: 33, most: 32 });
    assert_stated(&error, "at most 32", "32");

    let error = refusal("a1 b33");
    assert_eq!(error, TextError::BoardTooLarge { line: 1, n: 33, most: 32 });
    assert_stated(&error, "the largest is 32", "32");

    let error = check_answer("a1 b13", Hints::default()).unwrap_err();
    assert_eq!(error.as_text(), Some(&TextError::ListTooLarge { n: 13, most: 12 }));
    assert_stated(error.as_text().unwrap(), "at most 12", "12");
}

#[test]
fn hints_out_of_range_are_refused() {
    let message = |hints| read_boards("Q", hints).unwrap_err().to_string();
    let none = Hints::default();
    assert_eq!(
        message(Hints { n: Some(0), ..none }),
        "n must be a whole number from 1 to 32, not 0"
    );
    assert_eq!(message(Hints { base: Some(2), ..none }), "base must be 0 or 1, not 2");
}

#[test]
fn a_broken_cell_among_pairs_is_refused() {
    for broken in ["1,", ",3", "l,3", "1,three", "row,3", "col,3", "n,0", "#REF!,3"] {
        for at in 0..4 {
            let mut lines = ["0,1", "1,3", "2,0", "3,2"];
            lines[at] = broken;
            let text = format!("row,col\n{}", lines.join("\n"));
            assert_eq!(refusal(&text), TextError::BadPair { line: at as u32 + 2 }, "{text}");
        }
    }
    for label in ["n,4", "solution,1", "total,1"] {
        let read = read_boards(&format!("{label}\n0,1\n1,3\n2,0\n3,2"), Hints::default());
        assert_eq!(read.unwrap().boards[0].queens.len(), 4, "{label}");
    }
}

#[test]
fn a_refusal_is_a_flat_object_with_a_code() {
    let expected = json!({
        "code": "text-notations-differ",
        "line": 2, "written": "chess", "boards": 1,
        "otherLine": 1, "otherWritten": "vector", "otherBoards": 1,
    });
    assert_eq!(json!(refusal("2 4 1 3\na1 b3")), expected);
}
