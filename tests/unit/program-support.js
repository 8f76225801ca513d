// Judges programs as My code does, without a browser.
import assert from "node:assert/strict";
import { onTestFinished, vi } from "vitest";
import { kindOf } from "../../www/app/settings";
import { functionsOf, languageOf, planProbes } from "../../www/engine/core";
import { findFix } from "../../www/features/my-code/fix";
import { judgeProgram, searchOf } from "../../www/features/my-code/judge";
import { entryOf } from "../../www/features/my-code/judge/trial";
import { openRunner } from "../../www/features/my-code/runners";
import { LIMITS } from "../../www/features/my-code/sandbox/protocol";
import { notesOn, verdictOf } from "../../www/features/my-code/verdict/wording";

vi.mock("../../www/features/my-code/analyser/connection", () => import("./sandbox-support.js"));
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

/** Judges a program, and then looks for its fix for as long as that takes. */
export async function mended(
  source,
  { seconds = 1e6, signal = new AbortController().signal, onTried = () => {}, ...options } = {},
) {
  const report = await judged(source, options);
  // Short runs read the clock at every tick, so here only their number of ticks must end them.
  const limits = { ...LIMITS, seconds: 1e6 };
  const finding = await findFix(report, openRunner, signal, onTried, { seconds, limits });
  return { ...finding, report };
}

/** Runs `main`, or else `method` with `values`, with its search recorded and without judging it. Returns the outcome. */
export async function outcomeOn(
  language,
  { source, stdin = "", argv = [], method, values, isInPlace = false, limits },
) {
  vi.useRealTimers();
  const runner = await openRunner(language, source, new AbortController().signal, () => {});
  if (typeof runner.sites !== "string") return { end: runner.sites };
  const called = functionsOf(runner.sites).find((it) => it.name === method && it.required === values.length);
  const entry = called && entryOf(called, JSON.stringify(values), { isInPlace });
  const plan = planProbes(runner.sites, called?.site);
  const request = { plan, isRecorded: true, entry, stdin, argv, limits: { ...LIMITS, seconds: 1e6, ...limits } };
  return runner.run(request).finally(runner.end);
}

/** Picks a small set of listings that together contain every distinct line. Lines that differ only in numbers count as one. */
function withEveryLine(listings) {
  const unseen = new Map(listings.map((it) => [it, new Set(it.source.replace(/\d+/g, "0").split("\n"))]));
  const chosen = [];
  for (;;) {
    const [listing, lines] = [...unseen].reduce((best, other) => (other[1].size > best[1].size ? other : best));
    if (lines.size === 0) return chosen;
    chosen.push(listing);
    for (const line of [...lines]) for (const others of unseen.values()) others.delete(line);
  }
}

/** Runs each listing as My code does. Compiling takes long, so in C++ each line runs at least once, but not each listing. */
export async function assertListingsPrint(language, listings) {
  const toRun = language === "cpp" && !process.env.ALL_LISTINGS ? withEveryLine(listings) : listings;
  for (const { source, output } of toRun) {
    const { end, printed } = await outcomeOn(language, { source, limits: { steps: 2000 } });
    assert.deepEqual([end, printed], [{ kind: "finished" }, output], source);
  }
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
