// The npm package. Whatever is exported here stays supported in every later release.
import * as core from "./core.js";

export type {
  Answer,
  Attacker,
  By,
  Clash,
  Counts,
  Failure,
  Frame,
  Hints,
  Invalid,
  Line,
  Method,
  Mistake,
  Position,
  Reading,
  SearchEvent,
  Setup,
  Square,
  Star,
  Stop,
} from "./core.js";

let started = false;

/** Loads the engine. Await it once, before anything else. */
export default async function init(): Promise<void> {
  await core.load();
  started = true;
}

function afterInit<T>(value: T): T {
  if (!started) throw new Error("queenstep is not loaded yet: call `await init()` first");
  return value;
}

/** A lazy iterator over the events of a search. */
export class Search extends core.Search {
  constructor(setup: core.Setup) {
    super(afterInit(setup));
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** The solutions as boards of `Q` and `.`: LeetCode 51. */
export function solve(setup: core.Setup): string[][] {
  return core.solve(afterInit(setup));
}

/** How many solutions there are: LeetCode 52. */
export function count(setup: core.Setup): number {
  return core.count(afterInit(setup));
}

/** The boards in a text, and how it was understood. */
export function readBoards(text: string, hints?: core.Hints): core.Reading {
  return core.readBoards(afterInit(text), hints);
}

/** Judges a list of all solutions, in any order. */
export function checkAnswer(text: string, hints?: core.Hints): core.Answer {
  return core.checkAnswer(afterInit(text), hints);
}
