//! A student's program, for the page. None of this is in the npm package.

use super::{JsResult, to_js};
use crate::input;
use crate::marking::{self, Output};
use crate::program::judge::{self, Freedom};
use crate::program::queens::{self, QueensRun};
use crate::program::{self, ClosedRecord, Outline, Program, Recorder, arguments, replies};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

fn outline(json: &str) -> JsResult<Outline> {
    Ok(Outline::parse(json)
        .ok_or_else(|| JsValue::from(js_sys::Error::new("the outline is damaged")))?)
}

#[wasm_bindgen(js_name = languageOf, unchecked_return_type = "Language | undefined")]
pub fn language_of(source: &str) -> JsResult {
    to_js(&program::language_of(source))
}

#[wasm_bindgen(js_name = namesQueens)]
pub fn names_queens(source: &str) -> bool {
    queens::names_queens(source)
}

#[wasm_bindgen(js_name = functionsOf, unchecked_return_type = "ProgramFunction[]")]
pub fn functions_of(sites: &str) -> JsResult {
    to_js(&outline(sites)?.outermost_functions())
}

#[wasm_bindgen(js_name = planProbes, unchecked_return_type = "ProbePlan")]
pub fn plan_probes(sites: &str, entry: Option<usize>) -> JsResult {
    to_js(&outline(sites)?.plan(entry))
}

#[wasm_bindgen(js_name = readArguments, unchecked_return_type = "Arguments")]
pub fn read_arguments(text: &str, parameters: Vec<String>, model: &str) -> JsResult {
    to_js(&arguments::read_arguments(text, &parameters, model))
}

#[wasm_bindgen(js_name = flawIn, unchecked_return_type = "Flaw | undefined")]
pub fn flaw_in(
    got: &str,
    wanted: &str,
    #[wasm_bindgen(unchecked_param_type = "Freedom")] freedom: JsValue,
    given: &str,
) -> JsResult {
    to_js(&judge::flaw_in(got, wanted, input::choice("freedom", &freedom, Freedom::ALL)?, given))
}

#[wasm_bindgen]
pub fn likeness(
    got: &str,
    wanted: &str,
    #[wasm_bindgen(unchecked_param_type = "Freedom")] freedom: JsValue,
) -> JsResult<f64> {
    Ok(judge::likeness(got, wanted, input::choice("freedom", &freedom, Freedom::ALL)?))
}

#[wasm_bindgen(js_name = judgeOutput, unchecked_return_type = "Output")]
pub fn judge_output(text: &str, n: u8) -> JsResult {
    to_js(&marking::judge_output(text, n))
}

#[wasm_bindgen(js_name = nextReplies)]
pub fn next_replies(typed: Vec<String>, prompts: Vec<String>, n: u8) -> Option<Vec<String>> {
    replies::next_replies(&typed, &prompts, n)
}

#[wasm_bindgen(js_name = Recorder)]
pub struct JsRecorder(Recorder);

#[wasm_bindgen(js_class = Recorder)]
impl JsRecorder {
    #[wasm_bindgen(constructor)]
    pub fn new(sites: &str) -> JsResult<JsRecorder> {
        Ok(Self(Recorder::new(outline(sites)?)))
    }

    pub fn feed(&mut self, lines: &str) {
        self.0.feed(lines);
    }

    /// Frees the recorder, and returns what it has read.
    pub fn close(self, is_cut: bool, has_halted: bool) -> JsClosedRecord {
        JsClosedRecord(self.0.close(is_cut, has_halted))
    }
}

#[wasm_bindgen(js_name = ClosedRecord)]
pub struct JsClosedRecord(ClosedRecord);

#[wasm_bindgen(js_class = ClosedRecord)]
impl JsClosedRecord {
    #[wasm_bindgen(js_name = intoProgram)]
    pub fn into_program(self) -> JsProgram {
        JsProgram(self.0.into_program())
    }
}

#[wasm_bindgen(js_name = RecordedProgram)]
pub struct JsProgram(Program);

