// The engine's comparisons of answers and its study of a program's sites, as tasks of the analyser.
import {
  type Flaw,
  type Freedom,
  flawIn,
  functionsOf,
  initSync,
  judgeOutput,
  likeness,
  type Output,
  type ProbePlan,
  type ProgramFunction,
  planProbes,
} from "../../../engine/core";

export interface Answers {
  got: string;
  wanted: string;
  freedom: Freedom;
  /** The arguments that the method was called with, as a JSON list. */
  given: string;
}

export function loadEngine(module: WebAssembly.Module): void {
  initSync({ module });
}

export const findFlaw = ({ got, wanted, freedom, given }: Answers): Flaw | undefined =>
  flawIn(got, wanted, freedom, given);

export const findLikeness = ({ got, wanted, freedom }: Answers): number => likeness(got, wanted, freedom);

export const judgeText = ({ text, n }: { text: string; n: number }): Output => judgeOutput(text, n);

export const listFunctions = (sites: string): ProgramFunction[] => functionsOf(sites);

export const makePlan = ({ sites, entry }: { sites: string; entry: number | undefined }): ProbePlan =>
  planProbes(sites, entry);
