// Judges programs as My code does, without a browser.
import { onTestFinished, vi } from "vitest";
import { kindOf } from "../../www/app/settings";
import { languageOf } from "../../www/engine/core";
import { judgeProgram, searchOf } from "../../www/features/my-code/judge";
import { openRunner } from "../../www/features/my-code/runners";
import { LIMITS } from "../../www/features/my-code/sandbox/protocol";
import { notesOn, verdictOf } from "../../www/features/my-code/verdict/wording";

vi.mock("../../www/features/my-code/sandbox/frame", () => import("./sandbox-support.js"));
vi.mock("../../www/features/my-code/sandbox/sibling", () => import("./sandbox-support.js"));

vi.stubEnv("PYTHON_FILE", "python.js");

// The verdicts refer to the messages of queens.
kindOf({ problem: "queens" });

/** Unless a test says otherwise, a program has far longer than on the page, as the clock here runs fast. */
export async function judged(source, { limits, ...more } = {}) {
  vi.useRealTimers();
  const assignment = { source, language: languageOf(source) ?? "python", input: "", n: 4, expected: "", ...more };
  const progress = { onLoading() {}, onTrial() {} };
  const signal = new AbortController().signal;
  const report = await judgeProgram(assignment, openRunner, signal, progress, { ...LIMITS, seconds: 200, ...limits });
  const { program, verdict, queens } = report.shown;
  onTestFinished(() => program?.free());
  const { returned, printed } = report.onScreen.outcome;
  const square = verdict === "differs" ? queens.fault.square : undefined;
  const { lead, rest } = verdictOf(report);
  return {
    ...report,
    words: `${lead} ${rest}`.trim(),
    notes: notesOn(report, program?.summary()),
    program,
    verdict,
    square,
    calls: searchOf(report.onScreen)?.calls,
    answer: returned[0] ?? printed,
  };
}

/** Returns the scene of every step. */
export const scenesOf = (program) => Array.from({ length: program.summary().steps + 1 }, (_, at) => program.scene(at));

/**
 * Writes the whole tree on one line. A node is its label, with `x` before a rejection and `*` after an answer, and its
 * children follow in brackets.
 */
export function treeOf(program) {
  const { nodes, numbers } = program.tree(program.summary().steps, 5000, new Uint32Array());
  const write = (at) => {
    const { kind, solved } = nodes[at];
    const children = nodes.flatMap(({ parent }, child) => (parent === at ? write(child) : []));
    const own = `${kind === "reject" ? "x" : ""}${program.label(numbers[at])}${solved === undefined ? "" : "*"}`;
    return children.length > 0 ? `${own}[${children.join(" ")}]` : own || "_";
  };
  return write(0);
}
