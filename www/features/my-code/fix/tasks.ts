// The crate in /fix, as tasks of the analyser. It holds one search at a time, and fix/src/lib.rs describes each call.
import { unpack } from "../../../engine/unpack";
import type { RunnableLanguage } from "../entry/languages";
import { javaNodesOf } from "../java/parse";
import type { Setting } from "../sandbox/protocol";
import { listNodes } from "../syntax/nodes";
import { ODD_SPACES, readTree } from "../syntax/parse";
import startCrate, { FixSearch } from "./generated/queenstep_fix.js";

interface Failure {
  language: RunnableLanguage;
  source: string;
  error: string | undefined;
  isSpellingOnly: boolean;
  suspects: number[];
}

/** As fix/src/edit.rs describes it. */
export interface Edit {
  mistake: string;
  old: string;
  new: string;
  line: number;
  repeats: number[];
  cost: number;
  place: "on" | "before" | "after";
}

export interface Edited {
  edits: Edit[];
  /** The program with the edits made. */
  source: string;
}

export type Candidate = [edits: number[], switches: Setting[]];
export type Batch = { source: string; candidates: Candidate[] };
/** How much nearer to right the program is with one edit than without it. */
export type Gain = [edit: number, gain: number];
type Resizing = { from: number; to: number };

let search: FixSearch;

export async function loadFixes(packedCrate: string): Promise<void> {
  await startCrate({ module_or_path: await unpack(packedCrate) });
}

/** Lists the edits of a program, and returns how many there are. The grammar of its language must have been loaded. */
export function listEdits(failure: Failure): number {
  const { language, source } = failure;
  const nodes =
    language === "java" ? javaNodesOf(source) : readTree(language, source.replace(ODD_SPACES, " "), listNodes);
  const next = new FixSearch(JSON.stringify(failure), nodes);
  search?.free();
  search = next;
  return search.editCount();
}

/** `gains` holds those of the edits that have run since the last batch was asked for. */
export function nextBatch(gains: Gain[]): Batch | undefined {
  for (const gain of gains) search.report(...gain);
  const json = search.nextBatch();
  return json ? JSON.parse(json) : undefined;
}

export const refuseBatch = (lines: number[]): void => search.refuse(Uint32Array.from(lines));

export const bringRivalsForward = (edit: number): number => search.bringRivalsForward(edit);

export const describeEdits = (edits: number[]): Edited => JSON.parse(search.describe(Uint32Array.from(edits)));

export const resizedSource = ({ edits, from, to }: Resizing & { edits: number[] }): string | undefined =>
  search.resized(Uint32Array.from(edits), from, to);

/** Gives every later batch a board of another size, if the program allows that. Returns whether it does. */
export function resizeBatches({ from, to }: Resizing): boolean {
  const canResize = resizedSource({ edits: [], from, to }) !== undefined;
  if (canResize) search.resize(from, to);
  return canResize;
}
