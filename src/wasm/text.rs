//! Reading, judging and writing boards as text, for JavaScript.

use super::input::{self, Fields, show, type_error};
use super::{JsResult, to_js};
use crate::text::answer::Marked;
use crate::text::{MAX_TEXT, bad_base, too_long};
use crate::{By, Clash, Hints, Mistake, Notation, Square, Star, clashes};
use js_sys::JsString;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The most boards of each kind, and clashes of each board, in a [`Review`].
const SHOWN: usize = 300;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Settles what a text leaves open. */
export interface Hints {
  /** The size of the boards. */
  n?: number | undefined;
  /** The number of the first row and column. */
  base?: 0 | 1 | undefined;
  /** Whether a vector has an entry for each row or each column, and which comes first in a pair. */
  by?: By | undefined;
  /** What `*` stands for. */
  star?: Star | undefined;
}
"#;

fn text(value: &JsValue) -> JsResult<String> {
    let Some(text) = value.dyn_ref::<JsString>() else {
        return Err(type_error(&format!("text must be a string, not {}", show(value))));
    };
    match text.length() as usize {
        length if length > MAX_TEXT => Err(too_long(length).into()),
        _ => Ok(text.into()),
    }
}

fn base(fields: &Fields) -> JsResult<Option<u8>> {
    let Some(value) = fields.get("base")? else { return Ok(None) };
    match value.as_f64() {
        Some(0.0) => Ok(Some(0)),
        Some(1.0) => Ok(Some(1)),
        _ => Err(bad_base(show(&value)).into()),
    }
}

fn hints(value: &JsValue) -> JsResult<Hints> {
    if value.is_undefined() {
        return Ok(Hints::default());
    }
    let fields = Fields::new("hints", value, &["n", "base", "by", "star"])?;
    Ok(Hints {
        n: fields.get("n")?.map(|n| input::size(&n)).transpose()?,
        base: base(&fields)?,
        by: fields.choice("by", By::ALL)?,
        star: fields.choice("star", Star::ALL)?,
    })
}

/// The boards in a text, and how it was understood.
#[wasm_bindgen(js_name = readBoards, unchecked_return_type = "Reading")]
pub fn read_boards(
    #[wasm_bindgen(unchecked_param_type = "string")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Hints | undefined")] given: JsValue,
) -> JsResult {
    to_js(&crate::read_boards(&text(&source)?, hints(&given)?)?)
}

/// Judges a list of all solutions.
#[wasm_bindgen(js_name = checkAnswer, unchecked_return_type = "Answer")]
pub fn check_answer(
    #[wasm_bindgen(unchecked_param_type = "string")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Hints | undefined")] given: JsValue,
) -> JsResult {
    to_js(&crate::check_answer(&text(&source)?, hints(&given)?)?)
}

#[derive(Serialize, Tsify)]
struct InvalidBoard {
    index: usize,
    queens: Vec<Square>,
    clashes: Vec<Clash>,
}

#[derive(Serialize, Tsify)]
struct DuplicateBoard {
    index: usize,
    /// Where it first appears.
    repeats: usize,
    queens: Vec<Square>,
}

/// What the page draws of an answer: full counts, but only the first 300 boards of each kind.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Review {
    n: u8,
    correct: bool,
    reading: String,
    assumed: Hints,
    board_count: usize,
    /// The total that the text states, if that is not `board_count`.
    other_total: Option<u32>,
    /// How many solutions there are.
    solution_count: usize,
    invalid_count: usize,
    duplicate_count: usize,
    missing_count: usize,
    /// The text's only board, unless that is full and is written as a whole output.
    lone: Option<crate::Position>,
    invalid: Vec<InvalidBoard>,
    duplicates: Vec<DuplicateBoard>,
    missing: Vec<Vec<Square>>,
    /// The mistakes whose programs print exactly these boards.
    mistakes: Vec<Mistake>,
}

/// As `checkAnswer`, in the form that the page draws.
#[wasm_bindgen(js_name = reviewAnswer, unchecked_return_type = "Review")]
pub fn review_answer(
    #[wasm_bindgen(unchecked_param_type = "string")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Hints | undefined")] given: JsValue,
) -> JsResult {
    let marked = Marked::new(&text(&source)?, hints(&given)?)?;
    let Marked { read, invalid, duplicates, missing, .. } = &marked;
    let boards = &read.boards;
    let mut review = Review {
        n: marked.n,
        correct: marked.is_correct(),
        reading: read.reading.clone(),
        assumed: read.assumed,
        board_count: boards.len(),
        other_total: read.other_total,
        solution_count: boards.len() - invalid.len() - duplicates.len() + missing.len(),
        invalid_count: invalid.len(),
        duplicate_count: duplicates.len(),
        missing_count: missing.len(),
        lone: match &boards[..] {
            [board] if !read.is_list || board.queens.len() < board.n.into() => Some(board.clone()),
            _ => None,
        },
        invalid: Vec::new(),
        duplicates: Vec::new(),
        missing: missing[..missing.len().min(SHOWN)].to_vec(),
        mistakes: marked.mistakes(),
    };
    for &index in invalid.iter().take(SHOWN) {
        let queens = boards[index].queens.clone();
        let clashes = clashes(&queens).take(SHOWN).collect();
        review.invalid.push(InvalidBoard { index, queens, clashes });
    }
    for duplicate in duplicates.iter().take(SHOWN) {
        let (index, repeats) = (duplicate.index, duplicate.repeats);
        review.duplicates.push(DuplicateBoard {
            index,
            repeats,
            queens: boards[index].queens.clone(),
        });
    }
    to_js(&review)
}

/// All solutions as text. The default is LeetCode's JSON, and vectors count from 0.
#[wasm_bindgen(js_name = writeSolutions)]
pub fn write_solutions(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ notation?: Notation; base?: 0 | 1 }")] format: JsValue,
) -> JsResult<String> {
    let fields = Fields::new("format", &format, &["notation", "base"])?;
    let notation = fields.choice("notation", Notation::ALL)?.unwrap_or(Notation::Json);
    Ok(crate::write_solutions(&input::setup(&setup)?, notation, base(&fields)?.unwrap_or(0))?)
}
