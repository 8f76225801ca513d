// What a student waits for after Run, in each language, against running the same file on their own computer.
import { click, enter, longestStall, painted, sleep } from "../page.js";
import { PROGRAMS } from "../programs.js";

/** A student takes longer than this to edit a program. The first Run does not wait, so it includes loading. */
const PAUSE_MS = 2000;
const RUNS = [
  { name: "first Run, with loading", n: 4, pause: 0 },
  { name: "Run after an edit", n: 5, pause: PAUSE_MS },
  { name: "Run of about 900,000 steps", n: 9, pause: PAUSE_MS },
];

/** From the click to the painted verdict. @param {string} source @param {number} pause */
export async function timeRun(source, pause) {
  let time = 0;
  const freeze = await longestStall(async () => {
    await enter("Your program", source);
    await sleep(pause);
    const [start, end] = [performance.now(), painted(() => document.querySelector("[data-verdict]"))];
    click("Run");
    time = (await end) - start;
  });
  return { time, freeze, printed: document.querySelector("[data-answer]")?.getAttribute("data-answer")?.trim() };
}

/** @param {import("../race.js").Context} context */
export async function measure({ openTab, callInPage, timeCommands }) {
  /** @type {import("../race.js").Row[]} */
  const rows = [];
  for (const [language, { source, file, commands }] of Object.entries(PROGRAMS)) {
    // The first start of a compiler reads it from the disk, which a user's second one would not.
    await timeCommands({ [file]: source(1) }, commands);
    await openTab("view=code");
    for (const { name, n, pause } of RUNS) {
      const { printed, ...taken } = /** @type {Awaited<ReturnType<typeof timeRun>>} */ (
        await callInPage("timeRun", source(n), pause)
      );
      const { time, output } = await timeCommands({ [file]: source(n) }, commands);
      if (printed !== output) throw new Error(`${language} printed ${printed}, not ${output}`);
      const baseline = { name: commands[0]?.[0] ?? "", time };
      rows.push({ measure: `${language}, ${name}`, through: "page", ...taken, baseline });
    }
  }
  return rows;
}
