import { counted, number } from "./words";

const tenths = (value: number): string => number(Math.round(value * 10) / 10);
const raised = (power: number): string => String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
const power = (exponent: number): string => `10${raised(exponent)}`;

/** Exact while it can be read. */
function figure(value: number): string {
  if (value < 1e12) return number(value);
  const [digits, exponent] = value.toExponential(1).split("e");
  return `≈\u00a0${digits}\u00a0×\u00a0${power(Number(exponent))}`;
}

export const compare = {
  figure,
  power,
  tenths,
  lead: (n: number, nodes: number, first: boolean): string =>
    `For n = ${n}, backtracking ${first ? "stops after" : "takes"} ${figure(nodes)} nodes`,
  rest: (unpruned: number): string => `. The unpruned tree has ${figure(unpruned)}.`,
  unfinished: (n: number): string => `For n = ${n}, backtracking has not finished`,
  node: "A node is the empty board or a queen placed.",
  emptyOnly: "These runs are on an empty board, without your given queens, blocked squares or bug.",
  long: "Whole searches this large take from minutes to years; a first solution comes far sooner.",
  running: (left: number): string => `${counted(left, "search", "searches")} to go`,
  resume: "Run the unfinished searches",
  caption: "Counted from real runs. Choose a method to watch it.",
  columns: ["Method", "Squares tested", "Queens placed", "Nodes, with root", "Cells read", "Cells per test"],
  soFar: (value: number): string => (value ? `≥ ${number(value)}` : "0"),
  untested: { bitmask: "a row at once", forward: "a row at once", mrv: "a row at once", brute: "full boards only" },
  bruteLimit: (most: number): string => `Runs only up to n = ${most}`,
  formulas: { boards: "1 + n + n² + … + nⁿ", permutations: "1 + n + n(n − 1) + … + n!" },
  series: {
    boards: "All boards",
    permutations: "All permutations",
    bitmask: "Backtracking",
    forward: "Forward checking",
    mrv: "Fewest squares first",
  },
  asFormula: (name: string): string => `${name} (formula)`,
  why: (tests: number, arrays: number, scan: number): string =>
    `For the same ${counted(tests, "test")}, a scan reads ${tenths(scan / arrays)} times as many cells as three arrays: it searches the board each time, while they answer in at most 3 look-ups.`,
  key: "A cell is one entry of an array or the board; bit masks read none. “A row at once”: the method finds a row’s free squares together, not one by one. Permutations reads more cells per test because each call also reads all n columns, to find the unused ones. The first five methods build the same tree, “Backtracking” in the charts. Bars are on a log scale, except in the last column.",
  levels: "Nodes on each level",
  level: "Queens on the board",
  growth: "Nodes as n grows",
  size: "n",
  logScale: ", log scale",
  asTables: "Show as tables",
};
