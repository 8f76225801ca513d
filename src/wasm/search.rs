//! The step iterator, for JavaScript.

use super::{JsResult, input, to_js};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct IteratorResult {
    done: bool,
    value: Option<crate::Event>,
}

/// A lazy iterator over the events of a search.
#[wasm_bindgen]
pub struct Search(crate::Search);

#[wasm_bindgen]
impl Search {
    /// A search at step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> JsResult<Search> {
        Ok(Self(crate::Search::new(&input::setup(&setup)?)))
    }

    /// Takes one step.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "IteratorResult<SearchEvent, undefined>")]
    pub fn next_event(&mut self) -> JsResult {
        let value = self.0.next();
        to_js(&IteratorResult { done: value.is_none(), value })
    }
}
