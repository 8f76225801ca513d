// Keeps the browser's address and the page's state in step, in both directions.
import { effect } from "@preact/signals";
import { readLink, writeLink } from "./link";
import { inRoom } from "./room";
import { type Arrival, departures, link, openLink, run, settings } from "./state";
import { beforeTour } from "./tour";

// Safari throws past 100 writes in 30 s. A burst is allowed, then about two a second.
const BURST = 20;
const MS_PER_WRITE = 450;
const SETTLE_MS = 30;

/** Kept with each entry of the history, so that a reload in the lesson does not lose the teacher's own link. */
interface EntryState {
  version: 1;
  beforeTour: string | undefined;
}

const entryState = (): EntryState => ({ version: 1, beforeTour: beforeTour.value });

let written = "";
let knownHash = "";
let paidUntil = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function record(method: "replaceState" | "pushState", hash: string): void {
  if (hash === written) return;
  paidUntil = Math.max(paidUntil, performance.now()) + MS_PER_WRITE;
  history[method](entryState(), "", location.href.replace(/#.*|$/, hash === "#" ? "" : hash));
  [knownHash, written] = [location.hash, hash];
}

function write(): void {
  clearTimeout(timer);
  timer = undefined;
  // A new link has arrived, and its `hashchange` has not yet.
  if (location.hash !== knownHash || settings.value.mode === "embed") return;
  // A page in a frame shares its history with the host.
  const [current = "", ...later] = [...(self === top ? departures.value : []), link.value];
  // A jump that has not arrived yet is still to be written.
  departures.value = run.journey.value ? departures.value.filter((from) => from === link.value) : [];
  try {
    record("replaceState", current);
    for (const hash of later) record("pushState", hash);
  } catch {
    // A sandboxed frame may have no history. Share still has the link.
  }
}

/** The link to open for the entry that Back or Forward has led to. */
function revisited(): string {
  const [earlier, now] = [readLink(location.hash), settings.value];
  if (earlier.settings.mode === "embed" || now.mode === "embed") return location.hash;
  const hash = writeLink(inRoom(earlier, now));
  // The entry's own link is opened if it can be, so that a bad value in it is named again.
  return hash === writeLink(earlier) ? location.hash : hash;
}

function read(by: Arrival, hash = location.hash): void {
  knownHash = location.hash;
  beforeTour.value = (history.state as EntryState | null)?.beforeTour;
  const opened = openLink(hash, by);
  // A link with a bad value stays in the address bar, to be mended, until the state changes.
  // One that has taken up saved work, or the room's settings, is written again.
  [written, departures.value] = [settings.value === opened && hash === location.hash ? link.value : "", []];
  // Only an entry that was shown before has a state, which is how Back is told from a new link.
  try {
    if (!history.state && settings.value.mode !== "embed") history.replaceState(entryState(), "");
  } catch {
    // A sandboxed frame may have no history.
  }
}

/** An embed never writes its address, so that still says what was embedded. */
export const returnToEmbedded = (): void => read("link");

export function followAddress(): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  read(navigation?.type === "reload" ? "reload" : navigation?.type === "back_forward" ? "history" : "link");
  addEventListener("hashchange", () => (history.state ? read("history", revisited()) : read("link")));
  addEventListener("pagehide", write);
  // A clicker's F5 reloads before a waiting write is due.
  addEventListener("keydown", (event) => event.key === "F5" && write(), true);
  effect(() => {
    if (link.value === written) return;
    timer ??= setTimeout(write, Math.max(SETTLE_MS, paidUntil - BURST * MS_PER_WRITE - performance.now()));
  });
}
