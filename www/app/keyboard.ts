// The shortcuts of the keyboard and of a presenter's clicker. No letter or digit is a shortcut, because screen readers
// use those keys, and a clicker's "blank screen" button sends one.
import { player } from "./player";

type Actions = Record<string, () => void>;

const PLAIN: Actions = {
  ArrowRight: player.step,
  PageDown: player.step,
  ArrowLeft: player.back,
  PageUp: player.back,
  " ": player.toggle,
  Home: player.start,
  End: player.end,
};

const SHIFTED: Actions = {
  ArrowRight: player.nextSolution,
  ArrowLeft: player.previousSolution,
  ArrowDown: player.over,
};

// We track whether a click or Tab moved the focus. `:focus-visible` cannot tell us, because any key turns it on.
let isFocusFromPointer = false;
function noteInput(event: Event): void {
  if (!("key" in event) || event.key === "Tab") isFocusFromPointer = event.type === "pointerdown";
}
for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteInput, true);

/** Whether `key` should press the focused control. Space does so after Tab, but after a click it plays or pauses. */
export const pressesControl = (key: string): boolean => key === " " && !isFocusFromPointer;

/** Whether the focused element needs `key` for itself, so that the key must not act as a shortcut. */
function keepsKey(target: EventTarget | null, key: string): boolean {
  if (key.startsWith("Page") || !(target instanceof Element)) return false;
  if (target.matches("textarea, [contenteditable], select, input:not([type=range], [type=checkbox]), dialog *"))
    return true;
  return pressesControl(key) && target.matches("button, summary, [type=checkbox]");
}

/**
 * Returns 1 for a key that a clicker sends to go forwards, and -1 for one that it sends to go back. Some clickers send
 * Page Down and Page Up, and others the arrow keys. The arrows do not count while a board or tree has the focus.
 */
export function clickerDirection({
  key,
  target,
  shiftKey,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): 1 | -1 | undefined {
  const explores = key.startsWith("Arrow") && target instanceof Element && target.matches("[role=grid], [role=tree]");
  if (shiftKey || ctrlKey || metaKey || altKey || explores || keepsKey(target, key)) return undefined;
  return ({ PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 } as const)[key];
}

/** Listens for shortcuts until the returned function is called. A widget claims a key by calling `preventDefault`. */
function listen(plain: Actions, shifted: Actions = {}): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const action = (event.shiftKey ? shifted : plain)[event.key];
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || modified || event.defaultPrevented || keepsKey(event.target, event.key)) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

export const listenToKeys = (): (() => void) => listen(PLAIN, SHIFTED);

/** Makes Page Down and Page Up call `turn`, for a view that has pages instead of steps. Returns a function to stop. */
export const listenToClicker = (turn: (direction: number) => void): (() => void) =>
  listen({ PageDown: () => turn(1), PageUp: () => turn(-1) });
