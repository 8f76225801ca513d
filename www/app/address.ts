// Keeps the browser's address and the page's state equal: a change of either one updates the other.
import { effect, signal } from "@preact/signals";
import { readLink, writeLink } from "./link";
import { withRoomSettings } from "./room";
import { type Arrival, link, linksBeforeJumps, openLink, run, settings } from "./state";

// Safari throws an error after 100 writes to the history in 30 s. So the page allows itself a burst of writes, and
// after that about two a second.
const BURST = 20;
const MS_PER_WRITE = 450;
const SETTLE_MS = 30;

/** Texts that features store in the current entry of the history. They survive a reload, and Back restores them. */
export const entryNotes = signal<Record<string, string | undefined>>({});

const entryState = (): object => ({ ...entryNotes.value, version: 1 });

/** The link of the state that the address bar already stands for. It need not be written again. */
let written = "";
/** The value of `location.hash` when this module last read or wrote the address. */
let knownHash = "";
/** The time at which the writes so far would end if each took `MS_PER_WRITE`. */
let paidUntil = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function record(method: "replaceState" | "pushState", hash: string): void {
  if (hash === written) return;
  paidUntil = Math.max(paidUntil, performance.now()) + MS_PER_WRITE;
  history[method](entryState(), "", location.href.replace(/#.*|$/, hash === "#" ? "" : hash));
  [knownHash, written] = [location.hash, hash];
}

/** Writes the current link to the address bar, and adds an entry to the history for each jump since the last write. */
function write(): void {
  clearTimeout(timer);
  timer = undefined;
  // If the address has changed and its `hashchange` event is still to come, the new link must not be overwritten.
  if (location.hash !== knownHash || settings.value.mode === "embed") return;
  // A page in a frame shares its history with the host page, so it adds no entries.
  const [current = "", ...later] = [...(self === top ? linksBeforeJumps.value : []), link.value];
  // A jump whose long seek has not changed the link yet is kept for a later write.
  linksBeforeJumps.value = run.longSeek.value ? linksBeforeJumps.value.filter((from) => from === link.value) : [];
  try {
    record("replaceState", current);
    for (const hash of later) record("pushState", hash);
  } catch {
    // A sandboxed frame may not be allowed to write the history. The page works without an address.
  }
}

/** Returns the link to open for the entry that Back or Forward has led to, with the room's settings kept. */
function revisited(): string {
  const [earlier, now] = [readLink(location.hash), settings.value];
  if (earlier.settings.mode === "embed" || now.mode === "embed") return location.hash;
  const hash = writeLink(withRoomSettings(earlier, now));
  // If the room changes nothing, the entry's own text is opened, so that a bad value in it is reported again.
  return hash === writeLink(earlier) ? location.hash : hash;
}

function read(by: Arrival, hash = location.hash): void {
  knownHash = location.hash;
  const { version: _, ...notes } = history.state ?? {};
  entryNotes.value = notes;
  const opened = openLink(hash, by);
  // A link with a bad value stays in the address bar until the state changes, so that the user can correct it. A link
  // is written again if saved work or the room's settings were added to it on opening.
  [written, linksBeforeJumps.value] = [settings.value === opened && hash === location.hash ? link.value : "", []];
  // Every entry that has been shown is given a state. A new link has none, which is how we tell it from Back.
  try {
    if (!history.state && settings.value.mode !== "embed") history.replaceState(entryState(), "");
  } catch {
    // A sandboxed frame may have no history.
  }
}

/** Opens the link that was embedded. An embed never writes its address, so the address still holds that link. */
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
