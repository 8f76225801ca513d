// A search of each problem at the size of an exam, and a large one. Each is given three ways: for the package, as a
// link, and as plain JavaScript.
import { seededRandom } from "./page.js";

/** @typedef {import("./baselines.js").PlainProblem} PlainProblem */
/** @typedef {import("../www/engine/index.js").Problems} Problems */
/** @typedef {{ name: string, setup: Problems[keyof Problems]["setup"], link: string, plain: PlainProblem }} BenchSearch */

const range = (/** @type {number} */ length) => [...Array(length).keys()];

/** @param {number} n @returns {BenchSearch} */
const queens = (n) => ({
  name: `${n} queens`,
  setup: { n },
  link: `n=${n}`,
  plain: {
    choices: range(n),
    isSafe: (path, col) => path.every((other, row) => other !== col && Math.abs(other - col) !== path.length - row),
    isSolution: (path) => path.length === n,
  },
});

/** @param {number} vertices @param {number} density the chance of each edge */
function randomGraph(vertices, density) {
  const random = seededRandom(2027);
  const pairs = range(vertices).flatMap((to) => range(to).map((from) => /** @type {[number, number]} */ ([from, to])));
  const edges = pairs.filter(() => random() < density);
  const neighbours = range(vertices).map((vertex) =>
    edges.reduce((set, [from, to]) => set | (from === vertex ? 1 << to : to === vertex ? 1 << from : 0), 0),
  );
  return {
    edges,
    link: `vertices=${vertices}&edges=${edges.map((edge) => edge.join("."))}`,
    hasEdge: (/** @type {number} */ from, /** @type {number} */ to) => (((neighbours[from] ?? 0) >> to) & 1) === 1,
  };
}

/** @param {number} vertices @param {number} colours @returns {BenchSearch} */
function colouring(vertices, colours) {
  const { edges, link, hasEdge } = randomGraph(vertices, 0.45);
  return {
    name: `${colours} colours on ${vertices} vertices`,
    setup: { problem: "colouring", vertices, edges, colours },
    link: `problem=colouring&${link}&colours=${colours}`,
    plain: {
      choices: range(colours),
      isSafe: (path, colour) => path.every((other, vertex) => other !== colour || !hasEdge(vertex, path.length)),
      isSolution: (path) => path.length === vertices,
    },
  };
}

/** @param {number} vertices @returns {BenchSearch} */
function hamiltonian(vertices) {
  const { edges, link, hasEdge } = randomGraph(vertices, 0.45);
  return {
    name: `Hamiltonian cycles on ${vertices} vertices`,
    setup: { problem: "hamiltonian", vertices, edges },
    link: `problem=hamiltonian&${link}`,
    plain: {
      choices: range(vertices).slice(1),
      isSafe: (path, vertex) =>
        hasEdge(path.at(-1) ?? 0, vertex) &&
        !path.includes(vertex) &&
        (path.length < vertices - 2 || hasEdge(vertex, 0)),
      isSolution: (path) => path.length === vertices - 1,
    },
  };
}

/** @param {number} length @returns {BenchSearch} */
function subsetSum(length) {
  const random = seededRandom(2027);
  const items = range(length).map(() => 1 + Math.floor(random() * 999));
  const total = (/** @type {number[]} */ numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const target = total(items.filter((_, index) => index % 2));
  const sumOf = (/** @type {number[]} */ path) =>
    path.reduce((sum, taken, index) => sum + taken * (items[index] ?? 0), 0);
  const remaining = items.map((_, index) => total(items.slice(index + 1)));
  const smallest = items.map((_, index) => Math.min(...items.slice(index + 1)));
  return {
    name: `subset sum of ${length} items`,
    setup: { problem: "subset-sum", items, target },
    link: `problem=subset-sum&items=${items}&target=${target}`,
    plain: {
      choices: [1, 0],
      isSafe(path, taken) {
        const lacking = target - sumOf(path) - taken * (items[path.length] ?? 0);
        return lacking === 0 || (lacking >= (smallest[path.length] ?? 0) && lacking <= (remaining[path.length] ?? 0));
      },
      isSolution: (path) => sumOf(path) === target,
    },
  };
}

/** @param {number} length @returns {BenchSearch} */
function permutations(length) {
  const items = range(length);
  return {
    name: `permutations of ${length} items`,
    setup: { problem: "permutations", items },
    link: `problem=permutations&items=${items}`,
    plain: {
      choices: items,
      isSafe: (path, item) => !path.includes(item),
      isSolution: (path) => path.length === length,
    },
  };
}

export const SMALL = [queens(4), colouring(5, 3), subsetSum(6), permutations(3), hamiltonian(6)];
export const LARGE = [queens(13), colouring(16, 6), subsetSum(16), permutations(8), hamiltonian(16)];
