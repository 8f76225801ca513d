import type { Refusal } from "../engine/core";
import { t } from "../locales";
import { wordsFor } from "../problems/refusal";

/** Work that the page will not do. Its message is a sentence from the catalogue. */
export class Refused extends Error {}

/** The engine's own English, and the browser's, are for programmers and go to the console. */
export function messageOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (error instanceof Error && "details" in error) return wordsFor(error.details as Refusal);
  console.error(error);
  return t("error-unexpected");
}
