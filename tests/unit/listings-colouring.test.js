// The displayed programs are real: each is run, and held to the engine.
import { expect, test } from "vitest";
import { skipWithout } from "../../tools/install.js";
import { LANGUAGES } from "../../www/panels/code/listing";
import { PRESETS } from "../../www/problems/colouring/graph";
import { assertFits, combinations, listingOf, RUNNERS, searchEvents, tracePython } from "./listings-support.js";
import { allEdges } from "./support.js";

const GRAPHS = [
  ...Object.values(PRESETS).map(({ names, ...graph }) => graph),
  { vertices: 3, edges: [], colours: 2 },
  { vertices: 1, edges: [], colours: 1 },
  // The most edges that stay on one line, with the longest numbers.
  { vertices: 16, edges: allEdges(16).slice(-4), colours: 1 },
];
/** Each vertex is joined to all but one of the others. */
const DENSE = { vertices: 16, edges: allEdges(16).filter(([a, b]) => b - a !== 8), colours: 8 };

const COMMON = { problem: ["colouring"], base: [0, 1] };
const VARIANTS = [
  ...combinations({ ...COMMON, stop: ["all", "first"] }, GRAPHS),
  ...combinations({ ...COMMON, stop: ["first"] }, [DENSE]),
];
const OFFERED = ["python", "java", "cpp", "pseudocode"];

const eventsOf = ({ base, ...setup }) => searchEvents(setup);
const nameOf = (variant) => JSON.stringify(variant);

function expectedOutput(variant) {
  const solutions = eventsOf(variant).filter(({ kind }) => kind === "solution");
  const lines = solutions.map(({ values }) => `${values.map((colour) => colour + variant.base).join(" ")}\n`);
  return `Solutions: ${solutions.length}\n${lines.join("")}`;
}

test("Python makes the engine's events and prints its solutions", { skip: skipWithout("python3", "python3") }, () => {
  const programs = VARIANTS.map((variant) => listingOf("python", variant));
  const results = tracePython(programs, "vertex, colour");
  for (const [index, variant] of VARIANTS.entries()) {
    const { base } = variant;
    const expected = eventsOf(variant).flatMap(({ kind, level, choice }) => {
      if (kind === "solution") return [[kind]];
      const at = [level + base, choice + base];
      return kind === "place" ? [[kind, ...at], ["call", ...at], ["start"]] : [[kind, ...at]];
    });
    expect(results[index], nameOf(variant)).toEqual({ log: [["start"], ...expected], output: expectedOutput(variant) });
  }
});

for (const [language, skip] of [
  ["java", skipWithout("javac", "default-jdk-headless")],
  ["cpp", skipWithout("g++", "g++")],
]) {
  test(`the ${language} listings compile without a warning, and print the engine's solutions`, { skip }, () => {
    const outputs = RUNNERS[language](VARIANTS.map((variant) => listingOf(language, variant).source));
    for (const [index, variant] of VARIANTS.entries())
      expect(outputs[index], nameOf(variant)).toBe(expectedOutput(variant));
  });
}

test("every language, pseudocode too, has Python's anchors in Python's order", () => {
  for (const variant of VARIANTS) {
    for (const language of OFFERED) {
      const anchors = listingOf(language, variant).lines.flatMap((line) => line.anchors);
      expect(
        anchors.filter((anchor, index) => anchor !== anchors[index - 1]),
        `${language} ${nameOf(variant)}`,
      ).toEqual(["start", "record", "loop", "reject", "place", "call", "undo"]);
    }
  }
});

test.each(OFFERED)("every %s listing fits the panel", (language) => {
  for (const variant of VARIANTS) assertFits(listingOf(language, variant), nameOf(variant));
});

test("the other languages offer nothing", () => {
  expect(LANGUAGES.filter((language) => listingOf(language, VARIANTS[0]))).toEqual(OFFERED);
});
