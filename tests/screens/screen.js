// The whole page in a simulated DOM, for tests that need no layout, painting or reload. The clock is stopped.
import { EditorView } from "@codemirror/view";
import { fireEvent, screen, within } from "@testing-library/dom";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { vi } from "vitest";
import { features } from "../../www/app/features";
import { nextTask } from "../../www/app/jobs/slices";
import { link, openLink, run } from "../../www/app/state";
import { App } from "../../www/watch/app";

/** Every panel is told that it has the stage of a 1280×720 window. */
class FixedSizes {
  constructor(tell) {
    this.observe = (target) => queueMicrotask(() => tell([{ target }]));
  }
  unobserve() {}
  disconnect() {}
}
Element.prototype.getBoundingClientRect = () => new DOMRect(0, 0, 1248, 360);
Object.defineProperty(document.body, "clientWidth", { value: 1280 });
globalThis.ResizeObserver = FixedSizes;

const root = document.body.appendChild(Object.assign(document.createElement("div"), { id: "app" }));
for (const feature of features) feature.start?.();

export const close = () => act(() => render(null, root));

/** Lets features load, panels be measured and drawn, effects run, and a seek or an index come to its end. */
export async function settled() {
  do {
    // A feature's screen may load another feature when it is drawn.
    for (let depth = 0; depth < 2; depth++) await act(() => vi.dynamicImportSettled());
    await act(nextTask);
  } while (run.longSeek.value || run.indexing.value !== undefined);
}

/** Also waits for a view's own work, such as a count. */
export async function finished() {
  do await settled();
  while (document.querySelector("progress"));
}

/** Lets a large tree draw all its parts. Returns how many nodes it had at first, and after each part. */
export async function treeDrawnInFull() {
  const counts = [all("[role=treeitem]").length];
  while (document.querySelector(".sketch + .tree-figure")) {
    await doing(() => vi.runOnlyPendingTimers());
    counts.push(all("[role=treeitem]").length);
  }
  return counts;
}

/** Repeats a check until it passes, for work that `finished` cannot see, such as reading a file. */
export const eventually = (check) => vi.waitFor(() => finished().then(check), { timeout: 60_000, interval: 5 });

/** Shows a link, with every panel made anew. Saved work stays until the test ends. */
export async function open(hash = "") {
  await close();
  openLink("n=1&method=scan");
  openLink(hash);
  await act(() => render(h(App), root));
  await settled();
}

/** Does something to the page, and waits until it is drawn. */
export async function doing(action) {
  await act(action);
  await settled();
}

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
export const texts = (selector, within) => all(selector, within).map(textOf);

function only(selector, within) {
  const found = all(selector, within);
  if (found.length !== 1) throw new Error(`${found.length} elements match ${selector}`);
  return found[0];
}

/** These throw unless exactly one element matches. */
export const text = (selector, within) => textOf(only(selector, within));
export const attribute = (selector, name) => only(selector).getAttribute(name);

// No style sheet is loaded, so asking what is visible would only take time.
export const byRole = (role, name) => screen.getByRole(role, { name, hidden: true });
export const button = (name) => byRole("button", name);
export const sentence = () => text("[role=status]");
export const position = () => text(".position");
/** The link that the address bar would show. */
export const address = () => link.value;
export const notices = () => text(".notices");

/** Takes an element, or the name of a button. */
export const click = (target) => doing(() => fireEvent.click(target instanceof Element ? target : button(target)));

/** Opens the setup menu if it is closed, and presses a button in it. */
export async function setUp(name) {
  if (!document.querySelector(".setup")) await click(/^Setup/);
  if (name) await click(within(document.querySelector(".setup")).getByRole("button", { name, hidden: true }));
}

/** The editor of My code is no form field, so its text is read and written through CodeMirror. */
const editorOf = (field) => (field.matches(".cm-content") ? EditorView.findFromDOM(field) : undefined);

export const typedIn = (field) => editorOf(field)?.state.doc.toString() ?? field.value;

export function type(field, value) {
  const editor = editorOf(field);
  if (!editor) return doing(() => fireEvent.input(field, { target: { value } }));
  return doing(() => editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: value } }));
}

export async function press(key, times = 1, modifiers = {}) {
  for (let left = times; left > 0; left--) {
    await doing(() => fireEvent.keyDown(document.activeElement, { key, ...modifiers }));
  }
}

/** Lists what `read` returns after each press. */
export async function afterEachPress(key, times, read) {
  const seen = [];
  while (seen.length < times) {
    await press(key);
    seen.push(read());
  }
  return seen;
}

/** Picks a cell of the board or picture, as the keyboard does. */
export async function pick(row, column) {
  const grid = () => document.querySelector("[role=grid]");
  const key = (key) => act(() => fireEvent.keyDown(grid(), { key }));
  for (const [wanted, attribute, back, on] of [
    [row, "aria-rowindex", "ArrowUp", "ArrowDown"],
    [column, "aria-colindex", "ArrowLeft", "ArrowRight"],
  ]) {
    const ahead = wanted + 1 - grid().querySelector(`[${attribute}]`).getAttribute(attribute);
    for (let left = Math.abs(ahead); left > 0; left--) await key(ahead > 0 ? on : back);
  }
  await key("Enter");
  await settled();
}
