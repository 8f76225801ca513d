//! The work that a method does, for the page's comparison.

use super::{JsResult, deadline, input, to_js};
use crate::Error;
use wasm_bindgen::prelude::*;

/// The levels of the two unpruned trees.
#[wasm_bindgen(unchecked_return_type = "Unpruned")]
pub fn unpruned(#[wasm_bindgen(unchecked_param_type = "number")] n: JsValue) -> JsResult {
    to_js(&crate::cost::unpruned(&crate::Setup::new(input::size(&n)?)?))
}

/// Runs a search on an empty board, a slice of time at a time, and counts its work.
#[wasm_bindgen]
pub struct Survey(crate::cost::Survey);

#[wasm_bindgen]
impl Survey {
    /// A survey at step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> JsResult<Survey> {
        Ok(Self(crate::cost::Survey::new(&input::setup(&setup)?)?))
    }

    /// Goes on for about this long. True once the search has ended.
    pub fn run(&mut self, milliseconds: f64) -> JsResult<bool> {
        if milliseconds.is_nan() || milliseconds < 0.0 {
            let found = input::show(&milliseconds.into());
            return Err(Error::new(format!("milliseconds must be 0 or more, not {found}")).into());
        }
        Ok(self.0.run(deadline(milliseconds)))
    }

    /// The figures so far.
    #[wasm_bindgen(unchecked_return_type = "SurveyResult")]
    pub fn result(&self) -> JsResult {
        to_js(&self.0.result())
    }
}
