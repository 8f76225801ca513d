// Tests the class of a value, for `instanceof` and casts.
import { OBJECTS, typeOfArray } from "./arrays";
import { bridge, classOf, exception, Unsupported } from "./objects";
import type { JavaClass, JavaObject } from "./program";

/** A class, or the name of an array's class. */
type Tested = JavaClass | string;

export function className(object: JavaObject, isSimple: boolean): string {
  if (!Array.isArray(object)) return (isSimple ? classOf(object).name : classOf(object).fullName) ?? "";

  return typeOfArray(object);
}

export const hasSameClass = (one: JavaObject, other: JavaObject): boolean => classOf(one) === classOf(other);

export function isInstance(object: JavaObject | null, tested: Tested): boolean {
  if (object === null) return false;
  if (!Array.isArray(object)) return typeof tested !== "string" && classOf(object).interfaces?.has(tested) === true;
  if (typeof tested !== "string") return tested === bridge.Object;
  const own = typeOfArray(object);
  const hasObjects = own.length > 2 && tested.length > 2;
  if (own === tested || !hasObjects || own === OBJECTS) return own === tested;
  // An array knows its class by name only, so it cannot tell which classes its elements' class extends.
  if (tested !== OBJECTS && [own, tested].some((it) => it.endsWith(";"))) throw new Unsupported(`(${tested}) ${own}`);
  return tested === OBJECTS;
}

export function cast(object: JavaObject | null, tested: Tested): JavaObject | null {
  if (object === null || isInstance(object, tested)) return object;
  const wanted = typeof tested === "string" ? tested : tested.fullName;
  throw exception("cast", `class ${className(object, false)} cannot be cast to class ${wanted}`);
}
