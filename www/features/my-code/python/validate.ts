// Checks that what the worker sent has the shape of a `Recording`, since the student's program could have altered it.
import type { RecordedSearch, Recording, Request } from "./recording";

type ShapeTest = (value: unknown) => boolean;

const oneOf =
  (...values: unknown[]): ShapeTest =>
  (value) =>
    values.includes(value);
const either =
  (...checks: ShapeTest[]): ShapeTest =>
  (value) =>
    checks.some((check) => check(value));
const list =
  (check: ShapeTest): ShapeTest =>
  (value) =>
    Array.isArray(value) && value.every(check);
const tuple =
  (...checks: ShapeTest[]): ShapeTest =>
  (value) =>
    Array.isArray(value) && value.length === checks.length && checks.every((check, at) => check(value[at]));
const object =
  <T>(checks: Record<keyof T, ShapeTest>): ShapeTest =>
  (value) =>
    value instanceof Object &&
    Object.entries<ShapeTest>(checks).every(([key, check]) => check(Reflect.get(value, key)));
const orNull = (check: ShapeTest) => either(oneOf(null), check);

const isInteger: ShapeTest = Number.isSafeInteger;
export const isText: ShapeTest = (value) => typeof value === "string";
export const isLine: ShapeTest = (value) => isInteger(value) && Number(value) > 0;

const line = orNull(isInteger);
const variables = list(tuple(isText, isText));

const isRecording = object<Recording>({
  n: orNull(isInteger),
  nFrom: oneOf("input", "argv", "argument", "constant", "unknown"),
  nLine: line,
  entry: orNull(isText),
  entries: list(isText),
  expects: oneOf("all", "count", null),
  search: orNull(
    object<RecordedSearch>({
      name: isText,
      by: oneOf("row", "column"),
      base: oneOf(0, 1),
      flipped: oneOf(true, false),
      moves: list(tuple(oneOf("place", "reject", "undo"), isInteger, isInteger, isInteger, isInteger)),
      variables: list(variables),
      cut: oneOf(true, false),
    }),
  ),
  again: oneOf(true, false),
  printed: isText,
  returned: orNull(isText),
  end: either(
    object({ kind: oneOf("finished") }),
    object({ kind: oneOf("declined"), line, error: isText }),
    object({ kind: oneOf("crashed"), line, error: isText, module: orNull(isText), variables }),
    object({ kind: oneOf("stopped"), line, limit: oneOf("seconds", "output"), variables }),
  ),
});

/** Returns an upper bound on the length of the JSON that the tracer can write within these limits. */
const longest = ({ steps, stepsWithVariables, output }: Request["limits"]) =>
  1_000_000 + steps * 50 + stepsWithVariables * 3000 + output * 24;

export function parseRecording(json: unknown, limits: Request["limits"]): Recording | undefined {
  if (typeof json !== "string" || json.length > longest(limits)) return undefined;
  try {
    const value: unknown = JSON.parse(json);
    return isRecording(value) ? (value as Recording) : undefined;
  } catch {
    return undefined;
  }
}
