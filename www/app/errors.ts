// Turns an error into a sentence for the user.
import type { Refusal } from "../engine/core";
import { t } from "../locales";
import { refusalText } from "../problems/refusal";

/** Is thrown for work that the page declines to do. The message is a sentence from a catalogue. */
export class Refused extends Error {}

/**
 * Returns the sentence to show for an error. An unexpected error's own text is for programmers, so it is only logged.
 */
export function messageOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (error instanceof Error && "details" in error) return refusalText(error.details as Refusal);
  console.error(error);
  return t("error-unexpected");
}
