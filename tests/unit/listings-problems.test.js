// The displayed programs of the problems other than queens are real: each is run, and held to the engine.
import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { skipWithout } from "../../tools/install.js";
import { LANGUAGES, sourceOf } from "../../www/panels/code/listing";
import { toPythonOf } from "./listings-pseudocode.js";
import { assertFits, combinations, listingOf, searchEvents, traceCompiled, tracePython } from "./listings-support.js";
import { assertListingsPrint } from "./program-support.js";
import { allEdges, COLOURINGS, fixture } from "./support.js";

const GRAPHS = [
  ...Object.values(COLOURINGS),
  { ...COLOURINGS.square, names: ["A", "New South Wales or so it", "北京", "d'Arc"] },
  { vertices: 3, edges: [], colours: 2 },
  { vertices: 1, edges: [], colours: 1 },
  // The most edges that stay on one line, with the longest numbers.
  { vertices: 16, edges: allEdges(16).slice(-4), colours: 1 },
];
/** Each vertex is joined to all but one of the others. */
const DENSE = { vertices: 16, edges: allEdges(16).filter(([a, b]) => b - a !== 8), colours: 8 };

const casesOf = (problem) => fixture("items").cases.flatMap(({ setup }) => (setup.problem === problem ? [setup] : []));

const PROBLEMS = {
  colouring: { sets: GRAPHS, long: [DENSE], choice: "vertex, colour", countsChoices: true, countsValues: true },
  "subset-sum": {
    sets: [
      ...casesOf("subset-sum"),
      { items: [9, 2, 2, 7, 4, 1], target: 11 },
      { items: [5], target: 0 },
      { items: [9, 2, 2, 7, 4, 1], target: 11, overshoot: false },
    ],
    long: [{ items: Array(16).fill(1_000_000), target: 9_000_000 }],
    choice: "i, take",
  },
  permutations: {
    sets: [...casesOf("permutations"), { items: [0, -1, 0, -1, 0] }, { items: [0] }, { items: ["b", "red_car", "b"] }],
    long: [{ items: Array(8).fill(-1_000_000) }, { items: Array(8).fill("w".repeat(24)) }],
    choice: "slot, i",
    countsChoices: true,
  },
  hamiltonian: {
    sets: fixture("hamiltonian").cases.map(({ setup }) => setup),
    long: [{ vertices: 16, edges: allEdges(16) }],
    choice: "k, v",
    countsChoices: true,
    countsValues: true,
    // The program numbers the positions of the path, whose first is no level of the search.
    firstLevel: 1,
  },
};
const OFFERED = ["python", "java", "cpp", "pseudocode"];
const SKIP = {
  python: skipWithout("python3", "python3"),
  pseudocode: skipWithout("python3", "python3"),
  java: skipWithout("javac", "default-jdk-headless"),
  cpp: skipWithout("g++", "g++"),
};

const nameOf = (variant) => JSON.stringify(variant);

function variantsOf(problem) {
  const { sets, long } = PROBLEMS[problem];
  const common = { problem: [problem], base: [0, 1] };
  return [
    ...combinations({ ...common, stop: ["all", "first"] }, sets),
    ...combinations({ ...common, stop: ["first"] }, long),
  ];
}

function expected({ base, names, ...setup }, isCompiled) {
  const { countsChoices, countsValues, firstLevel = 0 } = PROBLEMS[setup.problem];
  const events = searchEvents(setup);
  const lines = events.flatMap(
    ({ values }) => values?.map((value) => (countsValues ? value + base : value)).join(" ") ?? [],
  );
  // Only Python's log has the start of each call, and only the others' has numbers beside a solution.
  const [start, solution] = isCompiled ? [[], ["solution", 0, 0]] : [[["start"]], ["solution"]];
  const log = events.flatMap(({ kind, level, choice }) => {
    if (kind === "solution") return [solution];
    const at = [level + firstLevel + base, choice + (countsChoices ? base : 0)];
    return kind === "place" ? [[kind, ...at], ["call", ...at], ...start] : [[kind, ...at]];
  });
  return { log: [...start, ...log], output: [`Solutions: ${lines.length}`, ...lines, ""].join("\n") };
}

for (const language of OFFERED) {
  test(`${language} makes the engine's events and prints its solutions, in each problem`, {
    skip: SKIP[language],
  }, async () => {
    const isCompiled = language === "java" || language === "cpp";
    const variants = Object.keys(PROBLEMS).flatMap(variantsOf);
    const programs = variants.map((variant) => {
      const listing = listingOf(language, variant);
      return {
        ...(language === "pseudocode" ? toPythonOf(listing, variant) : listing),
        choice: PROBLEMS[variant.problem].choice,
      };
    });
    const results = isCompiled ? traceCompiled(language, programs) : tracePython(programs);
    // On logs this long, Node's comparison is much faster than `toEqual`.
    for (const [index, variant] of variants.entries()) {
      assert.deepEqual(results[index], expected(variant, isCompiled), nameOf(variant));
    }
    const listings = programs.map(({ source }, index) => ({ source, output: results[index].output }));
    if (isCompiled) await assertListingsPrint(language, listings);
  });
}

describe.each(Object.keys(PROBLEMS))("%s", (problem) => {
  const variants = variantsOf(problem);

  test.each(OFFERED)("every %s listing fits the panel", (language) => {
    for (const variant of variants) assertFits(listingOf(language, variant), nameOf(variant));
  });

  test("the other languages offer nothing", () => {
    expect(LANGUAGES.filter((language) => listingOf(language, variants[0]))).toEqual(OFFERED);
  });

  /** Each line of `solve`: its indent, its first word if that is a keyword, and what it does. */
  function shapeOf(language, settings) {
    const { lines } = listingOf(language, settings);
    const start = lines.findIndex(({ anchors }) => anchors.includes("start"));
    const end = lines.findIndex((line, index) => index > start && !sourceOf(line));
    return lines
      .slice(start, end)
      .map((line) => [/^ *(if|for|return|continue|place|solve|undo|\})?/.exec(sourceOf(line))[0], line.anchors]);
  }

  test.each(OFFERED)("solve has the shape of the queens' in %s, line for line", (language) => {
    for (const book of combinations({ base: [0, 1], stop: ["all", "first"] }, [{}])) {
      expect(shapeOf(language, book).length).toBeGreaterThan(9);
      expect(shapeOf(language, { ...book, problem })).toEqual(shapeOf(language, book));
    }
  });
});
