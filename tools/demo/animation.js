// Records the GIF that opens a README: the search for the first solution of 4 queens, with the page's motion.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { root } from "../shell.js";
import { openPage, pictureFile, WINDOW } from "./page.js";

const { GifWriter } = /** @type {typeof import("../../www/features/handouts/slides/gif.ts")} */ (
  (
    await runnerImport(join(root, "www/features/handouts/slides/gif.ts"), {
      environments: { inline: { resolve: { noExternal: true, mainFields: ["module"] } } },
    })
  ).module
);

const SCALE = 0.75;
/** Up to the first solution of 4 queens. */
const STEPS = 31;
const FRAME_MS = 60;

/** Runs in the page. Takes a step, holds its motion at the start, and returns how long that motion lasts. */
async function stepAndHold() {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  await new Promise(requestAnimationFrame);
  const motions = document.getAnimations();
  for (const motion of motions) motion.pause();
  return Math.max(0, ...motions.map(({ effect }) => Number(effect?.getComputedTiming().endTime)));
}

/** Runs in the page. @param {number} time */
function showMotionAt(time) {
  for (const motion of document.getAnimations()) {
    if (time < Number(motion.effect?.getComputedTiming().endTime)) motion.currentTime = time;
    else motion.finish();
  }
}

/** Runs in the page, whose browser decodes the image. @param {string} png in base64 */
async function pixelsOf(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(image.width, image.height).getContext("2d")
  );
  pen.drawImage(image, 0, 0);
  return new Uint8Array(pen.getImageData(0, 0, image.width, image.height).data);
}

/** @param {import("@playwright/test").Browser} browser @param {string} locale */
export async function recordAnimation(browser, locale) {
  const page = await openPage(browser, `locale=${locale}`, { deviceScaleFactor: SCALE });
  await page.locator(".tree .node").waitFor();
  const gif = new GifWriter(WINDOW.width * SCALE, WINDOW.height * SCALE);
  /** @param {number} time into the step's motion @param {number} seconds for which the frame stays */
  const addFrame = async (time, seconds) => {
    await page.evaluate(showMotionAt, time);
    const pixels = await page.evaluate(pixelsOf, (await page.screenshot()).toString("base64"));
    gif.add(new Uint8ClampedArray(pixels), seconds);
  };
  await addFrame(Infinity, 3);
  for (let step = 1; step <= STEPS; step++) {
    const duration = await page.evaluate(stepAndHold);
    for (let time = FRAME_MS; time < duration; time += FRAME_MS) await addFrame(time, FRAME_MS / 1000);
    const hasMoreToRead = await page.locator(".mark-note, .failed-line, .queen.undo").count();
    await addFrame(Infinity, step === STEPS ? 4 : hasMoreToRead ? 2 : 0.7);
  }
  writeFileSync(pictureFile(`search-${locale}.gif`), gif.finish());
  await page.close();
}
