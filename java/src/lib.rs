//! Checks a Java program and translates it to JavaScript, with the probes that record its run.
//!
//! The page parses the source with tree-sitter and hands over the tree (`syntax`). `declare` reads
//! the classes into a `table`, and `emit` checks and translates each body in a single pass. The
//! classes of the JDK are written in Java too, in `../library`. The build translates them once, and
//! their table is the start of every program's table.
//!
//! A program is either translated exactly or refused (`refusal`).

mod constant;
mod declare;
mod emit;
mod inference;
mod leniency;
mod refusal;
mod script;
mod syntax;
mod table;

use emit::{Compiler, Plan, Site};
use refusal::Checked;
use serde::Serialize;
use serde_json::json;
use syntax::Source;
use table::Table;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[derive(Serialize)]
struct Translation {
    /// The body of a function. www/features/my-code/java/runtime/program.ts says what it returns.
    script: String,
    /// For each line of the script, the line of the source that it comes from.
    lines: Vec<u32>,
    sites: Vec<Site>,
}

fn translate(source: &Source, table: &mut Table, plan: Option<&Plan>) -> Checked<Translation> {
    let mut compiler = Compiler::new(source, table, plan);
    let (script, lines) = script::with_line_breaks(&compiler.program()?);
    Ok(Translation { script, lines, sites: compiler.into_sites() })
}

/// Translates the library. Returns JSON with its `script` and its `table`, or with a `refusal`.
#[wasm_bindgen(js_name = translateLibrary)]
pub fn translate_library(text: &str, nodes: &str) -> Result<String, JsError> {
    let mut table = Table::default();
    let source = Source::read(text, serde_json::from_str(nodes)?);
    Ok(match source.and_then(|source| translate(&source, &mut table, None)) {
        Ok(Translation { script, .. }) => {
            json!({ "script": script, "table": serde_json::to_string(&table)? }).to_string()
        }
        Err(refusal) => json!({ "refusal": refusal }).to_string(),
    })
}

/// Translates programs against the table that `translate_library` gave.
#[wasm_bindgen]
pub struct Translator(Table);

#[wasm_bindgen]
impl Translator {
    #[wasm_bindgen(constructor)]
    pub fn new(table: &str) -> Result<Self, JsError> {
        Ok(Self(serde_json::from_str(table)?))
    }

    /// Returns JSON with a `translation` or a `refusal`. The sites do not depend on `plan`, so the
    /// page first passes an empty plan to learn them.
    pub fn translate(&self, text: &str, nodes: &str, plan: &str) -> Result<String, JsError> {
        let plan = serde_json::from_str(plan)?;
        let source = Source::read(text, serde_json::from_str(nodes)?);
        Ok(match source.and_then(|source| translate(&source, &mut self.0.clone(), Some(&plan))) {
            Ok(translation) => json!({ "translation": translation }).to_string(),
            Err(refusal) => json!({ "refusal": refusal }).to_string(),
        })
    }
}
