// What a student waits for in My code: the verdict after the first Run, and a step in the record of a long run.
import { drag, enter, painted, percentile, sleep, textOf, timeToVerdict, until } from "../page.js";
import { RELEASE, speedUp } from "../race.js";

const ROUNDS = 5;
const PRESSES = 20;
/** Longer than any motion of a step. */
const PAUSE_MS = 700;
/** The search of this size has about 380,000 steps. Its variables are still recorded at `LONG_STEP`. */
const LONG_N = 10;
const LONG_STEP = 90_000;
/** The release knows My code by this link, and today's page still does. */
const LINK = "view=practise&activity=program";

/** These programs are model-written. They solve LeetCode 51, which is the only problem that the release runs. */
const PROGRAMS = {
  python: `class Solution:
    def solveNQueens(self, n):
        found, queens = [], []
        def place(row):
            if row == n:
                found.append(["." * col + "Q" + "." * (n - col - 1) for col in queens])
                return
            for col in range(n):
                if all(col != c and abs(col - c) != row - r for r, c in enumerate(queens)):
                    queens.append(col)
                    place(row + 1)
                    queens.pop()
        place(0)
        return found`,
  java: `class Solution {
    List<List<String>> found = new ArrayList<>();
    List<Integer> queens = new ArrayList<>();
    public List<List<String>> solveNQueens(int n) {
        place(0, n);
        return found;
    }
    void place(int row, int n) {
        if (row == n) {
            found.add(queens.stream().map(col -> ".".repeat(col) + "Q" + ".".repeat(n - col - 1)).toList());
            return;
        }
        for (int col = 0; col < n; col++) {
            if (isSafe(row, col)) {
                queens.add(col);
                place(row + 1, n);
                queens.remove(row);
            }
        }
    }
    boolean isSafe(int row, int col) {
        return IntStream.range(0, row).allMatch(r -> col != queens.get(r) && Math.abs(col - queens.get(r)) != row - r);
    }
}`,
  javascript: `var solveNQueens = function (n) {
  const found = [], queens = [];
  function place(row) {
    if (row === n) {
      found.push(queens.map((col) => ".".repeat(col) + "Q" + ".".repeat(n - col - 1)));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (queens.every((c, r) => col !== c && Math.abs(col - c) !== row - r)) {
        queens.push(col);
        place(row + 1);
        queens.pop();
      }
    }
  }
  place(0);
  return found;
};`,
};

/** @param {keyof typeof PROGRAMS} language */
export async function timeRun(language) {
  await enter("Your program", PROGRAMS[language]);
  await sleep(PAUSE_MS);
  return timeToVerdict();
}

/** Shows a view at a step. @param {string} view @param {number} step */
export async function goTo(view, step) {
  location.hash = `n=${LONG_N}&view=${view}`;
  await sleep(PAUSE_MS);
  await until(() => textOf(".position").includes(" of "));
  drag(step);
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}

/** @type {Promise<number>} */
let latestPress;
export const timePress = () => latestPress;

export function expectPress() {
  const before = textOf(".position");
  const key = new Promise((resolve) => addEventListener("keydown", resolve, { capture: true, once: true }));
  const moved = painted(() => textOf(".position") !== before);
  latestPress = Promise.all([key, moved]).then(([{ timeStamp }, end]) => end - timeStamp);
}

/** @param {import("../race.js").Context} context */
export async function measure({ openTab, callInPage, pressKey }) {
  /** @type {Record<"release" | "python" | "javascript" | "java" | "code" | "watch", number[]>} */
  const times = { release: [], python: [], javascript: [], java: [], code: [], watch: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of /** @type {const} */ (["python", "release", "javascript", "java"])) {
      const side = name === "release" ? "baseline" : "product";
      await openTab(side, LINK, 1);
      times[name].push(Number(await callInPage(side, "timeRun", name === "release" ? "python" : name)));
    }
  }
  await openTab("product", `n=${LONG_N}&view=code`, 1);
  await callInPage("product", "timeRun", "javascript");
  for (const view of /** @type {const} */ (["code", "watch", "watch", "code"])) {
    await callInPage("product", "goTo", view, LONG_STEP + times[view].length);
    for (let press = 0; press < PRESSES; press++) {
      await sleep(PAUSE_MS);
      await callInPage("product", "expectPress");
      await pressKey("product", "ArrowRight");
      times[view].push(Number(await callInPage("product", "timePress")));
    }
  }
  const median = (/** @type {keyof typeof times} */ name) => percentile(times[name], 0.5);
  return [
    speedUp(`first Run to verdict, Python, against ${RELEASE}`, median("python"), median("release"), 1),
    speedUp(
      `first Run to verdict, JavaScript, against ${RELEASE}'s Python`,
      median("javascript"),
      median("release"),
      3,
    ),
    speedUp("first Run to verdict, Java, against Python", median("java"), median("python"), 3),
    speedUp(`from a key to the painted step, n=${LONG_N}, My code against Watch`, median("code"), median("watch"), 1),
  ];
}
