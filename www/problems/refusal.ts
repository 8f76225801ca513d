// Puts the engine's refusals into the page's language.
import { type AnySetup, objection, type Refusal, type Square } from "../engine/core";
import { type Args, lookUp, t } from "../locales";

/**
 * Returns the page's sentence for one of the engine's refusals. `args` add to the refusal's fields, or replace them.
 */
export function refusalText(refusal: Refusal, args?: Args): string {
  const fields = Object.entries(refusal).map(([name, value]) => [
    name,
    Array.isArray(value) ? `[${value.join(", ")}]` : value,
  ]);
  return lookUp(`error-${refusal.code}`, { ...Object.fromEntries(fields), ...args }) ?? t("error-unexpected");
}

/**
 * Returns why the engine refuses a setup, or `undefined` if it does not. `placed` are a
 * student's own pieces in a puzzle.
 */
export function objectionTo(setup: AnySetup, placed: Square[] = []): string | undefined {
  const refusal = objection(setup, placed);
  return refusal && refusalText(refusal);
}
