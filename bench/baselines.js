// What a good programmer would write in JavaScript, for the product to be measured against.

/**
 * The textbook search with three boolean arrays. Counts solutions, and stops at `most`.
 * @param {number} n
 */
export function textbook(n, most = Number.POSITIVE_INFINITY) {
  const cols = new Array(n).fill(false);
  const sums = new Array(2 * n - 1).fill(false);
  const diffs = new Array(2 * n - 1).fill(false);
  let found = 0;

  /** @param {number} row */
  function place(row) {
    if (row === n) {
      found++;
      return;
    }
    for (let col = 0; col < n; col++) {
      const sum = row + col;
      const diff = row - col + n - 1;
      if (cols[col] || sums[sum] || diffs[diff]) continue;
      cols[col] = sums[sum] = diffs[diff] = true;
      place(row + 1);
      if (found >= most) return;
      cols[col] = sums[sum] = diffs[diff] = false;
    }
  }
  place(0);
  return found;
}

/**
 * The solutions that begin with one of `candidates`. A dead end costs no call.
 * @param {number} candidates @param {number} freeCols @param {number} falling @param {number} rising
 * @returns {number}
 */
function below(candidates, freeCols, falling, rising) {
  let found = 0;
  while (candidates !== 0) {
    const queen = candidates & -candidates;
    candidates ^= queen;
    const cols = freeCols ^ queen;
    const nextFalling = (falling | queen) << 1;
    const nextRising = (rising | queen) >> 1;
    const next = cols & ~(nextFalling | nextRising);
    if (next !== 0) found += below(next, cols, nextFalling, nextRising);
    else if (cols === 0) found++;
  }
  return found;
}

/** Three bitmasks, and only the left half of the first row. @param {number} n */
export function bitmaskAndMirror(n) {
  const all = (1 << n) - 1;
  const middle = 1 << (n >> 1);
  return 2 * below(middle - 1, all, 0, 0) + (n % 2 === 1 ? below(middle, all, 0, 0) : 0);
}

/**
 * A problem as a textbook states it.
 * @typedef {object} PlainProblem
 * @property {number[]} choices
 * @property {(path: number[], choice: number) => boolean} isSafe
 * @property {(path: number[]) => boolean} isSolution
 */

/**
 * Runs a search from its start to a step, as a visualiser with no index must. Returns how many choices it has placed.
 * @param {PlainProblem} problem @param {number} lastStep
 */
export function replay({ choices, isSafe, isSolution }, lastStep) {
  /** @type {number[]} */
  const path = [];
  let [step, placed] = [0, 0];
  function call() {
    if (isSolution(path)) {
      step++;
      return;
    }
    for (const choice of choices) {
      if (step++ >= lastStep) return;
      if (!isSafe(path, choice)) continue;
      placed++;
      path.push(choice);
      call();
      path.pop();
      step++;
    }
  }
  call();
  return placed;
}
