// Makes a double click or a held key act only once. Otherwise it would also act on whatever the first press brings up.

/** Selects the elements that are meant to be pressed in quick succession or typed in, where repeats are allowed. */
const REPEATS = ".transport, .tree-panel, textarea, input";
/**
 * A repeat must be within this many pixels, because a browser also counts quick taps on
 * neighbouring squares as a double.
 */
const SAME_PLACE = 20;

/**
 * A click that comes later than this is not a repeat. A browser goes on counting clicks for as long as they keep
 * coming, but a student may mean to make several backtracks in a row.
 */
const SAME_MOMENT_MS = 400;

let last = { x: 0, y: 0, timeStamp: 0 };

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function swallowRepeat(event: Event): void {
  if (!(event.target as Element).closest(REPEATS)) swallow(event);
}

/**
 * Ignores the second half of a double click if the first half took its button off the screen, as opening another view
 * or choosing from a menu does. It would otherwise select or press whatever now lies under the pointer.
 */
export function ignoreStrayClicks(): void {
  let first: { x: number; y: number; button: Element | null } | undefined;
  const onPress = (event: MouseEvent): void => {
    const { x, y, detail, target } = event;
    if (detail === 1) first = { x, y, button: (target as Element).closest("button") };
    // `checkVisibility` would say the same, but Safari lacks it before 17.4.
    if (detail !== 2 || !first?.button || first.button.getClientRects().length > 0) return;
    if (Math.hypot(x - first.x, y - first.y) < SAME_PLACE) swallow(event);
  };
  for (const type of ["mousedown", "click"] as const) addEventListener(type, onPress, true);
}

/** Spread these attributes on an element to ignore repeated presses inside it. */
export const ignoreRepeats = {
  onClickCapture(event: MouseEvent): void {
    const { x, y, timeStamp, detail } = event;
    const isNear = Math.hypot(x - last.x, y - last.y) < SAME_PLACE && timeStamp - last.timeStamp < SAME_MOMENT_MS;
    if (detail > 1 && isNear) swallowRepeat(event);
    else last = { x, y, timeStamp };
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    if (event.repeat && (event.key === "Enter" || event.key === " ")) swallowRepeat(event);
  },
};
