import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

const AT_REST_MS = 150;
let resting: ReturnType<typeof setTimeout> | undefined;

/** While the step changes in every frame, panels draw only what the eye can follow. */
export const hurried = signal(false);

const turns = { tree: signal(0), sentence: signal(0), picture: signal(0), stack: signal(0), tabs: signal(0) };
/** The panels that each frame redraws beside the board, in shares of about equal cost. */
const ROTA = [[turns.tree], [turns.tabs], [turns.tree, turns.sentence], [turns.picture, turns.stack]];
let turn = 0;

/** Call it just after a change of step that more may follow at once. `fast` if they are sure to. */
export function hurry(fast: boolean): void {
  hurried.value = fast || resting !== undefined;
  for (const panel of ROTA[++turn % ROTA.length] ?? []) panel.value = turn;
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = undefined;
    hurried.value = false;
  }, AT_REST_MS);
}

/** Reads a signal for a panel. In a hurry the panel gets a new value only in its turn. */
export function useInTurn<T>(panel: keyof typeof turns, source: ReadonlySignal<T>): T {
  const read = (): T => {
    if (!hurried.value) return source.value;
    turns[panel].value;
    return source.peek();
  };
  return useMemo(() => computed(read), [source]).value;
}
