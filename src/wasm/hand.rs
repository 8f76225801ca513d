//! Dry runs by hand, and homework. None of this is in the npm package.

use super::engine::Engine;
use super::setup::open;
use super::{JsResult, to_js};
use crate::By;
use crate::input::{self, Value};
use crate::queens::variants::{self, Workload};
use crate::search::Try;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A step of a script, which only the engine reads. */
export type Move = number;

/** A choice that is picked, or a backtrack. */
export type Try = Choice | "b";
"#;

fn read_tries(engine: &dyn Engine, tries: &[JsValue]) -> JsResult<Vec<Try>> {
    let read = |one: &JsValue| (!one.is_text("b")).then(|| engine.read_guess(one)).transpose();
    tries.iter().map(read).collect()
}

/// Turns a student's tries into a script. Unless `tested` is true, every pick is placed, safe or
/// not.
#[wasm_bindgen(js_name = runByHand, unchecked_return_type = "HandRun")]
pub fn run_by_hand(
    #[wasm_bindgen(unchecked_param_type = "AnySetup")] setup: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Try[]")] tries: Vec<JsValue>,
    tested: bool,
) -> JsResult {
    let engine = open(&setup)?;
    to_js(&engine.run_by_hand(&read_tries(&*engine, &tries)?, tested))
}

/// Marks the tries up to the first that cannot be made. With `startsAnywhere`, they are compared
/// with the part of the search that begins at their own first choice.
#[wasm_bindgen(js_name = markByHand, unchecked_return_type = "Marks")]
pub fn mark_by_hand(
    #[wasm_bindgen(unchecked_param_type = "AnySetup")] setup: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Try[]")] tries: Vec<JsValue>,
    #[wasm_bindgen(js_name = startsAnywhere)] starts_anywhere: bool,
) -> JsResult {
    let engine = open(&setup)?;
    to_js(&engine.mark_by_hand(&read_tries(&*engine, &tries)?, starts_anywhere))
}

/// The boards of one student's homework.
#[wasm_bindgen(js_name = homeworkVariant, unchecked_return_type = "Variant")]
pub fn homework_variant(
    #[wasm_bindgen(unchecked_param_type = "Workload")] length: JsValue,
    #[wasm_bindgen(unchecked_param_type = "By")] by: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] set: JsValue,
    id: &str,
) -> JsResult {
    let length = input::choice("length", &length, Workload::ALL)?;
    let (by, set) = (input::choice("by", &by, By::ALL)?, set.whole("set", u32::MAX.into())?);
    to_js(&variants::variant(length, by, set as u32, id))
}
