// The npm package. Whatever is exported here stays supported in every later release.
import * as core from "./core.js";
import type { Answer, Frame, Hints, Reading, SearchEvent, Setup } from "./generated/queenstep.js";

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
  Returned,
  SearchEvent,
  Setup,
  Square,
  Star,
  Stop,
  Why,
} from "./generated/queenstep.js";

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
export class Search {
  #engine: core.Search | undefined;

  /** A search at step 0. */
  constructor(setup: Setup) {
    this.#engine = new core.Search(afterInit(setup));
  }

  get #live(): core.Search {
    if (!this.#engine) throw new Error("this Search has been freed");
    return this.#engine;
  }

  [Symbol.iterator](): this {
    return this;
  }

  /** Takes one step. */
  next(): IteratorResult<SearchEvent, undefined> {
    return this.#live.next();
  }

  /** Goes to the state after `step` events, forwards or backwards. */
  seek(step: number): void {
    this.#live.seek(step);
  }

  /** `seek` with a time budget. If it returns false, the search has not moved, and the same call again carries on. */
  seekFor(step: number, milliseconds: number): boolean {
    return this.#live.seekFor(step, milliseconds);
  }

  /** The state at the current step. */
  frame(): Frame {
    return this.#live.frame();
  }

  /** The last step. For all solutions, n must be at most 16. */
  total(): number {
    return this.#live.total();
  }

  /** Releases the search's memory now, without waiting for garbage collection. */
  free(): void {
    this.#engine?.free();
    this.#engine = undefined;
  }
}

/** The solutions as boards of `Q` and `.`: LeetCode 51. For all of them, n must be at most 13. */
export function solve(setup: Setup): string[][] {
  return core.solve(afterInit(setup));
}

/** How many solutions there are: LeetCode 52. n must be at most 20. */
export function count(setup: Setup): number {
  return core.count(afterInit(setup));
}

/** The boards in a text, and how it was understood. */
export function readBoards(text: string, hints?: Hints): Reading {
  return core.readBoards(afterInit(text), hints);
}

/** Judges a list of all solutions, in any order. */
export function checkAnswer(text: string, hints?: Hints): Answer {
  return core.checkAnswer(afterInit(text), hints);
}
