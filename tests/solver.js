// The plain recursive solver that the tests compare the engine with. It shares no code with the engine.

export const attack = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);

/**
 * Fills the board row by row, and returns each event as `{ kind, square }`. The kinds are `place`, `reject` and `undo`,
 * and two that have no square: `solution`, and `exhausted` when a row has no more squares to try.
 * With `reversed`, each row is tried from right to left. `only` names the one kind to keep, which saves time and memory.
 */
export function solve({ n, given = [], blocked = [], stop = "all", reversed = false }, only = undefined) {
  const events = [];
  const record = (kind, square) => (!only || kind === only) && events.push({ kind, square });
  const indices = [...Array(n).keys()];
  const cols = reversed ? indices.toReversed() : indices;
  const rows = indices.filter((row) => !given.some((queen) => queen[0] === row));
  const squares = rows.map((row) => cols.map((col) => [row, col]));

  /** Takes the safe squares of each row that is still empty, and returns whether the search is to stop. */
  function fill([safe, ...later]) {
    if (!safe) {
      record("solution");
      return stop === "first";
    }
    for (const square of squares.at(-1 - later.length)) {
      if (!safe.includes(square)) {
        record("reject", square);
        continue;
      }
      record("place", square);
      if (fill(later.map((row) => row.filter((other) => !attack(other, square))))) return true;
      record("undo", square);
    }
    record("exhausted");
    return false;
  }

  const isFree = (square) =>
    !given.some((queen) => attack(queen, square)) && !blocked.some((other) => `${other}` === `${square}`);
  fill(squares.map((row) => row.filter(isFree)));
  return events;
}
