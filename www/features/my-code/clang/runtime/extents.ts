// A C program makes its arrays large enough for any input, as in `int board[100][100]`. This finds the part that one
// run uses, so that only that part is drawn. The program is run once beforehand to see which items its search touches.
import type { Memory } from "./memory";
import type { Type } from "./types";

/** A shorter array, such as a row of a Sudoku, is always drawn whole. */
const MIN_CROPPED = 10;
const MAX_CELLS = 2 ** 21;

/** What the run beforehand has seen. */
export class Survey {
  /** The address of the last byte of each item that the search has touched. */
  readonly touched = new Set<number>();
  /** The bytes that have held a small number, so their array of `char` holds no letters. */
  readonly numbers = new Set<number>();
}

export interface Extent {
  /** How many items are drawn in each dimension. */
  lengths: number[];
  hasNumbers: boolean;
  /** Whether it is a row of letters that the search never indexes, and so handles only as one text. */
  isText?: boolean;
}

export class Extents {
  readonly #known = new Map<string, Extent>();

  constructor(
    private readonly memory: Memory,
    private readonly survey: Survey,
  ) {}

  /** The extent of an array is decided when it is first seen, since a length that changed would look like a choice. */
  of(item: Type, address: number, length: number): Extent {
    const key = `${address} ${length} ${item.bytes} ${item.kind}`;
    const extent = this.#known.get(key) ?? this.#measure(item, address, length);
    this.#known.set(key, extent);
    return extent;
  }

  #measure(item: Type, address: number, length: number): Extent {
    const declared = [length];
    let cell = item;
    for (; cell.kind === "array"; cell = cell.item) declared.push(cell.bytes / cell.item.bytes || 0);
    const count = declared.reduce((product, it) => product * it);
    if (count > MAX_CELLS || count === 0) return { lengths: declared, hasNumbers: false };

    const bytes = this.memory.bytes(address, count * cell.bytes);
    const filler = bytes.subarray(-cell.bytes);
    const [used, width = 1] = [declared.map(() => 0), declared.at(-1)];
    let [isTouched, hasNumbers] = [false, false];
    for (let index = 0; index < count; index++) {
      const start = index * cell.bytes;
      const endsText = cell.kind === "char" && (index + 1) % width === 0 && bytes[start] === 0 && !!bytes[start - 1];
      let isUsed = !endsText && this.survey.touched.has(address + start + cell.bytes - 1);
      isTouched ||= isUsed;
      for (let at = 0; at < cell.bytes && !isUsed; at++) isUsed = bytes[start + at] !== filler[at];
      if (!isUsed) continue;
      hasNumbers ||= cell.kind === "char" && this.survey.numbers.has(address + start);
      declared.reduceRight((rest, size, depth) => {
        used[depth] = Math.max(used[depth] ?? 0, (rest % size) + 1);
        return Math.floor(rest / size);
      }, index);
    }
    const lengths = declared.map((size, depth) => {
      const [part = 0, isLast] = [used[depth], depth === declared.length - 1];
      // The zero that ends a text is not one of its letters.
      const isText = cell.kind === "char" && isLast && filler[0] === 0 && part === size - 1;
      return (isText && part > 0) || (isTouched && size >= MIN_CROPPED && part <= (size * 2) / 3) ? part : size;
    });
    return { lengths, hasNumbers, isText: item.kind === "char" && !isTouched };
  }
}
