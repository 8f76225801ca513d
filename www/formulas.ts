// Sizes of trees that are too large to run.

/** The nodes of a tree of depth `n`, root included, in which a node at `depth` has `children(depth)`. */
function nodes(n: number, children: (depth: number) => number): string {
  let below = 1n;
  for (let depth = n - 1; depth >= 0; depth--) below = 1n + BigInt(children(depth)) * below;
  return below.toString();
}

/** The exact nodes of the two unpruned trees: any column in each row, or any unused column. */
export function unprunedNodes(n: number): { boards: string; permutations: string } {
  return { boards: nodes(n, () => n), permutations: nodes(n, (depth) => n - depth) };
}
