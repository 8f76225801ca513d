//! The Practise view's questions to the engine. None of this is in the npm package.

use super::timeline::Timeline;
use super::{JsResult, input, to_js};
use crate::practise::{self, Guess};
use crate::{MAX_N, clashes};
use wasm_bindgen::prelude::*;

/// A pasted board can hold a thousand queens, and more lines than this would only hide them.
const MAX_CLASHES: usize = 300;

#[wasm_bindgen]
impl Timeline {
    /// Judges a guess of one square, or of none: a backtrack, or a loop that has run out.
    #[wasm_bindgen(unchecked_return_type = "Judgement")]
    pub fn judge(
        &self,
        resumes: bool,
        #[wasm_bindgen(unchecked_param_type = "[Square] | []")] squares: JsValue,
    ) -> JsResult {
        let guess = match (resumes, input::squares("guess", &squares, self.0.setup.n)?.pop()) {
            (true, square) => Guess::Resume(square),
            (false, Some(square)) => Guess::Place(square),
            (false, None) => Guess::Backtrack,
        };
        to_js(&practise::judge(&self.0, guess))
    }

    #[wasm_bindgen(js_name = firstDifference)]
    pub fn first_difference(&self) -> Option<f64> {
        practise::first_difference(&self.0.setup).map(|step| step as f64)
    }

    #[wasm_bindgen(js_name = firstWrongSize)]
    pub fn first_wrong_size(&self) -> Option<u8> {
        practise::first_wrong_size(&self.0.setup)
    }
}

/// The first 300 pairs of queens that attack each other.
#[wasm_bindgen(js_name = clashesOf, unchecked_return_type = "Clash[]")]
pub fn clashes_of(#[wasm_bindgen(unchecked_param_type = "Square[]")] queens: JsValue) -> JsResult {
    let queens = input::squares("queens", &queens, MAX_N)?;
    to_js(&clashes(&queens).take(MAX_CLASHES).collect::<Vec<_>>())
}

/// Given queens that have exactly one completion. There are none for n of 2 or 3.
#[wasm_bindgen(js_name = randomPuzzle, unchecked_return_type = "Square[] | undefined")]
pub fn random_puzzle(
    #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
) -> JsResult {
    let seed = input::whole("seed", &seed, u32::MAX.into())? as u32;
    to_js(&practise::random_puzzle(&crate::Setup::new(input::size(&n)?)?, seed))
}

/// The squares without a queen that one attacks, along rows too.
#[wasm_bindgen(js_name = attackedSquares, unchecked_return_type = "Square[]")]
pub fn attacked_squares(
    #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] queens: JsValue,
) -> JsResult {
    let n = crate::Setup::new(input::size(&n)?)?.n;
    to_js(&practise::attacked_squares(n, &input::squares("queens", &queens, n)?))
}
