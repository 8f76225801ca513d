// Java's arrays, and the growing arrays that the library's collections are built on.
import { MAX_ITEMS } from "../../recording/values";
import { exception, Unsupported } from "./objects";

/** JavaScript keeps a longer array as a slow and large hash table. */
const MAX_ELEMENTS = 30_000_000;
export const OBJECTS = "[Ljava.lang.Object;";

export class JavaArray extends Array<unknown> {
  /** The name of its class, such as `[I`. */
  type = OBJECTS;

  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  clone(): JavaArray {
    return arrayOf(this.type, this);
  }

  /** A long array is shown by its length, so its numbers need not become letters. */
  $shown(): unknown[] {
    return this.type === "[C" && this.length <= MAX_ITEMS ? this.map((it) => String.fromCharCode(Number(it))) : this;
  }
}

export const typeOfArray = (array: unknown[]): string => (array instanceof JavaArray ? array.type : OBJECTS);

function blank(type: string, length: number): JavaArray {
  if (length < 0) throw exception("size", `${length}`);
  if (length > MAX_ELEMENTS) throw new Unsupported(`new …[${length}]`);
  const array = new JavaArray(length);
  array.type = type;
  return array;
}

export function arrayOf(type: string, items: ArrayLike<unknown>): JavaArray {
  const array = blank(type, items.length);
  for (let at = 0; at < items.length; at++) array[at] = items[at];
  return array;
}

export function newArray(type: string, lengths: number[], empty: unknown): JavaArray {
  const [length = 0, ...inner] = lengths;
  const array = blank(type, length);
  if (inner.length === 0) return array.fill(empty);
  if (lengths.reduce((a, b) => a * b) > MAX_ELEMENTS) throw new Unsupported(`new …[${lengths.join("][")}]`);
  for (const it of inner) if (it < 0) throw exception("size", `${it}`);
  for (let at = 0; at < length; at++) array[at] = newArray(type.slice(1), inner, empty);
  return array;
}

export function index(at: number, length: number): number {
  if (at < 0 || at >= length) throw exception("index", `Index ${at} out of bounds for length ${length}`);
  return at;
}

const EMPTY: Record<string, unknown> = { "[Z": false, "[J": 0n };

/** Copies `length` elements from `from` on, and fills up with the type's empty value. */
export function resized(array: unknown[], from: number, length: number): JavaArray {
  const type = typeOfArray(array);
  const [copied, empty] = [blank(type, length), EMPTY[type] ?? (type.length === 2 ? 0 : null)];
  for (let at = 0; at < length; at++) copied[at] = from + at < array.length ? array[from + at] : empty;
  return copied;
}

export function copy(from: unknown[], start: number, to: unknown[], at: number, count: number): void {
  const [source, target] = [typeOfArray(from), typeOfArray(to)];
  if (source !== target && Math.min(source.length, target.length) === 2) throw new Unsupported("ArrayStoreException");
  if (from === to) to.copyWithin(at, start, start + count);
  else for (let done = 0; done < count; done++) to[at + done] = from[start + done];
}

export function sortNumbers(array: unknown[], from: number, to: number): void {
  const part = array.slice(from, to);
  const sorted =
    typeOfArray(array) === "[J" ? BigInt64Array.from(part as bigint[]) : Float64Array.from(part as number[]);
  sorted.sort().forEach((item, at) => {
    array[from + at] = item;
  });
}

export const fill = (array: unknown[], value: unknown): unknown => array.fill(value);
export const lengthOf = (array: unknown[]): number => array.length;
export const newItems = (): unknown[] => [];
export const push = (items: unknown[], item: unknown): unknown => items.push(item);

export const insert = (items: unknown[], at: number, item: unknown): unknown =>
  at === items.length ? items.push(item) : items.splice(at, 0, item);

export const extract = (items: unknown[], at: number): unknown =>
  at === items.length - 1 ? items.pop() : at === 0 ? items.shift() : items.splice(at, 1)[0];

export function truncate(items: unknown[], length: number): void {
  items.length = length;
}
