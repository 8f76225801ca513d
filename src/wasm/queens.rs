//! The page's questions about queens and puzzles. None of this is in the npm package.

use super::setup::queens_setup;
use super::{JsResult, deadline, to_js};
use crate::input::Value;
use crate::queens::error::SquareList;
use crate::queens::{bug, completions, facts, puzzle, read, symmetry};
use crate::{Options, Setup};
use wasm_bindgen::prelude::*;

/// A setup with the same solutions in the same order and no mistake, which is never far slower.
#[wasm_bindgen(js_name = standIn, unchecked_return_type = "Setup")]
pub fn stand_in(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> JsResult {
    to_js(&Options::clone(&queens_setup(&setup)?.stand_in()))
}

/// Each square's index in the three arrays, in reading order.
#[wasm_bindgen(js_name = arrayIndices, unchecked_return_type = "[number, number, number][]")]
pub fn array_indices(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> JsResult {
    to_js(&facts::array_indices(&queens_setup(&setup)?))
}

/// The first step at which a faulty program differs from the right one.
#[wasm_bindgen(js_name = firstDifference)]
pub fn first_difference(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
) -> JsResult<Option<f64>> {
    Ok(bug::first_difference(&queens_setup(&setup)?).map(|step| step as f64))
}

/// The smallest n, from the setup's own up, at which a faulty program's output is wrong.
#[wasm_bindgen(js_name = firstWrongSize)]
pub fn first_wrong_size(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
) -> JsResult<Option<u8>> {
    Ok(bug::first_wrong_size(&queens_setup(&setup)?))
}

/// A number that a solution shares only with its turns and mirror images.
#[wasm_bindgen(js_name = symmetryClass)]
pub fn symmetry_class(
    #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] queens: JsValue,
) -> JsResult<f64> {
    let n = read::size(&n)?;
    Ok(symmetry::class_of(n, &read::squares(SquareList::Queens, &queens, n)?)? as f64)
}

/// Given queens that have exactly one completion. There are none for n of 2 or 3.
#[wasm_bindgen(js_name = randomPuzzle, unchecked_return_type = "Square[] | undefined")]
pub fn random_puzzle(
    #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
) -> JsResult {
    let seed = seed.whole("seed", u32::MAX.into())? as u32;
    to_js(&puzzle::random_puzzle(&Setup::new(read::size(&n)?)?, seed))
}

/// What can be seen on a board without searching. Its queens may clash.
#[wasm_bindgen(js_name = inspectBoard, unchecked_return_type = "Inspection")]
pub fn inspect_board(
    #[wasm_bindgen(unchecked_param_type = "PuzzleBoard")] board: JsValue,
) -> JsResult {
    to_js(&read::puzzle_board(&board)?.inspect())
}

/// Finds a hint for a board without a clash, and counts its completions.
#[wasm_bindgen(js_name = Completions)]
pub struct JsCompletions(completions::Completions);

#[wasm_bindgen(js_class = Completions)]
impl JsCompletions {
    /// Prepares the work. Nothing is known until `run` is called.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "PuzzleBoard")] board: JsValue,
    ) -> JsResult<JsCompletions> {
        Ok(Self(completions::Completions::new(read::puzzle_board(&board)?)?))
    }

    /// Runs for about this long. Returns true once the hint and the exact count are known.
    pub fn run(&mut self, milliseconds: f64) -> bool {
        self.0.run(deadline(milliseconds))
    }

    /// What is known so far.
    #[wasm_bindgen(unchecked_return_type = "Outlook")]
    pub fn outlook(&self) -> JsResult {
        to_js(&self.0.outlook())
    }
}
