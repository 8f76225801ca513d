// Puts seeded mistakes into the page's own listings, and compares what they then print with the plain solver.
import { sourceOf } from "../../www/panels/code/listing";
import { solve } from "../solver.js";
import { listingOf } from "./listings-support.js";

/** Each mistake replaces one match of its pattern, and leaves a program that still compiles. */
const SLIPS = [
  [/ (or|\|\|) diag_sum\[s\]/g, " $1 diag_sum[s % n]"],
  [/ (or|\|\|) diag_diff\[d\]/g, " $1 diag_diff[d] and False"],
  [/(columns|rows)\[\w+\] (or|\|\|) /g, ""],
  [/\] = False$/gm, "] = True"],
  [/\] = false;/g, "] = true;"],
  [/\] = True$/gm, "] = False"],
  [/\] = true;/g, "] = false;"],
  [/range\(n\):/g, "range(n - 1):"],
  [/range\(n\):/g, "range(1, n):"],
  [/range\(1, n \+ 1\):/g, "range(1, n):"],
  [/(col|row) <=? n;/g, "$1 < n - 1;"],
  [/abs\(/g, "("],
  [/ >> 1/g, " << 1"],
  [/ \| (rising|falling)\b/g, ""],
];

/** Returns a listing with `printLine` before its recursive call. If `dice` is given, it draws one mistake to put in. */
export function mutantOf(language, variant, printLine, dice) {
  const lines = listingOf(language, { given: [], blocked: [], program: "boards", ...variant }).lines;
  const call = lines.findIndex(({ anchors }) => anchors.includes("call"));
  const texts = lines.map(sourceOf);
  if (printLine) texts.splice(call, 0, /^ */.exec(texts[call]) + printLine);
  const source = `${texts.join("\n")}\n`;
  if (!dice) return source;
  const slips = SLIPS.filter(([, slip]) => language === "python" || !/and False/.test(slip));
  const places = slips.flatMap(([pattern, slip]) => Array.from(source.matchAll(pattern), (match) => [match, slip]));
  const [{ index, 0: found, 1: group }, slip] = dice.pick(places);
  return source.slice(0, index) + slip.replace("$1", group) + source.slice(index + found.length);
}

/** Every placement of the right search, as `[row, col]` from 0. A search by columns is the transpose of one by rows. */
const plainPlacements = ({ n, by, stop }) =>
  solve({ n, stop }, "place").map(({ square }) => (by === "column" ? square.toReversed() : square));

/** The first placement that a printed trace and the plain solver disagree on: its index, and each one's square. */
export function firstDiffering(printed, variant) {
  const own = Array.from(printed.matchAll(/^place (\d+) (\d+)/gm), ([, ...square]) =>
    square.map((index) => index - variant.base),
  );
  const right = plainPlacements(variant);
  const index = [...own, undefined].findIndex((square, index) => String(square) !== String(right[index]));
  return index < 0 ? undefined : { index, placed: own.length, squares: [own[index], right[index]] };
}
