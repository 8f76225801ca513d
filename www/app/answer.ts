// Check my answer: the text, and how to read it. They outlive the view, so that a visit elsewhere loses nothing.
import { computed, signal } from "@preact/signals";
import { type Hints, limits } from "../engine/core";
import { t } from "../locales";
import { dismiss, notify, settings } from "./state";

/** The most bytes that a character takes in UTF-8 or UTF-16. */
const BYTES_PER_CHARACTER = 4;

export const source = signal("");
export const hints = signal<Hints>({});
/** Whether the user says that a lone board is the program's whole output. */
export const wholeList = signal(false);
const size = computed(() => settings.value.n);
export const question = computed(() =>
  source.value.trim() ? { source: source.value, hints: hints.value, n: size.value } : undefined,
);
let reader: FileReader | undefined;

export function accept(typed: string): void {
  reader?.abort();
  const most = limits().characters;
  if (typed.length > most) {
    notify(t("error-text-too-long", { length: typed.length, most }));
    return;
  }
  dismiss();
  [wholeList.value, source.value] = [false, typed];
}

export function acceptFile(file: File): void {
  reader?.abort();
  const [{ name, size }, most] = [file, limits().characters];
  if (size > BYTES_PER_CHARACTER * most) {
    notify(t("check-file-too-large", { name, most }));
    return;
  }
  reader = new FileReader();
  reader.onload = ({ target }) => accept(String(target?.result));
  reader.onerror = () => notify(t("check-unreadable", { name }));
  reader.readAsText(file);
}

export function setHint(name: keyof Hints, value: unknown): void {
  hints.value = { ...hints.value, [name]: value };
}

export function checkAsList(): void {
  wholeList.value = true;
}

export function clearAnswer(): void {
  hints.value = {};
  accept("");
}
