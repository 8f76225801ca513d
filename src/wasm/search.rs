//! The step iterator and the solutions, for JavaScript.

use super::{JsResult, deadline, input, to_js};
use crate::{Event, Timeline};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct IteratorResult {
    done: bool,
    value: Option<Event>,
}

/// A lazy iterator over the events of a search.
#[wasm_bindgen]
pub struct Search(Timeline);

#[wasm_bindgen]
impl Search {
    /// A search at step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> JsResult<Search> {
        Ok(Self(Timeline::new(&input::setup(&setup)?)))
    }

    /// Takes one step.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "IteratorResult<SearchEvent, undefined>")]
    pub fn next_event(&mut self) -> JsResult {
        let value = self.0.next();
        to_js(&IteratorResult { done: value.is_none(), value })
    }

    /// Goes to the state after `step` events, forwards or backwards.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue,
    ) -> JsResult<()> {
        Ok(self.0.seek(self.step(&step)?)?)
    }

    /// `seek` with a time budget. Returns whether it has arrived; if not, the search has not moved,
    /// and the same call again goes on where this one stopped.
    #[wasm_bindgen(js_name = seekFor)]
    pub fn seek_for(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> JsResult<bool> {
        let budget = input::whole("milliseconds", &milliseconds, input::MAX_SAFE_INTEGER)?;
        Ok(self.0.seek_until(self.step(&step)?, &mut deadline(budget as f64))?)
    }

    /// The state at the current step.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self) -> JsResult {
        to_js(&self.0.frame())
    }

    /// The last step.
    pub fn total(&mut self) -> JsResult<f64> {
        Ok(self.0.total()? as f64)
    }

    fn step(&self, step: &JsValue) -> JsResult<u64> {
        input::whole("step", step, input::MAX_SAFE_INTEGER).map_err(|_| {
            let found = input::show(step);
            crate::Error::new(format!(
                "step must be a whole number from 0 to the last step, not {found}"
            ))
            .into()
        })
    }
}

/// The solutions as boards of `Q` and `.`: LeetCode 51.
#[wasm_bindgen(unchecked_return_type = "string[][]")]
pub fn solve(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> JsResult {
    to_js(&crate::solve(&input::setup(&setup)?)?)
}
