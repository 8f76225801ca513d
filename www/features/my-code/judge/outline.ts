// Has the engine study a program's sites. Those of a long program are studied in the analyser.
import type { ProbePlan, ProgramFunction } from "../../../engine/core";
import { analyse } from "../analyser";
import { loadEngine } from "./answers";
import { listFunctions, makePlan } from "./tasks";

/** A list of this many characters has about 200 sites, which take a few milliseconds. */
const MAX_SHORT = 15_000;

export const functionsIn = async (sites: string): Promise<ProgramFunction[]> =>
  sites.length <= MAX_SHORT ? listFunctions(sites) : loadEngine().then(() => analyse("listFunctions", sites));

export const planFor = async (sites: string, entry: number | undefined): Promise<ProbePlan> =>
  sites.length <= MAX_SHORT
    ? makePlan({ sites, entry })
    : loadEngine().then(() => analyse("makePlan", { sites, entry }));
