// The pages that are printed in place of the screen.
import "./pages.css";
import { render } from "preact";

const host = Object.assign(document.createElement("div"), { className: "pages-to-print" });
/** From when they go to the printer until they are dropped. */
let printed: { title: string; listening: AbortController } | undefined;

export const hasPages = (): boolean => host.isConnected;

export function dropPages(): void {
  for (const pages of host.children) render(null, pages);
  host.replaceChildren();
  host.remove();
  if (!printed) return;
  printed.listening.abort();
  [document.title, printed] = [printed.title, undefined];
}

/** An empty element, whose content starts on a page of its own. */
export function addPages(className: string): HTMLElement {
  // Ahead of the page, which pages.css then hides.
  if (!hasPages()) document.body.prepend(host);
  return host.appendChild(Object.assign(document.createElement("div"), { className }));
}

/**
 * Gives a PDF its title, and keeps the pages until the user is back on the page. Android fires `afterprint` before it
 * has read them.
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
