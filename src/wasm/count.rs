//! Counting, for JavaScript.

use super::{JsResult, input};
use wasm_bindgen::prelude::*;

/// How many solutions the search finds: LeetCode 52.
#[wasm_bindgen]
pub fn count(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> JsResult<f64> {
    Ok(crate::count(&input::setup(&setup)?)? as f64)
}
