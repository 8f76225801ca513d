// The keyboard, and the presenter's clicker. Letters and digits are not shortcuts, so they can
// neither clash with a screen reader nor be sent by a clicker's "blank screen" button.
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

// `:focus-visible` cannot tell: any key turns it on.
let isFocusFromPointer = false;
function noteInput(event: Event): void {
  if (!("key" in event) || event.key === "Tab") isFocusFromPointer = event.type === "pointerdown";
}
for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteInput, true);

/** Space presses a control only if Tab led to it. After a click, it is the search's again. */
export const pressesControl = (key: string): boolean => key === " " && !isFocusFromPointer;

function keepsKey(target: EventTarget | null, key: string): boolean {
  if (key.startsWith("Page") || !(target instanceof Element)) return false;
  if (target.matches("textarea, select, input:not([type=range], [type=checkbox]), dialog *")) return true;
  return pressesControl(key) && target.matches("button, summary, [type=checkbox]");
}

/** Some clickers send Page Down and Page Up, and others the arrow keys. A board or tree that has the focus keeps its arrows. */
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

/** Listens until the returned function is called. A widget that uses a key itself prevents its default. */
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

/** For a view that has pages in the place of steps. */
export const listenToClicker = (turn: (direction: number) => void): (() => void) =>
  listen({ PageDown: () => turn(1), PageUp: () => turn(-1) });
