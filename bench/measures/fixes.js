// How many planted bugs My code finds a fix for, and how long that takes against a plain Run of the right program.
import CASES from "../../tests/fixtures/my-code.json";
import SCRIPTS from "../../tests/fixtures/programs.json";
import { enter, percentile, seededRandom, sleep, timed, until } from "../page.js";
import { BUGS, planted } from "../plants.js";

const EXAMPLES = import.meta.glob("../../www/features/my-code/examples/programs/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
const EXTENSIONS = { python: ".py", javascript: ".js", java: ".java", cpp: ".cpp", c: ".c" };
/** The bugs take their kinds in turn, and each language goes on where the last has stopped. */
const BUG_COUNTS = { python: 12, javascript: 12, java: 12, cpp: 5, c: 4 };
const WRONG = ["differs", "wrong-output", "crashed", "endless"];

/** The fixtures have only one right program in C. This second one is model-written. */
const GRID_IN_C = `#include <stdio.h>
int board[12][12], n, total;

int safe(int row, int col) {
    for (int r = 0; r < row; r++) {
        int gap = row - r;
        if (board[r][col]) return 0;
        if (col - gap >= 0 && board[r][col - gap]) return 0;
        if (col + gap < n && board[r][col + gap]) return 0;
    }
    return 1;
}

void place(int row) {
    if (row == n) {
        total += 1;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (!safe(row, col)) continue;
        board[row][col] = 1;
        place(row + 1);
        board[row][col] = 0;
    }
}

int main(void) {
    printf("How many queens? ");
    scanf("%d", &n);
    place(0);
    printf("%d solutions\\n", total);
}
`;

/** @param {keyof typeof EXTENSIONS} language @returns {string[]} */
export function rightPrograms(language) {
  const examples = Object.entries(EXAMPLES).filter(([path]) => path.endsWith(EXTENSIONS[language]));
  const fixtures = [...CASES, ...SCRIPTS.map((it) => ({ ...it, language: "python" }))];
  const own = fixtures.filter((it) => it.language === language && it.verdict === "right").map((it) => it.source);
  return [...examples.map(([, source]) => String(source)), ...own, ...(language === "c" ? [GRID_IN_C] : [])];
}

/** Runs a program, and resolves to its verdict and the time until that. @param {string} source */
async function run(source) {
  await enter("Your program", source);
  await sleep(50);
  const start = performance.now();
  /** @type {HTMLElement | null} */ (document.querySelector(".card-tools .primary"))?.click();
  await sleep(0);
  await until(() => !document.querySelector(".card-tools [aria-disabled=true]"));
  return {
    verdict: document.querySelector("[data-verdict]")?.getAttribute("data-verdict") ?? "",
    time: performance.now() - start,
  };
}

let edits = 0;

/**
 * Returns `undefined` if the bug does no harm, or if the program no longer compiles for another reason than a name.
 * @param {string} right @param {string} wrong @param {string} kind
 */
export async function timeFix(right, wrong, kind) {
  // A program that has been compiled before would not be compiled again.
  const plain = await run(right + " ".repeat(++edits));
  if (plain.verdict !== "right") return undefined;
  const { verdict } = await run(wrong);
  const isRefused = /cannot read|compile error/.test(document.querySelector("[data-verdict]")?.textContent ?? "");
  if (!WRONG.includes(verdict) || !document.querySelector(".fix-panel *") || (isRefused && kind !== "spelling"))
    return undefined;
  const taken = await timed(() => until(() => document.querySelector("[data-fix-line], [data-no-fix]")));
  return { ...taken, isFixed: !!document.querySelector("[data-fix-line]"), plain: plain.time };
}

/** @param {import("../race.js").Context} context */
export async function measure({ openTab, callInPage }) {
  /** @type {import("../race.js").Row[]} */
  const rows = [];
  let turn = 0;
  for (const language of /** @type {(keyof typeof EXTENSIONS)[]} */ (Object.keys(EXTENSIONS))) {
    const [programs, random, kinds, tried] = [rightPrograms(language), seededRandom(), Object.keys(BUGS), new Set()];
    await openTab("view=code");
    // The first Run loads the language.
    await callInPage("timeFix", programs[0], programs[0], "");
    /** @type {NonNullable<Awaited<ReturnType<typeof timeFix>>>[]} */
    const results = [];
    for (; results.length < BUG_COUNTS[language]; turn++) {
      const [kind = "", right = ""] = [kinds[turn % kinds.length], programs[Math.floor(random() * programs.length)]];
      const wrong = planted(right, kind, random);
      if (!wrong || tried.has(wrong)) continue;
      tried.add(wrong);
      const result = /** @type {Awaited<ReturnType<typeof timeFix>>} */ (
        await callInPage("timeFix", right, wrong, kind)
      );
      if (result) results.push(result);
    }
    const fixed = results.filter((it) => it.isFixed);
    const median = (/** @type {(result: (typeof results)[0]) => number} */ of) => percentile(fixed.map(of), 0.5);
    rows.push({
      measure: `${language}, from the verdict on a planted bug to its fix (median)`,
      through: "page",
      time: median((it) => it.time),
      baseline: { name: "one Run of the right program", time: median((it) => it.plain) },
      freeze: Math.max(...results.map((it) => it.freeze)),
      note: `${fixed.length} of ${results.length} bugs fixed`,
    });
  }
  return rows;
}
