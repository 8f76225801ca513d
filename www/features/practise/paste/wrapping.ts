// Finds how many rows each line of a text box takes once it has wrapped, which a browser does not tell.
import { createContext } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** The number of rows of each line, for the column that is drawn beside the text. */
export const RowsOfLines = createContext<number[]>([]);

/** More than the width of an ASCII character of the box, in the units of `useSize`. The excess allows for padding. */
const LETTER_WIDTH = 10;
const surelyFits = (line: string, width: number): boolean =>
  line.length * LETTER_WIDTH < width && /^[ -~]*$/.test(line);

/** Lays the lines out in a hidden element as wide as the text in `view`, and returns the rows that each takes. */
function measure(view: HTMLTextAreaElement, lines: string[]): number[] {
  const ruler = Object.assign(document.createElement("div"), { className: "ruler" });
  const scrollBar = view.offsetWidth - view.clientWidth;
  ruler.style.width = `${view.getBoundingClientRect().width - scrollBar}px`;
  for (const line of lines) ruler.appendChild(document.createElement("div")).textContent = line;
  view.after(ruler);
  const leading = Number.parseFloat(getComputedStyle(view).lineHeight);
  const rows = Array.from(ruler.children, ({ clientHeight }) => Math.round(clientHeight / leading) || 1);
  ruler.remove();
  return rows;
}

/** Returns the rows of each line. A line is measured once for each `width`, so a keystroke measures only one. */
export function useRowsOfLines(
  box: { current: HTMLTextAreaElement | null },
  lines: string[],
  width?: number,
): number[] {
  const known = useMemo(() => new Map<string, number>(), [width]);
  const [rows, setRows] = useState<number[]>([]);
  useLayoutEffect(() => {
    if (!box.current || !width) return;
    const added = [...new Set(lines)].filter((line) => !known.has(line) && !surelyFits(line, width));
    for (const [index, count] of measure(box.current, added).entries()) known.set(added[index] ?? "", count);
    const now = lines.map((line) => known.get(line) ?? 1);
    setRows((old) => (String(old) === String(now) ? old : now));
  }, [lines, known]);
  return rows;
}

/** Returns how many rows the lines from index `start` up to index `end` take together. */
export const rowsIn = (rows: number[], start: number, end?: number): number =>
  rows.slice(start, end).reduce((sum, count) => sum + count, 0);
