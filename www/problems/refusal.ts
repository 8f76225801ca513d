import { type AnySetup, objection, type Refusal, type Square } from "../engine/core";
import { type Args, lookUp, t } from "../locales";

/** The page's own words for what the engine refuses. `args` add to its numbers, or replace them. */
export function wordsFor(refusal: Refusal, args?: Args): string {
  const fields = Object.entries(refusal).map(([name, value]) => [
    name,
    Array.isArray(value) ? `[${value.join(", ")}]` : value,
  ]);
  return lookUp(`error-${refusal.code}`, { ...Object.fromEntries(fields), ...args }) ?? t("error-unexpected");
}

/** Why the engine refuses a setup, with a student's own `queens` in a puzzle, if it does. */
export function objectionTo(setup: AnySetup, queens: Square[] = []): string | undefined {
  const refusal = objection(setup, queens);
  return refusal && wordsFor(refusal);
}
