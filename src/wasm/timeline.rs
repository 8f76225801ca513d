//! The page's view of a search. None of this is in the npm package.

use super::{JsResult, deadline, input, to_js};
use crate::timeline::{MAX_TOTAL_N, share_done};
use crate::tree::TreeRequest;
use crate::{Error, Goal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export type GoalKind = "step" | "move" | "solution" | "depth" | "end";"#;

fn goal(kind: &str, number: f64) -> JsResult<Goal> {
    let number = input::whole(kind, &number.into(), input::MAX_SAFE_INTEGER)?;
    match kind {
        "step" => Ok(Goal::Step(number)),
        "move" => Ok(Goal::Move(number)),
        "solution" => Ok(Goal::Solution(number)),
        "depth" => Ok(Goal::Depth(number as usize)),
        "end" => Ok(Goal::End),
        _ => Err(Error::new(format!("there is no goal \"{kind}\"")).into()),
    }
}

/// Throws the engine's error if the setup is bad.
#[wasm_bindgen]
pub fn validate(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue) -> JsResult<()> {
    input::setup(&setup).map(drop)
}

#[wasm_bindgen]
pub struct Timeline(pub(super) crate::Timeline);

#[wasm_bindgen]
impl Timeline {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
    ) -> JsResult<Timeline> {
        Ok(Self(crate::Timeline::new(&input::setup(&setup)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Travel")]
    pub fn travel(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GoalKind")] kind: &str,
        number: f64,
        milliseconds: f64,
    ) -> JsResult {
        to_js(&self.0.travel(goal(kind, number)?, &mut deadline(milliseconds)))
    }

    pub fn measure(&mut self, milliseconds: f64) -> bool {
        self.0.measure(&mut deadline(milliseconds))
    }

    pub fn play(&mut self, milliseconds: f64) {
        self.0.play(&mut deadline(milliseconds));
    }

    pub fn step(&self) -> f64 {
        self.0.here.counts().steps as f64
    }

    /// The step that a paused journey has reached, and roughly what part of the tree it has covered.
    #[wasm_bindgen(unchecked_return_type = "[step: number, fraction: number] | undefined")]
    pub fn progress(&self) -> JsResult {
        to_js(
            &self
                .0
                .scout
                .as_ref()
                .map(|(_, scout)| (scout.counts().steps, share_done(&scout.search))),
        )
    }

    /// The counts at the last step, once that is known.
    #[wasm_bindgen(unchecked_return_type = "Counts | undefined")]
    pub fn end(&self) -> JsResult {
        to_js(&self.0.end)
    }

    /// Whether the whole run is short enough to index.
    pub fn measurable(&self) -> bool {
        self.0.setup.n <= MAX_TOTAL_N
    }

    #[wasm_bindgen(js_name = exportIndex)]
    pub fn export_index(&self) -> Vec<u64> {
        self.0.export_index()
    }

    #[wasm_bindgen(js_name = importIndex)]
    pub fn import_index(&mut self, words: &[u64]) {
        self.0.import_index(words);
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&self) -> JsResult {
        to_js(&self.0.scene())
    }

    #[wasm_bindgen(unchecked_return_type = "Tree")]
    pub fn tree(&mut self, whole_up_to: u32, opened: &[f64], ghosts: bool) -> JsResult {
        let opened = opened.iter().map(|&step| step as u64).collect();
        to_js(&self.0.tree(&TreeRequest { whole_up_to: whole_up_to.into(), opened, ghosts }))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame[]")]
    pub fn frames(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GoalKind")] kind: &str,
        first: f64,
        count: usize,
    ) -> JsResult {
        to_js(&self.0.frames(goal(kind, first)?, count))
    }

    #[wasm_bindgen(unchecked_return_type = "Found[]")]
    pub fn found(&mut self, first: f64, count: usize) -> JsResult {
        to_js(&self.0.found(first as u64, count))
    }

    #[wasm_bindgen(js_name = arrayIndices, unchecked_return_type = "[number, number, number][]")]
    pub fn array_indices(&self) -> JsResult {
        to_js(&crate::scene::array_indices(&self.0.setup))
    }
}
