// What the calls of the displayed program return.
import type { Stop } from "../engine/core";
import type { ListingLanguage } from "../panels/code/listing";
import type { ReturnValues } from "../panels/stack";

/** A program that looks for one solution returns whether it found one. A program that lists them returns nothing. */
export function resultsOf(
  { stop, lang }: { stop: Stop; lang: ListingLanguage },
  counts: boolean,
): ReturnValues | undefined {
  const [no, yes] = lang === "python" ? ["False", "True"] : ["false", "true"];
  if (stop === "first") return { kind: "found", write: (solutions) => (solutions > 0 ? yes : no) };
  return counts ? { kind: "count", write: String } : undefined;
}
