// A double click or a held key acts once. Otherwise it would also act on whatever the first press brings up.

/** What is meant to be pressed in quick succession, or typed in. */
const REPEATS = ".transport, .tree-panel, textarea, input";
/** In pixels. A browser also counts two quick taps on neighbouring squares as a double. */
const SAME_PLACE = 20;

/** A browser goes on counting clicks for as long as they keep coming, but several backtracks in a row are meant. */
const SAME_MOMENT_MS = 400;

let last = { x: 0, y: 0, timeStamp: 0 };

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function swallowRepeat(event: Event): void {
  if (!(event.target as Element).closest(REPEATS)) swallow(event);
}

/** The attributes of an element within which this holds. */
export const once = {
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
