// Saved work that can be brought back after something else has taken its place.
import { batch } from "@preact/signals";
import { type Format, json } from "../problems/keys";
import { keysOf } from "../ui/lists";
import { EARLIER, MAX_STORED, type Stored, stored } from "./storage";

/** How many replaced versions of one piece of work are kept. */
const MAX_EARLIER = 20;
const TEXTS: Format<string[]> = {
  ...json<string[]>([], (value) => Array.isArray(value) && value.every((text) => typeof text === "string")),
  leastLength: (texts) => texts.reduce((sum, { length }) => sum + length, 0),
  shortened(texts) {
    // A text that is too long for any browser is dropped first. If there is none, `findIndex` returns -1, and
    // `toSpliced` then drops the last text, which is the oldest.
    const hopeless = texts.findIndex(({ length }) => length > MAX_STORED);
    return texts.length > 1 ? texts.toSpliced(hopeless, 1) : undefined;
  },
};
/** Long texts are compared in blocks of these lengths, because a loop over millions of characters would freeze the page. */
const BLOCKS = [65_536, 256, 1];

/** Where the current version is saved: one `Stored`, or several that are `joined`. */
export type Store<T> = Pick<Stored<T>, "value" | "refresh">;

/** Returns a store that reads and writes several stored items as one object, which has a field for each. */
export function joined<T extends object>(items: { [Name in keyof T]: Store<T[Name]> }): Store<T> {
  const names = keysOf(items);
  return {
    get value() {
      return Object.fromEntries(names.map((name) => [name, items[name].value])) as T;
    },
    set value(value) {
      batch(() => {
        for (const name of names) items[name].value = value[name];
      });
    },
    refresh() {
      for (const name of names) items[name].refresh();
    },
  };
}

export class Restorable<T> {
  readonly name: string;
  readonly #format: Format<T>;
  readonly #store: Store<T>;
  /** The replaced versions as text, starting with the one that is brought back first. */
  readonly #earlier: Stored<string[]>;
  /** The versions that the user has cleared. They are stored for this tab only, so the next user does not find them. */
  readonly #cleared: Stored<string[]>;

  constructor(name: string, format: Format<T>, store: Store<T> = stored(name, format), isForTab = false) {
    [this.name, this.#format, this.#store] = [name, format, store];
    this.#earlier = stored(EARLIER + name, TEXTS, isForTab ? "tab" : "earlier");
    this.#cleared = stored(`tab/cleared/${name}`, TEXTS, "tab");
  }

  get value(): T {
    return this.#store.value;
  }

  /** Saves an edit of the current version. Unlike `replace`, it keeps no copy of what was there before. */
  set value(value: T) {
    this.#store.value = value;
  }

  /** Reads storage again, in case another tab has written to it and the `storage` event has not arrived yet. */
  refresh(): void {
    this.#store.refresh();
    this.#earlier.refresh();
  }

  /**
   * Saves `value`. The saved version and `shown`, a version that is on screen but not saved, can then be brought back.
   */
  replace(value: T, shown: T = this.value): void {
    batch(() => {
      this.refresh();
      this.#save(value, [this.#format.write(shown), ...this.#versions()]);
    });
  }

  /** Empties the work. Its versions move to this tab's storage, so they can be brought back until the tab closes. */
  clear(): void {
    batch(() => {
      this.refresh();
      const versions = this.#without(this.#format.initial, this.#versions());
      this.#cleared.value = versions.slice(0, MAX_EARLIER);
      // If the versions are too large for the tab's storage, they are kept with the other earlier versions instead.
      if (!this.#cleared.isSaved) this.#cleared.value = [];
      this.#save(this.#format.initial, versions);
    });
  }

  /** Returns how many versions there are other than the one on screen. */
  countOthers(shown?: T): number {
    const [others, { initial, leastLength }] = [[...this.#cleared.value, ...this.#earlier.value], this.#format];
    // Work that is longer than every other version equals none of them, so it need not be written out to compare.
    const isLongest = others.every(({ length }) => length < (leastLength?.(this.value) ?? 0));
    if (shown === undefined && isLongest) return this.#without(initial, others).length;
    return this.#without(shown ?? this.value, this.#versions()).length;
  }

  /**
   * Makes the next version the current one. `shown` goes to the end of the queue, so repeated
   * calls visit every version.
   */
  bringBack(shown: T = this.value): T {
    return batch(() => {
      this.refresh();
      const [next = "", ...others] = this.#without(shown, this.#versions());
      const value = this.#format.read(next) ?? shown;
      this.#save(value, [...others.slice(0, MAX_EARLIER - 1), this.#format.write(shown)]);
      return value;
    });
  }

  /** Keeps a part that was taken out of the work, such as some files of many. */
  setAside(part: T): void {
    this.#save(this.value, [this.#format.write(part), ...this.#earlier.value]);
  }

  /** Returns the part that was set aside last, for the caller to put back. */
  takeBack(): T {
    const [latest = "", ...others] = this.#earlier.value;
    this.#earlier.value = others;
    return this.#format.read(latest) ?? this.#format.initial;
  }

  #versions(): string[] {
    return [this.#format.write(this.value), ...this.#cleared.value, ...this.#earlier.value];
  }

  #without(value: T, texts: string[]): string[] {
    const leftOut = [value, this.#format.initial].map((other) => this.#format.write(other));
    return [...new Set(texts)].filter((text) => !leftOut.includes(text));
  }

  #save(value: T, earlier: string[]): void {
    // The current version is saved first, because a shorter one frees room that the earlier versions may need.
    this.#store.value = value;
    const [others, cleared] = [this.#without(value, earlier).slice(0, MAX_EARLIER), this.#cleared.value];
    this.#earlier.setSoon(others.filter((text) => !cleared.includes(text)));
    const stillCleared = cleared.filter((text) => others.includes(text));
    if (stillCleared.length < cleared.length) this.#cleared.setSoon(stillCleared);
  }
}

/** Returns how many characters two texts have in common at their start and at their end, added together. */
export function sharedLength(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  for (const block of BLOCKS) {
    const nextBlockOf = (text: string): string => text.slice(start, start + block);
    while (start + block <= most && nextBlockOf(before) === nextBlockOf(after)) start += block;
  }
  for (const block of BLOCKS) {
    const lastBlockOf = (text: string): string => text.slice(text.length - end - block, text.length - end);
    while (start + end + block <= most && lastBlockOf(before) === lastBlockOf(after)) end += block;
  }
  return start + end;
}

/** Whether one change in a text box removes most of its text, as pasting or typing over a selection does. */
export const removesMost = (before: string, after: string): boolean =>
  before.length - sharedLength(before, after) > Math.max(1, before.length / 2);

/** Saves what a text box now holds, and sets the old text aside if most of it has gone at once. */
export function editText(saved: Restorable<string>, typed: string): void {
  if (removesMost(saved.value, typed)) saved.replace(typed);
  else saved.value = typed;
}
