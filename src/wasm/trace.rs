//! `checkTrace`, for JavaScript.

use super::text::{base, text};
use super::{JsResult, to_js};
use crate::input::Fields;
use crate::queens::read;
use crate::{Error, Numbering};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The search to compare a trace with, and how the trace writes its squares. */
export interface TraceSetup extends Omit<Setup, "mistake"> {
  /** The number of the first row and column: 0 unless given. */
  base?: 0 | 1 | undefined;
  /** Whether squares are written as `b4`. */
  chess?: boolean | undefined;
}
"#;

/// Compares written moves with the search.
#[wasm_bindgen(js_name = checkTrace, unchecked_return_type = "TraceCheck")]
pub fn check_trace(
    #[wasm_bindgen(unchecked_param_type = "string")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TraceSetup")] setup: JsValue,
) -> JsResult {
    let source = text(&source)?.map_err(Error::from)?;
    let fields = Fields::of_setup(&setup, &[read::KEYS, &["base", "chess"]].concat())?;
    fields.choice("problem", &[((), "queens")])?;
    let chess = fields.switch("chess")?.unwrap_or(false);
    let numbering = Numbering::of(base(&fields)?.unwrap_or(0), chess);
    to_js(&crate::check_trace(&source, &read::setup_in(&fields)?, numbering)?)
}
