import type { By, Method, Mistake, Stop } from "../engine/core";
import { book } from "./book";
import { across, counted, number } from "./words";

interface Search {
  n: number;
  method: Method;
  stop: Stop;
  by: By;
  mistake?: Mistake | undefined;
  hide?: boolean;
}

const NARROWINGS = {
  first: "the first solution only",
  moves: "“Place and undo”",
  smaller: "a smaller n",
  step: "“Up to this step”",
  earlier: "an earlier step",
};
export type Narrowing = keyof typeof NARROWINGS;

/** The methods that have `fail` events. Neither they nor `bitmask` have `reject`. */
const DEAD_ENDS: Method[] = ["forward", "mrv", "brute"];
const rejects = (method: Method): boolean => method !== "bitmask" && !DEAD_ENDS.includes(method);

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
const advice = (ways: Narrowing[]): string => `Try ${either.format(ways.map((way) => NARROWINGS[way]))}.`;

export const share = {
  title: "Share",
  link: "link",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "There is no clipboard here: copy the selected text.",
  localFile:
    "This page is a file on your computer, so its link is no use to another person. Send the file, or host it.",
  qr: "QR code",
  qrTooLong: (length: number): string => `This link has ${counted(length, "character")}, too many for a QR code.`,
  offline: "Offline file",

  embed: "Embed",
  loop: "Loop over steps (optional)",
  badLoop: (last: number | undefined): string =>
    `A loop is a step and a later one, such as 4-9${last === undefined ? "" : `, up to ${last}`}.`,
  snippet: "HTML",

  scope: "Steps",
  rows: "Rows",
  scopes: { whole: "Whole search", step: "Up to this step" },
  groups: { board: "Board", solutions: "Solutions", tree: "Tree", table: "Dry run", print: "Print" },
  formats: {
    svg: "SVG",
    png: "PNG",
    json: "JSON",
    grids: "Grids",
    vectors: "Vectors",
    md: "Markdown",
    csv: "CSV",
    tex: "LaTeX",
    worksheet: "Worksheet",
    key: "Answer key",
  },
  working: "Exporting",
  tooLarge: (size: number, unit: "node" | "row" | "solution", most: number, ways: Narrowing[]): string =>
    `Too large: ${counted(size, unit)}, and the limit is ${number(most)}. ${advice(ways)}`,
  unknownEnd: (ways: Narrowing[]): string => `The end of this search is not known yet, nor its size. ${advice(ways)}`,
  noSteps: "There are no steps to export yet.",
  tooWide: (width: number): string => `Too large for a PNG: ${number(width)} pixels wide. Try SVG.`,
  /** Keeps a spreadsheet from reading "(1, 2)" as a negative number. */
  csvSquare: "square ",

  heading: ({ n, method, stop, mistake, hide }: Search, step?: number): string =>
    [
      counted(n, "queen"),
      book.methods[method],
      book.stops[stop],
      mistake && (hide ? "a hidden bug" : `bug ${mistake}`),
      step !== undefined && `step ${number(step)}`,
    ]
      .filter(Boolean)
      .join(", ")
      .toLowerCase(),
  level: (depth: number): string => `level ${depth}`,
  continued: "The tree, continued to the right",
  someBoards: "Only the boards near those on screen are printed. Share can save the list as a file.",
  name: "Name:",
  task: ({ by, stop, method, detail }: Search & { detail: string }, lastStep: number | undefined): string =>
    `Search by ${by}, ${lastStep ? `up to step ${lastStep}` : stop === "first" ? "as far as the first solution" : "for all solutions"}. Draw the tree and write the dry run. Each placement, ${DEAD_ENDS.includes(method) ? "dead end, " : rejects(method) ? "rejection, " : ""}undo and solution is a step${detail === "moves" && rejects(method) ? ", but leave rejections out of the table" : ""}. There may be room to spare.`,
  /** In letters, since any number could be part of the answer. */
  forms({ by, chess }: { by: By; chess: boolean }): string {
    const choice = across({ by });
    return `Cell is the square${chess ? "’s name" : ", as (row, column)"}. Choice is its ${choice}, as “${choice} x”. State is the ${choice} of each ${by}’s queen after the step, with _ for none, as [x, y, _, …].`;
  },
};