#[wasm_bindgen(js_class = RecordedProgram)]
impl JsProgram {
    #[wasm_bindgen(js_name = learnLabels)]
    pub fn learn_labels(&mut self) {
        self.0.learn_labels();
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsResult {
        to_js(&self.0.summary())
    }

    #[wasm_bindgen(unchecked_return_type = "ProgramScene")]
    pub fn scene(&self, step: usize) -> JsResult {
        to_js(&self.0.scene(step))
    }

    #[wasm_bindgen(unchecked_return_type = "CallTree")]
    pub fn tree(&self, step: usize, whole_up_to: u32, opened: &[u32]) -> JsResult {
        to_js(&self.0.tree(step, whole_up_to, opened))
    }

    pub fn label(&self, node: usize) -> String {
        self.0.label(node)
    }

    /// The call that a node stands for, and the turn of the loop that made it. Either may be empty.
    pub fn describe(&self, node: usize) -> Vec<String> {
        vec![self.0.call_text(node), self.0.turn_text(node)]
    }

    #[wasm_bindgen(js_name = printedBy)]
    pub fn printed_by(&self, step: usize) -> String {
        self.0.printed_by(step).into()
    }

    #[wasm_bindgen(js_name = answerSteps)]
    pub fn answer_steps(&self) -> Vec<u32> {
        self.0.answer_steps.clone()
    }

    #[wasm_bindgen(js_name = kindAt, unchecked_return_type = "StepKind")]
    pub fn kind_at(&self, step: usize) -> JsResult {
        to_js(&self.0.kind_at(step))
    }

    #[wasm_bindgen(js_name = endOfCall)]
    pub fn end_of_call(&self, step: usize) -> usize {
        self.0.end_of_call(step)
    }

    #[wasm_bindgen(js_name = skipRejections)]
    pub fn skip_rejections(&self, step: usize, count: i32) -> usize {
        self.0.skip_rejections(step, count)
    }

    #[wasm_bindgen(js_name = linesDeciding)]
    pub fn lines_deciding(&self, step: usize) -> Vec<u16> {
        self.0.lines_deciding(step)
    }

    #[wasm_bindgen(js_name = printsBetweenAnswers)]
    pub fn prints_between_answers(&self) -> bool {
        self.0.prints_between_answers()
    }

    #[wasm_bindgen(js_name = firstDifference, unchecked_return_type = "Divergence | undefined")]
    pub fn first_difference(&self, other: &JsProgram, compares_values: bool) -> JsResult {
        to_js(&self.0.first_difference(&other.0, compares_values))
    }

    #[wasm_bindgen(js_name = readQueens)]
    pub fn read_queens(&mut self, given: Option<u8>) {
        self.0.read_queens(given);
    }

    /// `texts` holds the source, what was printed after the last read, what was printed after the
    /// search, and what was returned if a function was called. `output_of` gives what `judgeOutput`
    /// says of a text. If it does not know that yet, nothing is returned, and the caller tries again.
    #[wasm_bindgen(js_name = judgeQueens, unchecked_return_type = "JudgedRun | undefined")]
    pub fn judge_queens(
        &self,
        texts: Vec<String>,
        given: Option<u8>,
        demands_all: bool,
        has_finished: bool,
        #[wasm_bindgen(unchecked_param_type = "(text: string, n: number) => Output | undefined")]
        output_of: &js_sys::Function,
    ) -> JsResult {
        let text = |at: usize| texts.get(at).map(String::as_str);
        let [source, printed, printed_after] = [0, 1, 2].map(|at| text(at).unwrap_or_default());
        let run = QueensRun {
            source,
            given,
            printed,
            printed_after,
            returned: text(3),
            demands_all,
            has_finished,
        };
        let is_waiting = Cell::new(false);
        let judged = self.0.judge_answer(&run, &|text, n| {
            let output = output_of.call2(&JsValue::NULL, &text.into(), &n.into()).ok();
            output.and_then(|it| serde_wasm_bindgen::from_value(it).ok()).unwrap_or_else(|| {
                is_waiting.set(true);
                Output::Unclear
            })
        });
        to_js(&judged.filter(|_| !is_waiting.get()).and_then(|it| self.0.judge_moves(&run, it)))
    }

    #[wasm_bindgen(js_name = forgetQueens)]
    pub fn forget_queens(&mut self) {
        self.0.forget_queens();
    }
}
