// Clears all saved work, so that the next user of a shared computer finds none.
import { batch } from "@preact/signals";
import { writeLink } from "./link";
import { DEFAULTS } from "./settings";
import { openLink, settings } from "./state";
import { forgetShared, forgetTab } from "./storage";

const listeners: (() => void)[] = [];

/** Registers a function that drops what a feature holds of the user's work outside storage. */
export function onClear(forget: () => void): void {
  listeners.push(forget);
}

export function clearThisTab(): void {
  batch(() => {
    for (const forget of listeners) forget();
    forgetTab();
  });
}

export function clearWork(): void {
  batch(() => {
    // The link may hold the user's moves too, so it is reset as well.
    openLink(writeLink({ settings: { ...DEFAULTS, locale: settings.value.locale }, step: 0 }));
    forgetShared();
    clearThisTab();
  });
}
