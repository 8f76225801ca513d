// The built file, from file://, in each engine. Leaves a picture from each in test-results/browsers.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { poll } from "./drivers.js";

const PAGE = new URL("../../dist/index.html", import.meta.url).href;
const PICTURES = new URL("../../test-results/browsers/", import.meta.url);
mkdirSync(PICTURES, { recursive: true });

/** Adds up the solutions that workers send back. A count on the main thread adds nothing. */
function watchWorkers() {
  window.countedByWorkers = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (data.done) window.countedByWorkers += data.value.solutions ?? 0;
      });
    }
  };
  location.hash = "n=15&view=solutions";
}

/** Keeps the next saved file as a data URL, and off the disk. */
function catchFile() {
  URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window, { saved: reader.result });
    reader.readAsDataURL(file);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

export async function testPage(t, browser, name) {
  async function open(link) {
    await browser.goto("about:blank");
    await browser.goto(`${PAGE}#${link}`);
  }
  async function shows(read, pattern) {
    const text = async () => String(await browser.evaluate(read));
    assert.match(await poll(text, (found) => pattern.test(found)), pattern);
  }
  const position = () => document.querySelector(".position")?.textContent;

  await t.test("loads and steps", async () => {
    await open("");
    await shows(position, /^Step 0 of 78$/);
    await browser.press("ArrowRight");
    await shows(position, /^Step 1 of 78$/);
  });

  await t.test("seeks", async () => {
    await open("n=14&step=400000000");
    await shows(position, /^Step 400000000 of 405625546$/);
  });

  await t.test("opens a link", async () => {
    await open("step=43");
    await shows(position, /^Step 43 of 78$/);
    await shows(() => document.getAnimations().some(({ playState }) => playState === "running"), /false/);
    writeFileSync(new URL(`${name}.png`, PICTURES), await browser.screenshot());
  });

  await t.test("saves a dry run by hand, and takes it up again", async () => {
    const sentence = () => document.querySelector("[role=status]")?.textContent;
    await open("view=practise&activity=dry-run&tries=0.0,1.2");
    await shows(sentence, /^Place \(1, 2\)/);
    await browser.evaluate(() => document.querySelector(".controls .primary").click());
    await shows(sentence, /^Undo \(1, 2\)/);
    await open("view=practise&activity=dry-run");
    await shows(sentence, /^Undo \(1, 2\)/);
  });

  await t.test("makes a GIF", async () => {
    await open("loop=24-25");
    await shows(position, /^Step 24 of 78$/);
    await browser.evaluate(catchFile);
    await browser.evaluate(() => document.querySelector(".header .menu:nth-child(2) > button").click());
    await browser.evaluate(() => document.querySelector(".exports [aria-haspopup]").click());
    await browser.evaluate(() => document.querySelector("dialog .primary").click());
    await shows(() => window.saved?.slice(0, 30), /^data:image\/gif;base64,R0lGODlh/);
    const gif = Buffer.from((await browser.evaluate(() => window.saved)).split(",")[1], "base64");
    writeFileSync(new URL(`${name}.gif`, PICTURES), gif);
    // Two blank frames take under 5,000 bytes.
    assert.ok(gif.length > 25_000, `it has ${gif.length} bytes`);
  });

  await t.test("counts in a worker", async () => {
    await browser.evaluate(watchWorkers);
    await shows(() => document.querySelector("[role=status]")?.textContent, /^2,279,184 solutions/);
    assert.equal(await browser.evaluate(() => window.countedByWorkers), 2279184);
  });
}
