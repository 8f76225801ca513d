/** The examples of My code, in the order of its menu. Links name them, so an id never changes. */
export const EXAMPLE_IDS = [
  "phone-letters",
  "parentheses",
  "sudoku",
  "combination-sum",
  "combination-sum-2",
  "permutations",
  "permutations-2",
  "n-queens",
  "n-queens-2",
  "combinations",
  "subsets",
  "word-search",
  "subsets-2",
  "palindromes",
  "maze",
  "knight",
  "knapsack",
] as const;

export type ExampleId = (typeof EXAMPLE_IDS)[number];
