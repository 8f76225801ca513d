// What can be exported, and the export that is under way. Closing the menu does not end that export.
import { computed, signal } from "@preact/signals";
import { messageOf } from "../../app/errors";
import { offered } from "../../app/exportable";
import { viewOf } from "../../app/features";
import { download } from "../../app/files";
import { link, run, settings } from "../../app/state";

/** Whether the view shows the moves of the search that is set in the header, or asks the student for them. */
export const showsSearch = computed(
  () => settings.value.view === "watch" || !!viewOf(settings.value)?.showsSearch?.(settings.value),
);
export const showsMoves = computed(() => showsSearch.value || !!offered.moves.value || !!offered.steps.value);
export const showsPicture = computed(
  () => settings.value.view === "watch" || !!offered.picture.value || !!offered.solutions.value,
);

export const scope = signal<"whole" | "step">("whole");
/** Cancels the export that is under way. It is `undefined` when there is none. */
export const exporting = signal<AbortController | undefined>(undefined);
const subject = computed(() => `${link.value} ${scope.value} ${run.end.value?.steps}`);
const refused = signal<{ subject: string; why: string } | undefined>(undefined);
/** Why the last export was refused. It is shown for as long as the search, the step and the scope stay the same. */
export const refusal = computed(() => refused.value?.subject === subject.value && refused.value.why);

export function chooseScope(chosen: typeof scope.value): void {
  scope.value = chosen;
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
