// The export that is under way. It outlives its menu, so closing that drops nothing.
import { computed, signal } from "@preact/signals";
import { messageOf } from "./errors";
import { link, run } from "./state";

export const scope = signal<"whole" | "step">("whole");
export const exporting = signal<AbortController | undefined>(undefined);
const subject = computed(() => `${link.value} ${scope.value} ${run.end.value?.steps}`);
const refused = signal<{ subject: string; why: string } | undefined>(undefined);
/** It shows for as long as the search, the step and the scope stay the same. */
export const refusal = computed(() => refused.value?.subject === subject.value && refused.value.why);

export function chooseScope(chosen: typeof scope.value): void {
  scope.value = chosen;
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari may ask the user before it reads the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function startExport(
  write: (whole: boolean, cancel: AbortSignal) => Promise<File | undefined>,
): Promise<void> {
  exporting.value?.abort();
  const job = new AbortController();
  [exporting.value, refused.value] = [job, undefined];
  try {
    const file = await write(scope.value === "whole", job.signal);
    if (file && !job.signal.aborted) download(file);
  } catch (error) {
    refused.value = { subject: subject.value, why: messageOf(error) };
  }
  if (exporting.value === job) exporting.value = undefined;
}
