//! Symmetry, for the page's gallery.

use super::JsResult;
use super::timeline::Timeline;
use crate::symmetry::class_of;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Timeline {
    /// At a solution: a number that only its turns and mirror images share.
    #[wasm_bindgen(js_name = symmetryClass)]
    pub fn symmetry_class(&self) -> JsResult<f64> {
        Ok(class_of(self.0.setup.n, self.0.here.search.board.queens())? as f64)
    }
}
