import { extras, number } from "./words";

const BROWSERS = "Chrome or Edge 111, Firefox 121 or Safari 16.4, or later";

export const app = {
  name: "Queenstep",
  views: { watch: "Watch", practise: "Practise", compare: "Compare", solutions: "Solutions" },
  viewsLabel: "Views",
  size: "Board size",
  smaller: "Smaller board",
  larger: "Larger board",
  dismiss: "Dismiss",
  cancel: "Cancel",
  close: "Close",
  noWasm: `This browser has WebAssembly switched off, and the solver needs it. Switch it on, or use ${BROWSERS}.`,
  browserTooOld: `The solver could not start. It needs WebAssembly with SIMD: use ${BROWSERS}. If you do, this site's content security policy must allow 'wasm-unsafe-eval'.`,
  clearBoard: (given: number, blocked: number): string => `Clear ${extras(given, blocked)}`,
  clearMistake: "Take the deliberate bug out",
};

const clipped = (value: string): string => (value.length > 60 ? `${value.slice(0, 60)}…` : value);

export const link = {
  wholeNumber: "a whole number",
  square: "squares as row.col, from 0",
  range: "two steps, such as 4-9",
  listOf: (item: string): string => `a comma-separated list of ${item}`,
  allowed: (allowed: string): string => `it takes ${allowed}.`,
  repeated: "the link has that key twice.",
  ignored: (key: string, value: string, why: string): string => `Ignored ${key}=${clipped(value)} in the link: ${why}`,
  refused: (why: string): string => `Not changed: ${why}`,
  chessTooLarge: (n: number, most: number): string => `chess notation has letters for n up to ${most}, not ${n}.`,
  backwardLoop: "a loop must end at a later step than it starts.",
  pastEnd: (step: number, last: number): string =>
    `There is no step=${step}: this search ends at step ${number(last)}, which is shown instead.`,
};
