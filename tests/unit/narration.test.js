import { describe, expect, test } from "vitest";
import { paced } from "../../www/app/pace";
import { notices, problem, run } from "../../www/app/state";
import { PRESETS } from "../../www/problems/colouring/graph";
import {
  columnsOf,
  countersOf,
  describeNode,
  ending,
  happening,
  rowOf,
  say,
  titleOf,
} from "../../www/problems/narration";
import { MISTAKES } from "../../www/problems/queens/methods";
import { range } from "../../www/ui/lists";
import { graphLink, openAfresh, sentence } from "./support.js";
import { flawed, SEARCHES } from "./wording.js";

const AUSTRALIA = graphLink(PRESETS.australia);

test.each([
  ["", "Place 4 queens so that no two share a row, column or diagonal."],
  ["step=9", "solve(2) found no safe square and returned. Row 1 resumes at column 3."],
  ["step=20", "solve(2) tried all its squares and returned. Row 1 has no more squares, so its call returns too."],
  ["step=32", "solve(4) recorded a solution and returned. Row 3 resumes at column 3."],
  ["step=34", "solve(3) tried all its squares, found 1 solution and returned. Row 2 resumes at column 1."],
  ["n=2&step=8", "No solution exists: it took 6 squares"],
  ["n=3&step=23", "No solution exists: it took 18 squares"],
  ["step=78", "The search is over, with 2 solutions."],
  ["n=8&blocked=2.2,5.5,5.6,6.3&given=0.0&step=2", "Reject (1, 1). The queen at (0, 0) shares its falling diagonal."],
  ["method=permutation&base=1&ruled=1&step=2", "rules out 16 full boards"],
  ["chess=1&step=4", "Place c3."],
  ["mistake=no-offset&step=4", "Crash at (1, 2)."],
  ["problem=colouring", "Colour 4 vertices with 3 colours so that no edge joins two of the same colour."],
  ["problem=colouring&step=1", "Colour vertex 0 purple. No neighbour is purple. The next step is one call deeper."],
  ["problem=colouring&base=1&step=2", "Reject purple for vertex 2. Its neighbour, vertex 1, is purple already."],
  ["problem=colouring&step=5", "Its neighbours, vertices 0 and 2, are purple already."],
  ["problem=colouring&step=7", "Solution 1. No edge joins two of the same colour: purple, yellow, purple, yellow."],
  ["problem=colouring&step=8", "solve(4) recorded a solution and returned. Vertex 3 resumes at teal."],
  [`${AUSTRALIA}&step=2`, "Reject purple for vertex 1 (NT). Its neighbour, vertex 0 (WA), is purple already."],
  [`${graphLink(PRESETS.pentagon)}&step=26`, "No colouring with 2 colours exists: it took 18 tests to show that."],
])("#%s says: %s", (link, words) => {
  openAfresh(link);
  expect(sentence()).toContain(words);
});

test.each([
  ["step=44", ["(2, 2)", "column 2", "Reject: attacked by (0, 2)", "[2, 0, _, _]"]],
  ["base=1&step=1", ["(1, 1)", "column 1", "Place", "[1, _, _, _]"]],
  ["step=31", ["", "", "Record solution 1", "[1, 3, 0, 2]"]],
  ["n=8&step=1", ["(0, 0)", "column 0", "Place", "[0, _, …]"]],
  ["problem=colouring&base=1&step=5", ["4", "purple (1)", "Reject: used by vertices 1 and 3", "[1, 2, 1, _]"]],
])("#%s has its row in the dry run", (link, cells) => {
  openAfresh(link);
  expect(rowOf(problem.value, run.scene.value.frame).cells).toEqual(cells);
});

test.each([
  ["arrays", "tests", "rejection, undo and solution is a step."],
  ["permutation", "moves", "rejection, undo and solution is a step, but leave rejections out"],
  ["bitmask", "moves", "undo and solution is a step."],
  ["forward", "tests", "dead end, undo and solution is a step."],
])("a worksheet for %s, with %s, names only its kinds of step", (method, detail, kinds) => {
  openAfresh(`method=${method}`);
  expect(say(problem.value, "task", { step: undefined, detail })).toContain(`Each placement, ${kinds}`);
});

test.each(MISTAKES)("a title names %s unless it is hidden", (mistake) => {
  openAfresh(`mistake=${mistake}`);
  expect(titleOf(problem.value)).toBe(`4 queens, three arrays, all solutions, bug ${mistake}`);
  openAfresh(`mistake=${mistake}&hide=1`);
  expect(titleOf(problem.value, 3)).toBe("4 queens, three arrays, all solutions, a hidden bug, step 3");
});

describe("all words are whole", () => {
  const FIXED = ["picture", "levels", "options", "tree", "folds", "vote", "smaller", "forms"];

  function wordsOfStep(shown) {
    const { frame, facts } = run.scene.value;
    const sayings = [happening(shown, frame, facts), happening(shown, frame)];
    const { cells } = frame.event ? rowOf(shown, frame) : { cells: [] };
    const end = ending(shown, frame);
    return [
      ...sayings.flatMap(({ lead, rest }) => [lead, rest]),
      ...cells.slice(frame.choice ? 0 : 2),
      ...(end === false ? [] : [end]),
      ...countersOf(shown, frame.counts).map(([, name]) => name),
    ];
  }

  test.each(SEARCHES)("in #%s", (link) => {
    openAfresh(link);
    expect(notices.value).toEqual([]);
    const shown = problem.value;
    const words = [...columnsOf(shown), ...FIXED.map((id) => say(shown, id))];
    for (const step of [undefined, 1200]) {
      words.push(titleOf(shown, step), ...["tests", "moves"].map((detail) => say(shown, "task", { step, detail })));
    }
    const last = run.end.value.steps;
    for (const step of range(last + 1)) {
      run.go("step", step);
      words.push(...wordsOfStep(shown));
      if (step % 50 !== 0 && step !== last) continue;
      const trees = [paced.tree.value, ...(step === last ? [run.tree(2000, [], false)] : [])];
      words.push(...trees.flatMap(({ nodes }) => nodes).flatMap((node) => describeNode(shown, node)));
    }
    expect(flawed(words)).toEqual([]);
  });
});
