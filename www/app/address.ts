// Keeps the browser's address and the page's state in step, in both directions.
import { effect } from "@preact/signals";
import { link, openLink, settings } from "./state";

// Safari throws past 100 writes in 30 s. A burst is allowed, then about two a second.
const BURST = 30;
const MS_PER_WRITE = 450;
const SETTLE_MS = 30;

let written = "";
let writtenScreen = "";
let knownHash = "";
let paidUntil = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The browser's Back button goes back one of these. A graph is among them, as it is work to draw one again. */
const screen = (): string => JSON.stringify(settings.value, ["problem", "view", "activity", "vertices", "edges"]);

function write(): void {
  clearTimeout(timer);
  timer = undefined;
  // A new link has arrived, and its `hashchange` has not yet.
  if (location.hash !== knownHash) return;
  // An embedded page shares its history with the host.
  if (link.value === written || settings.value.mode === "embed") return;
  paidUntil = Math.max(paidUntil, performance.now()) + MS_PER_WRITE;
  try {
    const address = location.href.replace(/#.*|$/, link.value === "#" ? "" : link.value);
    history[screen() === writtenScreen ? "replaceState" : "pushState"](null, "", address);
    knownHash = location.hash;
    written = link.value;
    writtenScreen = screen();
  } catch {
    // A sandboxed frame may have no history. Share still has the link.
  }
}

function read(): void {
  knownHash = location.hash;
  openLink(location.hash);
  // A link with a bad value stays in the address bar, to be mended, until the state changes.
  written = link.value;
  writtenScreen = screen();
}

export function followAddress(): void {
  read();
  addEventListener("hashchange", read);
  addEventListener("pagehide", write);
  // A clicker's F5 reloads before a waiting write is due.
  addEventListener("keydown", (event) => event.key === "F5" && write(), true);
  effect(() => {
    if (link.value === written) return;
    timer ??= setTimeout(write, Math.max(SETTLE_MS, paidUntil - BURST * MS_PER_WRITE - performance.now()));
  });
}
