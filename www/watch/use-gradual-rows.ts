import { useEffect, useReducer, useRef } from "preact/hooks";

/** More rows than any screen shows at once, so the rows that wait for a later frame are out of view. */
const NEW_ROWS_IN_A_FRAME = 27;

/**
 * Returns the rows of a table to draw now. Laying out a whole page of new rows would hold the page for a tenth of a
 * second, so they are added over a few frames, from the last row upwards.
 */
export function useGradualRows<Row extends { frame: { step: number } }>(rows: Row[]): Row[] {
  const drawnSteps = useRef(new Set<number>());
  const [, drawAgain] = useReducer<number, void>((count) => count + 1, 0);
  const lastWaiting = rows.filter(({ frame }) => !drawnSteps.current.has(frame.step)).at(-NEW_ROWS_IN_A_FRAME - 1);
  const drawn = lastWaiting ? rows.slice(rows.indexOf(lastWaiting) + 1) : rows;
  drawnSteps.current = new Set(drawn.map(({ frame }) => frame.step));
  useEffect(() => lastWaiting && drawAgain());
  return drawn;
}
