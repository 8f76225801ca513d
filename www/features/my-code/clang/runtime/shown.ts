// Turns a value in the program's memory into the JavaScript value that stands for it in the record.
import { MAX_ITEMS, sized, Word } from "../../recording/values";
import type { Extent, Extents } from "./extents";
import type { Items, Memory } from "./memory";
import { POINTER_BYTES, type Type } from "./types";

/** Of a longer list the record keeps only the last items, and of a longer text only the start. */
const MAX = { lastItems: 3, letters: 1501 };
export const [POINTER, OBJECT] = [new Word("pointer"), new Word("object")];

const isLetter = (code: number): boolean => code >= 32 && code < 127;

/** Returns the value of a type that has no parts. */
export function scalarAt(memory: Memory, type: Type, address: number): unknown {
  if (type.kind === "opaque") return OBJECT;
  const number = memory.number(type, address);
  if (type.kind === "bool") return number !== 0;
  return type.kind === "char" && isLetter(Number(number)) ? String.fromCharCode(Number(number)) : number;
}

/** A value that is read only when the recorder asks for it, because most looks need only a part of a large one. */
export class Shown {
  constructor(
    private readonly reader: Reader,
    readonly type: Type,
    readonly address: number,
    private readonly within?: Within,
  ) {}

  $shown(): unknown {
    try {
      return this.reader.read(this.type, this.address, this.within);
    } catch (error) {
      // The variable refers to memory that is not, or is no longer, a value of its type.
      if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) return OBJECT;
      throw error;
    }
  }
}

/** Where a value lies in a C array. `depth` is the dimension that it has itself. */
interface Within {
  extent: Extent;
  depth: number;
}

export class Reader {
  /** How many rows each array of pointers had when it was last read. */
  readonly #rowCounts = new Map<number, number>();

  constructor(
    private readonly memory: Memory,
    private readonly extents: Extents,
  ) {}

  read(type: Type, address: number, within?: Within): unknown {
    const { memory } = this;
    const { kind, item } = type;
    switch (kind) {
      case "array":
        return this.#row(
          item,
          address,
          within ?? { extent: this.extents.of(item, address, type.bytes / item.bytes || 0), depth: 0 },
        );
      case "pointer":
        return this.#pointedAt(item, memory.pointer(address), !!within);
      case "tuple":
        return type.fields.map((field) => this.#item(field.type, address + field.offset));
      case "text": {
        const { length, addressOf } = memory.itemsOf(type, address, 0);
        return memory.text(addressOf?.(0) ?? 0, Math.min(length, MAX.letters));
      }
      case "vector":
      case "list":
        return this.#list(item, memory.itemsOf(type, address, MAX_ITEMS));
      case "set":
      case "map": {
        const items = memory.itemsOf(type, address, MAX_ITEMS);
        if (!items.addressOf) return sized(kind === "set" ? new Set() : new Map(), items.length);
        const all = this.#list(item, items);
        return kind === "set" ? new Set(all) : new Map(all.map((it) => (it as Shown).$shown() as [unknown, unknown]));
      }
      default: {
        const value = scalarAt(memory, type, address);
        // In a row of letters, a zero is a cell that holds none.
        return kind === "char" && value === 0 && within && !within.extent.hasNumbers ? "" : value;
      }
    }
  }

  #item(type: Type, address: number, within?: Within): unknown {
    return type.item === type ? this.read(type, address, within) : new Shown(this, type, address, within);
  }

  #list(item: Type, { length, addressOf }: Items, within?: Within): unknown[] {
    const list: unknown[] = [];
    if (length > 2 ** 28) throw new RangeError("no list is so long");
    for (let index = length > MAX_ITEMS ? length - MAX.lastItems : 0; index < length; index++) {
      list[index] = addressOf ? this.#item(item, addressOf(index), within) : OBJECT;
    }
    return list;
  }

  #row(item: Type, address: number, { extent, depth }: Within): unknown {
    const addressOf = (index: number): number => address + index * item.bytes;
    const room = extent.lengths[depth] ?? 0;
    if (extent.isText) return this.memory.terminatedText(address, Math.min(room, MAX.letters));
    const length = item.kind === "pointer" ? this.#filledRows(address, room) : room;
    return this.#list(item, { length, addressOf }, { extent, depth: depth + 1 });
  }

  /** An array of pointers that is filled from its start is a list that grows, as the rows of a result are. */
  #filledRows(address: number, room: number): number {
    const { memory } = this;
    const rowAt = (index: number): number => memory.pointer(address + index * POINTER_BYTES);
    let count = room;
    while (count > 0 && rowAt(count - 1) === 0) count--;
    const hasGrown = count > (this.#rowCounts.get(address) ?? count);
    this.#rowCounts.set(address, count);
    // A row is allocated by one statement and filled by the next. It is shown from the second, so that it has its values.
    const bytes = hasGrown ? memory.exports.bytesAt(rowAt(count - 1)) : 0;
    return bytes > 0 && memory.bytes(rowAt(count - 1), bytes).every((it) => it === 0) ? count - 1 : count;
  }

  #pointedAt(item: Type, address: number, isInArray: boolean): unknown {
    const { memory } = this;
    if (address === 0) return null;
    const bytes = memory.exports.bytesAt(address);
    if (item.kind === "opaque") return POINTER;
    // A text has a known end even if its memory has no known size. In a list of texts, each is shown as one.
    const isText = item.kind === "char" && (bytes < 0 || (isInArray && memory.bytes(address, bytes).includes(0)));
    if (isText && isLetter(memory.view.getInt8(address))) return memory.terminatedText(address, MAX.letters);
    if (bytes < 0) return POINTER;
    if (memory.exports.isSingle(address) && bytes === item.bytes) return this.read(item, address);
    const length = Math.floor(bytes / item.bytes);
    // The rows of a grid must stay equally long.
    const extent = isInArray ? { lengths: [length], hasNumbers: false } : this.extents.of(item, address, length);
    return this.#row(item, address, { extent, depth: 0 });
  }
}
