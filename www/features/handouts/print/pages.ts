// The pages that are printed in place of the screen.
import "./pages.css";

const host = Object.assign(document.createElement("div"), { className: "pages-to-print" });
/** Is set from when the pages go to the printer until they are dropped. `title` is the document's title to restore. */
let printed: { title: string; listening: AbortController } | undefined;

export const hasPages = (): boolean => host.isConnected;

export function dropPages(): void {
  host.replaceChildren();
  host.remove();
  if (!printed) return;
  printed.listening.abort();
  [document.title, printed] = [printed.title, undefined];
}

/** Adds an empty element to what is printed, and returns it. Its content starts on a new page. */
export function addPages(className: string): HTMLElement {
  // The host must come before `#app`, because pages.css hides an `#app` that follows it.
  if (!hasPages()) document.body.prepend(host);
  return host.appendChild(Object.assign(document.createElement("div"), { className }));
}

/**
 * Sets the document's title, which a saved PDF takes as its own, and keeps the pages until the user next uses the page.
 * They cannot be dropped on `afterprint`, because Android fires that event before it has read them.
 */
export function holdPages(title: string): void {
  printed = { title: document.title, listening: new AbortController() };
  document.title = title;
  const options = { capture: true, signal: printed.listening.signal };
  for (const type of ["pointerdown", "keydown", "hashchange"]) addEventListener(type, dropPages, options);
}

export function printPages(title: string): void {
  holdPages(title);
  print();
}
