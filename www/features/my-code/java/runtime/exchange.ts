// Turns the values in the Input box into Java's, and Java's into those of an answer or of the record.
import { asJson, MAX_ITEMS, shownOf, sized } from "../../recording/values";
import { arrayOf, typeOfArray } from "./arrays";
import { bridge, literal, string } from "./objects";
import type { Primitive, Shape } from "./program";

/** A value does not fit the type of its parameter. */
export class Unfit extends Error {}

const BITS: Partial<Record<Primitive, number>> = { byte: 8, short: 16, int: 32, long: 53 };

function primitiveFrom(value: unknown, kind: Primitive): number | bigint | boolean {
  const [bits, text] = [BITS[kind], `${value}`];
  if (kind === "boolean" && typeof value === "boolean") return value;
  if (kind === "char" && text.length === 1 && !Array.isArray(value)) return text.charCodeAt(0);
  if (typeof value !== "number" || kind === "boolean" || kind === "char") throw new Unfit();
  if (!bits) return kind === "float" ? Math.fround(value) : value;
  if (!Number.isInteger(value) || BigInt.asIntN(bits, BigInt(value)) !== BigInt(value)) throw new Unfit();
  return kind === "long" ? BigInt(value) : value;
}

function shapeOf(value: unknown): Shape {
  if (Array.isArray(value)) return { kind: "collection", name: "ArrayList", item: { kind: "any" } };
  if (typeof value === "number") return { kind: Number.isInteger(value) ? "int" : "double", isBoxed: true };
  return typeof value === "boolean" ? { kind: "boolean", isBoxed: true } : { kind: "String" };
}

export function javaFrom(value: unknown, shape: Shape): unknown {
  if (!shape) throw new Unfit();
  if (value === null && (!("isBoxed" in shape) || shape.isBoxed)) return null;
  if ("isBoxed" in shape) {
    const plain = primitiveFrom(value, shape.kind);
    return shape.isBoxed
      ? bridge.box(literal(shape.kind), Number(plain), typeof plain === "bigint" ? plain : 0n)
      : plain;
  }
  if (!("item" in shape)) {
    if (shape.kind === "any") return javaFrom(value, shapeOf(value));
    if (typeof value === "object") throw new Unfit();
    return string(`${value}`);
  }
  if (shape.kind === "map") {
    if (typeof value !== "object" || Array.isArray(value)) throw new Unfit();
    // JSON writes every key as a text.
    const keyOf = (key: string): unknown => (shape.key?.kind === "String" || !/^-?\d+$/.test(key) ? key : Number(key));
    const keys = Object.keys(value ?? {}).map((key) => javaFrom(keyOf(key), shape.key));
    return bridge.mapOf(
      keys,
      Object.values(value ?? {}).map((item) => javaFrom(item, shape.item)),
    );
  }
  // A row of characters may be typed as one text.
  const listed = typeof value === "string" && shape.item?.kind === "char" ? [...value] : value;
  if (!Array.isArray(listed)) throw new Unfit();
  const items = listed.map((item) => javaFrom(item, shape.item));
  return shape.kind === "array" ? arrayOf(shape.name, items) : bridge.collect(literal(shape.name), items);
}

/** The record shows a hashed set in the order of insertion. An answer has the order that Java gives. */
function answerOf(value: unknown): unknown {
  const isLetters = Array.isArray(value) && typeOfArray(value) === "[C";
  if (isLetters) return Array.from(value, (code: number) => String.fromCharCode(code));
  const shown = (value instanceof Object && !Array.isArray(value) && bridge.itemsOf(value)) || shownOf(value);
  if (shown instanceof Map) return Object.fromEntries(Array.from(shown, (entry) => entry.map(answerOf)));
  return shown instanceof bridge.Object ? bridge.stringOf(shown)?.text : shown;
}

export const jsonOf = (value: unknown): string => asJson(value, answerOf);

export const plain = (value: unknown): unknown => value;

export const plainSet = (size: number, items: { get$(): unknown[] }): Set<unknown> =>
  size > MAX_ITEMS ? sized(new Set(), size) : new Set(items.get$());

export function plainMap(size: number, keysAndValues: { get$(): unknown[] }): Map<unknown, unknown> {
  if (size > MAX_ITEMS) return sized(new Map(), size);
  const [parts, map] = [keysAndValues.get$(), new Map()];
  for (let at = 0; at < parts.length; at += 2) map.set(parts[at], parts[at + 1]);
  return map;
}
