//! The work that a method does, for the page's comparison.

use super::setup::queens_setup;
use super::{JsResult, deadline, to_js};
use crate::Error;
use crate::input::{InputError, Value};
use crate::queens::{read, survey};
use wasm_bindgen::prelude::*;

/// The levels of the two unpruned trees.
#[wasm_bindgen(unchecked_return_type = "Unpruned")]
pub fn unpruned(#[wasm_bindgen(unchecked_param_type = "number")] n: JsValue) -> JsResult {
    to_js(&survey::unpruned(&crate::Setup::new(read::size(&n)?)?))
}

/// How many queens the same search places with method `arrays`. n must be at most 8.
#[wasm_bindgen(js_name = placedWithPruning)]
pub fn placed_with_pruning(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
) -> JsResult<f64> {
    Ok(survey::placed_with_pruning(&queens_setup(&setup)?)? as f64)
}

/// Runs a search on an empty board, a slice of time at a time, and counts its work.
#[wasm_bindgen(js_name = Survey)]
pub struct JsSurvey(survey::Survey);

#[wasm_bindgen(js_class = Survey)]
impl JsSurvey {
    /// A survey at step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
    ) -> JsResult<JsSurvey> {
        Ok(Self(survey::Survey::new(&queens_setup(&setup)?)?))
    }

    /// Runs for about this long. Returns true once the search has ended.
    pub fn run(&mut self, milliseconds: f64) -> JsResult<bool> {
        if milliseconds.is_nan() || milliseconds < 0.0 {
            let value = JsValue::from(milliseconds).show();
            return Err(Error::from(InputError::BadMilliseconds { value }).into());
        }
        Ok(self.0.run(deadline(milliseconds)))
    }

    /// The figures so far.
    #[wasm_bindgen(unchecked_return_type = "SurveyResult")]
    pub fn result(&self) -> JsResult {
        to_js(&self.0.result())
    }
}
