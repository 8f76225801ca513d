//! The only module that knows about JavaScript.

mod cost;
mod count;
mod input;
mod practise;
mod search;
mod symmetry;
mod text;
mod timeline;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `[row, col]`, from 0, from the top left. */
export type Square = [row: number, col: number];

export type SearchEvent = { step: number } & EventKind;

export interface Setup {
  /** A whole number from 1 to 32. */
  n: number;
  method?: Method | undefined;
  stop?: Stop | undefined;
  by?: By | undefined;
  /** Squares that hold no queen and stop no attack. */
  blocked?: readonly (readonly number[])[] | undefined;
  /** Queens that stand from step 0. */
  given?: readonly (readonly number[])[] | undefined;
  /** A deliberately faulty variant, for `Search` only. */
  mistake?: Mistake | undefined;
}
"#;

type JsResult<T = JsValue> = Result<T, JsValue>;

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        js_sys::RangeError::new(&error.to_string()).into()
    }
}

/// Plain objects, arrays and numbers, as JSON would give.
fn to_js(value: &impl Serialize) -> JsResult {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ok(value.serialize(&serializer)?)
}

/// A check that turns true once `milliseconds` have passed. `Instant` traps in wasm.
fn deadline(milliseconds: f64) -> impl FnMut() -> bool {
    let clock = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
    let clock: web_sys::Performance = clock.unwrap_or_default().unchecked_into();
    let end = clock.now() + milliseconds;
    move || clock.now() >= end
}

/// Without this, a panic reaches JavaScript as a bare "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
