//! Counting, for JavaScript.

use super::JsResult;
use super::setup::{open, queens_setup};
use crate::input::Value;
use crate::queens::Queens;
use crate::queens::count::Job;
use crate::queens::counter::check;
use wasm_bindgen::prelude::*;

/// How many solutions the search finds: LeetCode 52.
#[wasm_bindgen]
pub fn count(#[wasm_bindgen(unchecked_param_type = "AnySetup")] setup: JsValue) -> JsResult<f64> {
    let mut timeline = open(&setup)?;
    let solutions = match Queens::of(timeline.now()) {
        Some(queens) => crate::count(&queens.setup)?,
        None => timeline.count_solutions()?,
    };
    Ok(solutions as f64)
}

/// A count of all solutions, whatever `stop` says, in parts of a few milliseconds. Jobs with the
/// same setup have the same parts, so each worker can make its own.
#[wasm_bindgen]
pub struct CountJob(Job);

#[wasm_bindgen]
impl CountJob {
    /// Prepares the count. It throws for the same setups as `count`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
    ) -> JsResult<CountJob> {
        let setup = queens_setup(&setup)?;
        check(&setup)?;
        Ok(Self(Job::new(&setup)))
    }

    /// How many parts there are: at least 1, and millions at most. They are about equally long.
    pub fn parts(&self) -> f64 {
        self.0.parts() as f64
    }

    /// The solutions in one part, numbered from 0.
    #[wasm_bindgen(js_name = countPart)]
    pub fn count_part(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] part: JsValue,
    ) -> JsResult<f64> {
        Ok(self.0.count_part(part.whole("part", self.0.parts() - 1)?) as f64)
    }
}
