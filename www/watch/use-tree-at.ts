import { useCallback } from "preact/hooks";
import type { Run } from "../app/run";
import type { TreeSource } from "../panels/tree/use-tree";

/** Returns a new function for each search, which is how the tree panel learns that the search has changed. */
export const useTreeAt = (run: Run, ghosts: boolean): TreeSource["treeAt"] =>
  useCallback(
    (wholeUpTo: number, opened: number[]) => run.tree(wholeUpTo, new Float64Array(opened), ghosts),
    [run, run.key.value, ghosts],
  );
