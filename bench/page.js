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

/** How long `work` takes, and the longest freeze meanwhile. @param {() => Promise<unknown>} work */
export async function timed(work) {
  const start = performance.now();
  const freeze = await longestStall(work);
  return { time: performance.now() - start, freeze };
}

/** Clicks the first button that has this text. @param {string} text */
export function click(text) {
  const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === text);
  if (!button) throw new Error(`there is no button "${text}"`);
  button.click();
}

/** Resolves to the time at which `isShown` has become true and that change has been painted. @param {() => unknown} isShown */
export function painted(isShown) {
  return new Promise((resolve) => {
    const changes = new MutationObserver(() => {
      if (!isShown()) return;
      changes.disconnect();
      // A message that is posted in a frame waits until the frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(0));
    });
    changes.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/** Replaces the text in one of My code's boxes. @param {string} name @param {string} text */
export async function enter(name, text) {
  const box = () => /** @type {HTMLElement | null} */ (document.querySelector(`[aria-label="${name}"]`));
  await until(box);
  box()?.focus();
  document.execCommand("selectAll");
  document.execCommand("insertText", false, text);
}
