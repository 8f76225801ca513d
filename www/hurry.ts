import { signal } from "@preact/signals";

const AT_REST_MS = 150;
let resting: ReturnType<typeof setTimeout> | undefined;

/** While the step changes in every frame, panels draw only what the eye can follow. */
export const hurried = signal(false);

/** Reports a change of step that more may follow at once. `fast` if they are sure to. */
export function hurry(fast: boolean): void {
  hurried.value = fast || resting !== undefined;
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = undefined;
    hurried.value = false;
  }, AT_REST_MS);
}
