//! The only module that knows about JavaScript.

mod cost;
mod count;
mod hand;
mod lists;
mod paste;
mod program;
mod queens;
mod search;
mod setup;
mod text;
mod timeline;
mod trace;
mod types;
mod value;

use crate::Error;
use crate::error::Refusal;
use js_sys::{RangeError, Reflect, TypeError, Uint32Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// The largest whole number that JavaScript holds exactly.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

type JsResult<T = JsValue> = Result<T, Thrown>;

/// Why a call does not return.
pub enum Thrown {
    Refused(Error),
    /// JavaScript threw this while the engine was reading a value. It is passed on as it is.
    Exception(JsValue),
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<JsValue> for Thrown {
    fn from(exception: JsValue) -> Self {
        Self::Exception(exception)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        match thrown {
            Thrown::Refused(error) => js_error(&error).unwrap_or_else(Self::from),
            Thrown::Exception(exception) => exception,
        }
    }
}

/// A `TypeError` or `RangeError`, with the refusal's `code`, and all of it as `details`.
fn js_error(error: &Error) -> JsResult {
    let message = error.to_string();
    let thrown: JsValue = match &*error.0 {
        Refusal::Input(input) if input.is_wrong_type() => TypeError::new(&message).into(),
        _ => RangeError::new(&message).into(),
    };
    let (details, code) = (to_js(error)?, "code".into());
    Reflect::set(&thrown, &code, &Reflect::get(&details, &code)?)?;
    Reflect::set(&thrown, &"details".into(), &details)?;
    Ok(thrown)
}

/// Plain objects, arrays and numbers, as JSON would give.
fn to_js(value: &impl Serialize) -> JsResult {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ok(value.serialize(&serializer).map_err(JsValue::from)?)
}

/// Writes a long list as a `Uint32Array`. A worker passes that to the page as one block of memory,
/// while an array of a million numbers would freeze the page as it arrives.
pub(crate) fn typed_array<S: Serializer>(list: &[u32], serializer: S) -> Result<S::Ok, S::Error> {
    serde_wasm_bindgen::preserve::serialize(&Uint32Array::from(list), serializer)
}

/// A check that turns true once `milliseconds` have passed. `Instant` traps in wasm.
fn deadline(milliseconds: f64) -> impl FnMut() -> bool {
    let clock = Reflect::get(&js_sys::global(), &"performance".into());
    let clock: web_sys::Performance = clock.unwrap_or_default().unchecked_into();
    let end = clock.now() + milliseconds;
    move || clock.now() >= end
}

/// Without this, a panic reaches JavaScript as a bare "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
