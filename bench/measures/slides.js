// Making a GIF and a deck of slides: the time, the longest freeze and the memory that it takes.
import { click, openIndexed, sleep, timed, until } from "../page.js";

const SEARCH = "n=8&stop=first";
/** The shortest time that the dialog offers for a slide. */
const SLIDE_MS = 500;

/** @type {[format: "GIF" | "deck", slides: number, width?: number][]} */
const INPUTS = [
  ["GIF", 10, 960],
  ["GIF", 100, 960],
  ["GIF", 200, 960],
  ["GIF", 10, 1920],
  ["deck", 10],
  ["deck", 200],
];

/** Opens the dialog, and chooses the search's first steps. @param {string} format @param {number} slides @param {number} [width] */
export async function choose(format, slides, width) {
  await openIndexed(SEARCH);
  click("Share");
  await until(() => document.querySelector(".exports"));
  click(format === "GIF" ? "GIF" : "Deck (PDF)");
  await until(() => document.querySelector(".slides"));
  const last = /** @type {HTMLInputElement} */ (document.querySelectorAll(".slides [inputmode]")[1]);
  last.value = String(slides - 1);
  last.dispatchEvent(new Event("input", { bubbles: true }));
  if (width) for (const option of [String(width), "0.5 s"]) click(option);
  await sleep(200);
}

/** @type {Blob} */
let saved;

/** Presses Save GIF, and keeps the file instead of downloading it. */
export function saveGif() {
  HTMLAnchorElement.prototype.click = () => {};
  return timed(async () => {
    saved = await new Promise((resolve) => {
      URL.createObjectURL = (file) => {
        resolve(/** @type {Blob} */ (file));
        return "";
      };
      click("Save GIF");
    });
  });
}

/** Presses Print deck. The clock stops when the browser's print dialog would open. */
export function printDeck() {
  return timed(
    () =>
      new Promise((resolve) => {
        window.print = () => resolve(undefined);
        click("Print deck");
      }),
  );
}

/** Returns the number of slides that were made. @param {string} format */
export async function countSlides(format) {
  if (format !== "GIF") return document.querySelectorAll(".deck .slide .tree").length;
  const decoder = new ImageDecoder({ data: await saved.arrayBuffer(), type: "image/gif" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  return decoder.tracks.selectedTrack?.frameCount;
}

/** @param {import("../race.js").Context} context @returns {Promise<import("../race.js").Row[]>} */
export async function measure({ openTab, callInPage, watchMemory, memoryGrowth }) {
  /** @param {(typeof INPUTS)[number]} input @param {boolean} collectsGarbage */
  async function make([format, slides, width], collectsGarbage) {
    await openTab("");
    await callInPage("choose", format, slides, width);
    await watchMemory(collectsGarbage);
    const times = /** @type {{ time: number, freeze: number }} */ (
      await callInPage(format === "GIF" ? "saveGif" : "printDeck")
    );
    const growth = Math.round(await memoryGrowth());
    const made = await callInPage("countSlides", format);
    if (made !== slides) throw new Error(`the ${format} has ${made} slides, not ${slides}`);
    return { times, growth };
  }
  /** @type {import("../race.js").Row[]} */
  const rows = [];
  for (const input of INPUTS) {
    const [format, slides, width] = input;
    const { times, growth } = await make(input, false);
    const inUse = format === "GIF" ? `, ${(await make(input, true)).growth} MB without garbage` : "";
    rows.push({
      measure: `Make a ${format} of ${slides} slides of 8 queens${width ? `, ${width} pixels wide` : ""}`,
      through: "page",
      ...times,
      baseline: { name: "recording the screen at two steps a second", time: slides * SLIDE_MS },
      note: `${growth} MB more at its peak${inUse}`,
    });
  }
  return rows;
}
