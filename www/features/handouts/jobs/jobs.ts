// The background job of the handouts, which writes all solutions as text.
import { type AnySetup, solve, writeSolutions } from "../../../engine/core";

/** The solutions of the queens are written in the given `format`. Those of the other problems are always JSON. */
export function* solutionsText([setup, format]: [AnySetup, Parameters<typeof writeSolutions>[1]]): Generator<
  undefined,
  string
> {
  yield;
  return "n" in setup ? writeSolutions(setup, format) : `${JSON.stringify(solve(setup))}\n`;
}

export const JOBS = { solutionsText };
