// Driving the built page from inside it.

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @param {string} selector */
export const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";

/** @param {() => unknown} isReady */
export async function until(isReady) {
  while (!isReady()) await sleep(2);
}

/** Opens a link, starting from another problem so that nothing is left over. @param {string} link */
export async function open(link) {
  for (const hash of ["n=1", link]) {
    location.hash = hash;
    await sleep(100);
  }
}

/** Opens a search, and resolves to its last step once it is indexed. @param {string} link */
export async function openIndexed(link) {
  await open(link);
  await until(() => textOf(".position").includes(" of "));
  return Number(textOf(".position").split(" of ")[1]);
}

/** @param {string} key */
export function press(key, shiftKey = false) {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
}

/** Moves the timeline's thumb. @param {number} step */
export function drag(step) {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector(".slider input"));
  slider.valueAsNumber = step;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The same numbers from 0 to 1 on every run. */
export function seededRandom(seed = 1848) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** @param {number[]} values @param {number} part */
export const percentile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * part) - 1] ?? Number.NaN;

/** The longest that the main thread kept a timer waiting during `work`. @param {() => Promise<unknown>} work */
export async function longestStall(work) {
  let [last, longest] = [performance.now(), 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await work();
  tick();
  clearInterval(timer);
  return longest;
}
