import { signal } from "@preact/signals";

/** Which dialog is open. This is kept outside the menu, because the menu closes as soon as it has opened a dialog. */
export const shareDialog = signal<"qr" | "embed" | undefined>(undefined);

export function closeShareDialog(): void {
  shareDialog.value = undefined;
}

/** The page as the server sent it, up to its script, for the offline file. It is copied before anything is drawn. */
export const pristinePage = Array.from(globalThis.document?.childNodes ?? [], (node) => node.cloneNode(true));
