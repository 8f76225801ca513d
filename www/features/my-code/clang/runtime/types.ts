// The types of a compiled program, as its probes describe them.
import type { Level } from "../source/declarations";

/** These are in the same order as in ../support/include/probes.h. */
const KINDS = [
  ...(["signed", "unsigned", "char", "bool", "float", "opaque"] as const),
  ...(["array", "pointer", "tuple", "text", "vector", "list", "set", "map"] as const),
];
/** A type without parts has a number that is made of its kind and its size. The other types are numbered after those. */
const SIZES_PER_KIND = 32;
export const POINTER_BYTES = 4;

export interface Type {
  kind: (typeof KINDS)[number];
  bytes: number;
  /** The type of the items, or the type itself if it has none. */
  item: Type;
  fields: { type: Type; offset: number }[];
  /** The program's functions that list and resize a container, as in ../support/include/describe.hpp, or 0. */
  list: number;
  resize: number;
}

function typeOf(kind: Type["kind"], bytes: number, item?: Type, list = 0, resize = 0): Type {
  const type = { kind, bytes, item, fields: [], list, resize } as Type;
  type.item ??= type;
  return type;
}

const SCALARS = KINDS.slice(0, KINDS.indexOf("array")).flatMap((kind) =>
  Array.from({ length: SIZES_PER_KIND }, (_, bytes) => typeOf(kind, bytes)),
);
const OPAQUE = typeOf("opaque", 1);

export class Types {
  readonly #all = [...SCALARS];

  at(number: number): Type {
    return this.#all[number] ?? OPAQUE;
  }

  describe(kind: number, bytes: number, item: number, list: number, resize: number): number {
    return this.#all.push(typeOf(KINDS[kind] ?? "opaque", bytes, this.at(item), list, resize)) - 1;
  }

  /** Returns the type of a variable, given its levels, the size of each that is an array, and the type of its items. */
  ofVariable(levels: Level[], sizes: number[], base: number): Type {
    const wrap = (item: Type, level: Level, at: number): Type =>
      typeOf(level, level === "pointer" ? POINTER_BYTES : (sizes[at] ?? 0), item);
    return levels.reduceRight(wrap, this.at(base));
  }
}
