// Classes, strings and exceptions, as the translation uses them.
import type { Bridge, JavaClass, JavaObject, JavaString, Throwable } from "./program";

/** Is thrown for something that cannot be done exactly. No `catch` of the program can hold it. */
export class Unsupported extends Error {}

export let bridge: Bridge;

export function setBridge(given: Bridge): void {
  bridge = given;
}

export function string(text: string): JavaString {
  const made = new bridge.String();
  made.text = text;
  return made;
}

const literals = new Map<string, JavaString>();

/** Returns the one object that all literals with this text share. */
export function literal(text: string): JavaString {
  const known = literals.get(text) ?? string(text);
  literals.set(text, known);
  return known;
}

export const textOf = (object: unknown): string => (object === null ? null : bridge.stringOf(object)?.text) ?? "null";

export const exception = (kind: string, message = ""): Throwable => bridge.exception(literal(kind), string(message));

export const isThrowable = (thrown: unknown): thrown is Throwable => thrown instanceof Object && "$trace" in thrown;

/** Returns the Java exception that a JavaScript error stands for. Anything else is returned as it is. */
export function caught(thrown: unknown): unknown {
  if (!(thrown instanceof Error) || thrown instanceof Unsupported) return thrown;
  const isNull = thrown instanceof TypeError && /\bnull\b/.test(thrown.message);
  const isDeep = /call stack|too much recursion/i.test(thrown.message);
  const isLarge = thrown instanceof RangeError && /length|count|memory/i.test(thrown.message);
  if (!isNull && !isDeep && !isLarge) return thrown;
  return Object.assign(exception(isNull ? "null" : isDeep ? "stack" : "memory"), { $trace: thrown });
}

/** Runs a class's static initialisers. */
export function initialise(run: () => void): void {
  try {
    run();
  } catch (thrown) {
    const fault = caught(thrown);
    throw isThrowable(fault) ? bridge.fromInitialiser(fault) : fault;
  }
}

export function present<T>(object: T | null): T {
  if (object === null) throw exception("null");
  return object;
}

/** The interface that declares each default method. */
const owners = new WeakMap<object, JavaClass>();

/** Names a class, and gives it the default methods of its interfaces. */
export function define(defined: JavaClass, fullName: string, name: string, interfaces: JavaClass[]): void {
  const inherited = [defined, ...interfaces].flatMap((it) => [...(it.interfaces ?? [])]);
  Object.defineProperty(defined, "name", { value: name });
  Object.assign(defined, { fullName, interfaces: new Set([defined, ...inherited]) });
  const { prototype } = defined;
  for (const implemented of interfaces) {
    for (const key of Object.getOwnPropertyNames(implemented.prototype)) {
      if (key === "constructor") continue;
      const [offered, own] = [Reflect.get(implemented.prototype, key), Reflect.get(prototype, key)];
      const owner = owners.get(offered) ?? implemented;
      owners.set(offered, owner);
      // A class's method wins, and of two default methods the one from the more specific interface.
      const rival = owners.get(own);
      if (!own || (rival && owner.interfaces?.has(rival))) Reflect.set(prototype, key, offered);
    }
  }
}

export const classOf = (object: JavaObject): JavaClass => object.constructor as JavaClass;

const hashes = new WeakMap<object, number>();
let lastHash = 1;

/** A JVM may give an object any hash code. These look like its own, and are the same in each worker. */
export function identityHash(object: object): number {
  if (!hashes.has(object)) {
    lastHash = (lastHash * 48271) % 0x7fffffff;
    hashes.set(object, lastHash);
  }
  return hashes.get(object) ?? 0;
}

export function constantNamed(constants: JavaObject[], name: JavaString, className: string): JavaObject {
  const found = constants.find((constant) => constant.$shown() === name.text);
  if (!found) throw exception("argument", `No enum constant ${className}.${name.text}`);
  return found;
}
