// A user's work, in the browser's storage. Each item has a name of its own, so that two tabs do not overwrite each other.
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Format } from "../problems/keys";

const PRODUCT = "queenstep/";
/** A release that changes a stored format takes the next number, and reads the items of this one. */
const PREFIX = `${PRODUCT}1/`;
/** Writing this item tells the other tabs to clear the work that only they hold. */
const CLEARED = `${PREFIX}cleared`;
/** The names of the items that hold replaced work start with this. */
export const EARLIER = "earlier/";
/** Browsers let a site store this many characters. To write out and offer a longer text would only freeze the page. */
export const MAX_STORED = 5 * 2 ** 20;

/** The browser holds the page for about 10 ms while it stores or removes this many characters. */
const SLOW_TO_STORE = 2 ** 20;
/** Time for the browser to show what a click has done, before it is given more to store. */
const PAINTING_MS = 50;

type Area = "localStorage" | "sessionStorage";

/** The areas that each kind of item is written to, in order of preference, and whether a failure is shown. */
const KINDS = {
  work: { areas: ["localStorage"], warns: true },
  tab: { areas: ["sessionStorage"], warns: true },
  preference: { areas: ["localStorage"], warns: false },
  earlier: { areas: ["localStorage", "sessionStorage"], warns: false },
} satisfies Record<string, { areas: Area[]; warns: boolean }>;
type StorageKind = keyof typeof KINDS;

/** The items whose latest value is only in memory. Each is tried again whenever something else is saved. */
const unsaved = signal<Stored<unknown>[]>([]);
export const cannotSave = computed(() => unsaved.value.length > 0);
/** Whether a stored item could not be read. It stays true until the message is dismissed. */
export const foundDamage = signal(false);

/** Returns the result of `use`, or `undefined` if the browser forbids the area or the area is full. */
function attempt<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(globalThis[area]);
  } catch {
    return undefined;
  }
}

const namesIn = (area: Area, start: string): string[] =>
  attempt(area, (storage) => Object.keys(storage).filter((name) => name.startsWith(start))) ?? [];
const get = (area: Area, name: string): string | null => attempt(area, (storage) => storage.getItem(name)) ?? null;
const remove = (area: Area, name: string): unknown => attempt(area, (storage) => storage.removeItem(name));
const put = (area: Area, name: string, text: string): boolean =>
  attempt(area, (storage) => {
    storage.setItem(name, text);
    return true;
  }) ?? false;

/** Makes room for current work by moving replaced work to this tab's own storage. Returns whether anything moved. */
function makeRoom(): boolean {
  const moved = namesIn("localStorage", PREFIX + EARLIER).filter((name) =>
    put("sessionStorage", name, get("localStorage", name) ?? ""),
  );
  for (const name of moved) remove("localStorage", name);
  return moved.length > 0;
}

let hasAskedToPersist = false;

/**
 * Asks the browser not to delete the site's storage. Firefox prompts the user, so we ask only
 * once there is work to keep.
 */
