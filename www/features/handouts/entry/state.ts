import { signal } from "@preact/signals";

export type SlideFormat = "gif" | "deck";

/**
 * The format that the slides dialog makes, or `undefined` while the dialog is closed. This is kept outside the menu,
 * because the menu closes as soon as it has opened the dialog.
 */
export const slidesFormat = signal<SlideFormat | undefined>(undefined);

export function closeSlidesDialog(): void {
  slidesFormat.value = undefined;
}

/** The feature puts its `preparePrint` here when it is loaded. */
export const printing: { prepare?: () => void } = {};
