//! The TypeScript declarations that tsify cannot derive.

use crate::problems::registry;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `[row, col]`, from 0, from the top left. */
export type Square = [row: number, col: number];

/** For queens, the true square. For other problems, `[level, choice]`. */
export type Choice = [number, number];

export type GoalKind = "step" | "move" | "solution" | "depth" | "end";

export type SearchEvent = { step: number } & EventKind;

export interface Setup {
  problem?: "queens" | undefined;
  /** A whole number from 1 to 32. */
  n: number;
  method?: Method | undefined;
  stop?: Stop | undefined;
  by?: By | undefined;
  /** Squares that hold no queen and stop no attack. One that is listed twice counts once. */
  blocked?: readonly (readonly number[])[] | undefined;
  /** Queens that stand from step 0. */
  given?: readonly (readonly number[])[] | undefined;
  /** A deliberately faulty variant, for `Search` only. */
  mistake?: Mistake | undefined;
}

/** One step of a problem other than queens, whose rejections are `R`. */
export type ProblemEvent<R, V> = { step: number } & (
  | { kind: "place" | "undo"; level: number; choice: number }
  | ({ kind: "reject"; level: number; choice: number } & R)
  | { kind: "solution"; values: V[] });

export type AnySetup = Problems[keyof Problems]["setup"];

export type AnyEvent = Problems[keyof Problems]["event"];
"#;

/// A problem `X` derives `X`, `XRejection` and `XFacts`, and gets `XSetup`, `XEvent` and `XFrame`.
#[rustfmt::skip]
macro_rules! problem_types {
    ($($name:literal => $module:ident::{$rules:ident $(, $error:ident)?},)*) => {
        #[wasm_bindgen(typescript_custom_section)]
        const PROBLEM_TYPES: &str = concat!(
            $(
                "export interface ", stringify!($rules), "Setup extends ", stringify!($rules), " {\n",
                "  problem: \"", $name, "\";\n  stop?: Stop | undefined;\n}\n\n",
                "export type ", stringify!($rules), "Event = ProblemEvent<", stringify!($rules), "Rejection, number>;\n\n",
                "export type ", stringify!($rules), "Frame = ProblemFrame<", stringify!($rules), "Rejection, number>;\n\n",
            )*
            "/** The types of each problem, by its name. */\nexport interface Problems {\n",
            "  queens: { setup: Setup; event: SearchEvent; frame: Frame };\n",
            $(
                "  \"", $name, "\": { setup: ", stringify!($rules), "Setup; event: ", stringify!($rules),
                "Event; frame: ", stringify!($rules), "Frame };\n",
            )*
            "}\n\nexport type AnyFacts = QueensFacts", $(" | ", stringify!($rules), "Facts",)* ";\n\n",
            "export type AnyRejection = QueensRejection", $(" | ", stringify!($rules), "Rejection",)* ";\n",
        );
    };
}
registry!(problem_types);