function askToPersist(): void {
  if (!hasAskedToPersist) globalThis.navigator?.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** A signal that is saved whenever it is set. It is read from storage when it is first used. */
export class Stored<T> {
  readonly #name: string;
  readonly #format: Format<T>;
  readonly #kind: StorageKind;
  #signal: Signal<T> | undefined;
  /** What storage held when this tab last read or wrote the item. */
  #stored: string | null = null;

  constructor(name: string, format: Format<T>, kind: StorageKind) {
    [this.#name, this.#format, this.#kind] = [name, format, kind];
  }

  get value(): T {
    this.#signal ??= signal(this.#read());
    return this.#signal.value;
  }

  set value(value: T) {
    const waiting = unsaved.peek().filter((item) => item !== this);
    batch(() => {
      this.#signal ??= signal(value);
      this.#signal.value = value;
      const failed = [this, ...waiting].filter((item) => !item.#save() && KINDS[item.#kind].warns);
      if (failed.length > 0 || cannotSave.peek()) unsaved.value = failed;
    });
  }

  /**
   * Sets the value at once. If it or the value that it replaces is slow to store, it is saved a moment later, so
   * that one click does not freeze the page by saving several long texts.
   */
  setSoon(value: T): void {
    const longest = Math.max(...[value, this.value].map((it) => this.#format.leastLength?.(it) ?? 0));
    if (longest < SLOW_TO_STORE || !this.#signal) {
      this.value = value;
      return;
    }
    const held = this.#signal;
    held.value = value;
    const save = (): void => {
      removeEventListener("pagehide", save);
      if (held.peek() === value) this.value = value;
    };
    setTimeout(save, PAINTING_MS);
    addEventListener("pagehide", save);
  }

  get isSaved(): boolean {
    return !unsaved.value.includes(this as Stored<unknown>);
  }

  /** Reads the item again if another tab has changed it. */
  refresh(): void {
    if (this.#signal && this.#text() !== this.#stored) this.#signal.value = this.#read();
  }

  /** Drops the value that is in memory, and reads the item from storage again. */
  forget(): void {
    if (this.#signal) this.#signal.value = this.#read();
  }

  #text(): string | null {
    return KINDS[this.#kind].areas.reduce<string | null>((found, area) => get(area, this.#name) ?? found, null);
  }

  #read(): T {
    this.#stored = this.#text();
    const value = this.#stored === null ? this.#format.initial : this.#format.read(this.#stored);
    if (value === null) foundDamage.value = true;
    return value ?? this.#format.initial;
  }

  /** Returns whether the value was saved. An item that shows no warning on failure saves as much of it as fits. */
  #save(value = this.#signal?.peek() ?? this.#format.initial): boolean {
    if (this.#write(value)) return true;
    const part = KINDS[this.#kind].warns ? undefined : this.#format.shortened?.(value);
    return part !== undefined && this.#save(part);
  }

  #write(value: T): boolean {
    const [{ initial, write, leastLength }, { areas }] = [this.#format, KINDS[this.#kind]];
    if ((leastLength?.(value) ?? 0) > MAX_STORED) return false;
    const text = write(value);
    const store = (): Area | undefined => areas.find((area) => put(area, this.#name, text));
    let holder: Area | undefined;
    if (text !== write(initial)) {
      if (this.#kind === "work") askToPersist();
      holder = store() ?? (this.#kind === "work" && makeRoom() ? store() : undefined);
      if (!holder) return false;
    }
    for (const area of areas) if (area !== holder) remove(area, this.#name);
    this.#stored = holder ? text : null;
    return true;
  }
}

const items = new Map<string, Stored<unknown>>();

/**
 * Returns the stored item called `name`. An item of the kind `tab` survives a reload, but other tabs do not see it, and
 * it is deleted when its tab closes.
 */
export function stored<T>(name: string, format: Format<T>, kind: StorageKind = "work"): Stored<T> {
  const item = (items.get(PREFIX + name) as Stored<T> | undefined) ?? new Stored(PREFIX + name, format, kind);
  items.set(PREFIX + name, item as Stored<unknown>);
  return item;
}

/** Whether this tab's own storage holds an item. */
export const isInTab = (name: string): boolean => get("sessionStorage", PREFIX + name) !== null;

/** Forgets what only this tab holds: its own items, and work that could not be saved. */
export function forgetTab(): void {
  for (const name of namesIn("sessionStorage", PRODUCT)) remove("sessionStorage", name);
  batch(() => {
    unsaved.value = [];
    for (const item of items.values()) item.forget();
  });
}

/** Removes the items that tabs share, and tells the other tabs. Other pages of the same site keep their items. */
export function forgetShared(): void {
  for (const name of namesIn("localStorage", PRODUCT)) remove("localStorage", name);
  put("localStorage", CLEARED, "1");
  remove("localStorage", CLEARED);
}

/**
 * Keeps the stored items up to date with other tabs. `onCleared` is called when another tab has cleared all saved work.
 */
export function followOtherTabs(onCleared: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === CLEARED && newValue) onCleared();
    else if (key) items.get(key)?.refresh();
  });
  // A page that Back restores from the browser's cache has missed the `storage` events that fired while it was away.
  addEventListener("pageshow", () => {
    for (const item of items.values()) item.refresh();
  });
}
