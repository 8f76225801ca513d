// The teacher's files and class list. They last as long as the tab, unless the teacher says that the computer is their own.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { inSlices, lazily } from "../../../app/jobs/in-slices";
import { editText, Restorable } from "../../../app/restorable";
import { dismiss, notify } from "../../../app/state";
import { type Stored, stored } from "../../../app/storage";
import { t } from "../../../locales";
import { type Format, flag, json, oneOf, text } from "../../../problems/keys";
import { chunks } from "../../../ui/lists";
import { type FileFault, MAX_BYTES, readHandIn } from "../hand-in";

const MAX_FILES = 2000;
/** To start reading thousands of files in one go would freeze the page. */
const FILES_AT_ONCE = 50;

/**
 * A file that the teacher has added. If it is not a valid hand-in, only its name and fault are stored. `chosen` marks
 * the file that the teacher wants to count, of several from one student.
 */
export type Received = { name: string; chosen?: boolean } & ({ text: string } | { fault: FileFault });

/** The teacher's answer to whether this computer is their own or is shared. */
export const computer = stored("computer", oneOf("unknown", "own", "shared"), "preference");

/** The class's files or its list. It is stored on the computer if that is the teacher's own, and else for this tab. */
class ClassPart<T extends { length: number }> {
  readonly inTab: Stored<T>;
  readonly onComputer: Stored<T>;
  /** The versions that can be brought back. Even on the teacher's own computer, they last only until the tab closes. */
  readonly versions: Restorable<T>;

  constructor(
    name: string,
    private readonly format: Format<T>,
    private readonly join: (one: T, other: T) => T,
  ) {
    [this.inTab, this.onComputer] = [stored(`tab/${name}`, format, "tab"), stored(name, format)];
    this.versions = new Restorable(name, format, this, true);
  }

  get #current(): Stored<T> {
    return computer.value === "own" ? this.onComputer : this.inTab;
  }

  get value(): T {
    return this.#current.value;
  }

  set value(value: T) {
    this.#current.value = value;
  }

  refresh(): void {
    this.#current.refresh();
  }

  /**
   * Moves what is stored in the place that is not in use (the tab or the computer) into the place that is. The old copy
   * is removed only if saving succeeded.
   */
  gather(): void {
    const other = this.#current === this.inTab ? this.onComputer : this.inTab;
    other.refresh();
    if (other.value.length === 0) return;
    this.value = this.join(other.value, this.value);
    if (this.#current.isSaved) other.value = this.format.initial;
  }
}

function joinFiles(files: Received[], more: Received[]): Received[] {
  const had = new Set(files.map((file) => JSON.stringify(file)));
  return [...files, ...more.filter((file) => !had.has(JSON.stringify(file)))];
}

const FILES: Format<Received[]> = {
  ...json<Received[]>([], Array.isArray),
  leastLength: (files) => files.reduce((sum, file) => sum + ("text" in file ? file.text.length : 0), 0),
};

export const classFiles = new ClassPart("class", FILES, joinFiles);
export const classList = new ClassPart("class-list", text, (one, other) =>
  other.includes(one) ? other : [one, other].filter(Boolean).join("\n"),
);
const PARTS = [classFiles, classList];

/** Whether the computer holds a class that stays hidden until the user says whose computer it is. */
export const hasHiddenClass = computed(
  () => computer.value !== "own" && PARTS.some(({ onComputer }) => onComputer.value.length > 0),
);

/**
 * Whether a class was moved from the computer's storage into this tab. The tab may then hold the only copy, so the
 * browser asks before closing it.
 */
const holdsStoredClass = stored("tab/stored-class", flag, "tab");

effect(() => {
  if (!holdsStoredClass.value || computer.value === "own" || classFiles.value.length === 0) return;
  const confirmLeaving = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", confirmLeaving);
  return () => removeEventListener("beforeunload", confirmLeaving);
});

export function setComputerOwner(whose: "own" | "shared"): void {
  batch(() => {
    if (whose === "shared" && classFiles.onComputer.value.length > 0) holdsStoredClass.value = true;
    computer.value = whose;
    for (const part of PARTS) part.gather();
  });
}

// The teacher may say in another tab that the computer is their own. This tab's files and list must then move to the
// computer's storage too.
effect(() => {
  if (computer.value !== "own") return;
  untracked(() => {
    for (const part of PARTS) part.gather();
  });
});

export const editClassList = (typed: string): void => editText(classList.versions, typed);

/** The progress of reading the files that were just added. It is undefined when no file is being read. */
export const readingProgress = signal<{ done: number; total: number; job: AbortController } | undefined>(undefined);

function receive(file: File): Promise<Received> {
  const { name, size } = file;
  return new Promise((resolve) => {
    if (size > MAX_BYTES) return resolve({ name, fault: "too-large" });
    const reader = new FileReader();
    reader.onerror = () => resolve({ name, fault: "unreadable" });
    reader.onload = () => resolve({ name, text: String(reader.result) });
    reader.readAsText(file);
  });
}

/** Keeps a file's text only if it is a valid hand-in. */
function checked(file: Received): Received {
  const read = "text" in file && readHandIn(file.text);
  return typeof read === "string" ? { name: file.name, fault: read } : file;
}

export async function addFiles(files: File[]): Promise<void> {
  const count = classFiles.value.length + files.length;
  if (count > MAX_FILES) return notify(t("class-too-many", { count, most: MAX_FILES }));
  dismiss();
  const job = new AbortController();
  const received: Received[] = [];
  for (const some of chunks(files, FILES_AT_ONCE)) {
    if (job.signal.aborted) break;
    readingProgress.value = { done: received.length, total: files.length, job };
    received.push(...(await inSlices(lazily(await Promise.all(some.map(receive)), checked))));
  }
  readingProgress.value = undefined;
  if (!job.signal.aborted) classFiles.value = [...classFiles.value, ...received];
}

export function removeFiles(files: Received[]): void {
  const gone = new Set(files);
  batch(() => {
    const removed = classFiles.value.filter((file) => gone.has(file));
    classFiles.value = classFiles.value.filter((file) => !gone.has(file));
    classFiles.versions.setAside(removed);
  });
}

/** How many sets of removed files can be brought back. Counting them writes out every file, so it is done only after a change. */
export const removedCount = computed(() => classFiles.versions.countOthers());

/** Restores the most recently removed files, and keeps the files that are there now. */
export function bringBackFiles(): void {
  batch(() => {
    classFiles.value = joinFiles(classFiles.value, classFiles.versions.takeBack());
  });
}

/** Makes `file` the one that counts among `all` the files of a student. */
export function chooseFile(file: Received, all: Received[]): void {
  classFiles.value = classFiles.value.map((one) =>
    one === file || (one.chosen && all.includes(one)) ? { ...one, chosen: one === file || undefined } : one,
  );
}
