// The text in a box, and the user's hints on how to read it. Both are saved, so that leaving the activity or reloading
// loses nothing.

import { batch, computed, signal } from "@preact/signals";
import { onClear } from "../../../app/clear";
import { joined, Restorable, removesMost, type Store, sharedLength } from "../../../app/restorable";
import { dismiss, notify } from "../../../app/state";
import { type Stored, stored } from "../../../app/storage";
import { limits, type SetupChanges } from "../../../engine/core";
import { t } from "../../../locales";
import { type Format, json, text } from "../../../problems/keys";
import type { Explained } from "./explanations";

/** The most bytes that a character takes in UTF-8 or UTF-16. */
const BYTES_PER_CHARACTER = 4;
/** The encodings in which a file can be read. A new file is read in the first. */
export const ENCODINGS = ["UTF-8", "GBK", "Windows-1252"] as const;
type Encoding = (typeof ENCODINGS)[number];

/**
 * What the user has said about how to read a text. The `SetupChanges` overrule the header's setup. `asSet` holds the
 * header's values that the user confirmed when the page offered different ones.
 */
export type DraftHints = SetupChanges & { asSet?: SetupChanges; explanations?: Explained[] };

/** A text is set aside together with its hints, and with the texts of the boxes beside it unless those are all empty. */
type Version = { text: string; hints: DraftHints; beside: string[] | undefined };
/**
 * The two texts that were last written as JSON. To replace one text by another compares their written forms several
 * times, and writing the longest text once takes most of the time that the page may stand still.
 */
let written: { text: string; json: string }[] = [];

function jsonOf(text: string): string {
  const latest = written.find((one) => one.text === text) ?? { text, json: JSON.stringify(text) };
  written = [latest, ...written.filter((one) => one !== latest)].slice(0, 2);
  return latest.json;
}

const VERSION: Format<Version> = {
  ...json<Version>({ text: "", hints: {}, beside: undefined }, (value) => typeof Object(value).text === "string"),
  write: ({ text, hints, beside }) =>
    text.trim() || beside ? `{"text":${jsonOf(text)},${JSON.stringify({ hints, beside }).slice(1)}` : "",
  leastLength: ({ text }) => text.trim().length,
};

const textsOf = (boxes: Stored<string>[]): Store<Version["beside"]> => ({
  get value() {
    const texts = boxes.map(({ value }) => value);
    return texts.some(Boolean) ? texts : undefined;
  },
  set value(texts) {
    for (const [at, box] of boxes.entries()) box.value = String(texts?.[at] ?? "");
  },
  refresh() {
    for (const box of boxes) box.refresh();
  },
});

/** Whether one text becomes the other by typing, changing or deleting one character. */
const isEdit = (before: string, after: string): boolean =>
  after !== "" && Math.max(before.length, after.length) - sharedLength(before, after) <= 1;

export class Draft {
  readonly text: Stored<string>;
  /**
   * The hints are dropped when the text changes by more than one character, except that explanations last until the
   * text is replaced. Hints that are chosen for an empty box apply to the next text.
   */
  readonly hints: Stored<DraftHints>;
  readonly versions: Restorable<Version>;
  /** The file that the text was read from, until the text is changed. */
  readonly source = signal<{ file: File; encoding: Encoding; text: string } | undefined>(undefined);
  /** The first line, from 1, that holds U+FFFD, which a decoder puts in place of bytes that it cannot read. */
  readonly garbledLine = computed(() => {
    const at = this.text.value.indexOf("\uFFFD");
    if (at < 0) return undefined;
    const [before, lineEnd] = [this.text.value.slice(0, at), /\r\n?|\n/g];
    let line = 1;
    while (lineEnd.test(before)) line++;
    return line;
  });
  /** Whether the text must not be marked, because it is garbled or because the latest paste or file was turned down. */
  readonly refused = computed(() => this.#wasTurnedDown.value || !!this.garbledLine.value);
  /** The number of other texts that can be brought back. */
  readonly otherCount = computed(() => this.versions.countOthers());
  readonly #wasTurnedDown = signal(false);
  #reader: FileReader | undefined;

  /** `beside` are other boxes that belong to the text, such as a program's input. They are brought back with it. */
  constructor(name: string, beside: Stored<string>[] = []) {
    this.text = stored(name, text);
    this.hints = stored<DraftHints>(
      `${name}/hints`,
      json({}, (value) => value instanceof Object),
    );
    this.versions = new Restorable(
      name,
      VERSION,
      joined({ text: this.text, hints: this.hints, beside: textsOf(beside) }),
    );
    onClear(() => this.#change(() => {}));
  }

  /** Takes what was typed or pasted in the box. */
  readonly accept = (typed: string): void => void this.#take(typed, removesMost(this.text.value, typed));

  /** Takes a whole new text, and sets the old one aside. */
  readonly replace = (text: string): void => void this.#take(text, true);

  readonly clear = (): void => this.#change(() => this.versions.clear());

  readonly bringBack = (): void => this.#change(() => this.versions.bringBack());

  readonly acceptFile = (file: File, encoding: Encoding = ENCODINGS[0]): void => {
    const [{ name, size }, most] = [file, limits().characters];
    if (size > BYTES_PER_CHARACTER * most) {
      this.#refuse(t("check-file-too-large", { name, most }));
      return;
    }
    this.#reader?.abort();
    this.#reader = new FileReader();
    this.#reader.onload = ({ target }) =>
      batch(() => {
        const text = String(target?.result);
        // Reading the same file in another encoding replaces none of the user's work, so the old text is not set aside.
        const isReread = file === this.source.value?.file && this.text.value === this.source.value.text;
        if (!text.trim()) this.#refuse(t("check-file-empty", { name }));
        else if (this.#take(text, !isReread)) this.source.value = { file, encoding, text };
      });
    this.#reader.onerror = () => this.#refuse(t("check-unreadable", { name }));
    this.#reader.readAsText(file, encoding);
  };

  setHint(name: keyof DraftHints, value: unknown): void {
    this.hints.value = { ...this.hints.value, [name]: value };
    this.#wasTurnedDown.value = false;
  }

  /** Stores a new text, and sets the old one aside if `setsAside` is true. Returns false if the text is too long. */
  #take(text: string, setsAside: boolean): boolean {
    const [before, most] = [this.text.value, limits().characters];
    if (text.length > most) {
      this.#refuse(t("error-text-too-long", { length: text.length, most }));
      return false;
    }
    const keepsHints = !before || text === before || isEdit(before, text);
    // An explanation finds its line by the line's words, so it is still valid after an edit.
    const { explanations } = this.hints.value;
    const hints = keepsHints ? this.hints.value : setsAside || !explanations ? {} : { explanations };
    const version = { ...this.versions.value, text, hints };
    this.#change(() => {
      if (setsAside) this.versions.replace(version);
      else this.versions.value = version;
    });
    return true;
  }

  #change(action: () => void): void {
    this.#reader?.abort();
    batch(() => {
      dismiss();
      [this.source.value, this.#wasTurnedDown.value] = [undefined, false];
      action();
    });
  }

  #refuse(why: string): void {
    this.#change(() => {
      this.#wasTurnedDown.value = true;
    });
    notify(why);
  }
}
