// The page's language: the link's, or else the one that the user last chose, or else the browser's.
import { signal } from "@preact/signals";
import { LOCALES, setLanguage } from "../locales";
import { SCREEN_KEYS } from "./settings";
import { stored } from "./storage";

export const locale = signal("en");
export const preferredLocale = stored("locale", SCREEN_KEYS.locale, "preference");

/** Sets the page's language. `linked` is the language that the link names, if any. */
export function switchLanguage(linked: string | undefined): void {
  const spoken = globalThis.navigator?.languages.map((tag) => tag.replace(/-.*/, "")) ?? [];
  const chosen = linked ?? preferredLocale.value ?? spoken.find((name) => LOCALES.includes(name)) ?? "en";
  setLanguage(chosen);
  locale.value = chosen;
}
