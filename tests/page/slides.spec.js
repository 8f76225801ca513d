import { readFile } from "node:fs/promises";
import { button, expect, load, MOTION, position, test, visit } from "./page.js";
import { choose, openExports } from "./share-support.js";

// These tests run with motion on, to check that no animation or transition affects an exported file.
test.use(MOTION);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  }),
);

async function openSlides(page, link, format, ...range) {
  await openExports(page, link);
  await choose(page, "Slides", format);
  for (const [index, step] of range.entries()) await page.getByLabel(["From step", "To step"][index]).fill(step);
}

async function saveGif(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save GIF").click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

async function printDeck(page) {
  await button(page, "Print deck").click();
  await page.locator(".deck").waitFor({ state: "attached" });
  await page.emulateMedia({ media: "print" });
  return page.locator(".deck .slide");
}

/** Runs in the page. Decodes a GIF, and gives each frame's commonest sentence colour, its duration and its theme. */
async function decode(bytes) {
  const decoder = new ImageDecoder({
    data: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt()),
    type: "image/gif",
  });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  let size;
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    size = [image.displayWidth, image.displayHeight];
    const pen = new OffscreenCanvas(...size).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, size[0], size[1] / 10);
    const inks = { none: 20, blue: 0, amber: 0, green: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at);
      const near = (...colour) => Math.hypot(red - colour[0], green - colour[1], blue - colour[2]) < 24;
      inks.blue += near(32, 95, 223);
      inks.amber += near(153, 85, 0);
      inks.green += near(17, 120, 63);
    }
    const [[ink]] = Object.entries(inks).sort((a, b) => b[1] - a[1]);
    frames.push(`${ink} ${image.duration / 1e6} ${pen.getImageData(1, 1, 1, 1).data[0] > 245 ? "light" : "dark"}`);
    image.close();
  }
  return { size, loops: repetitionCount === Infinity, frames };
}

test("the ten-row dry run is a looping GIF under 1 MB, with each row's sentence", async ({ page }) => {
  await openSlides(page, "detail=summary&stop=first&step=12&theme=dark", "GIF");
  const { name, bytes } = await saveGif(page);
  expect(name).toBe("queens-4-steps-0-31.gif");
  expect(bytes.length).toBeLessThan(1e6);
  const inks = "none blue blue amber blue blue amber blue blue blue".split(" ");
  expect(await page.evaluate(decode, bytes.toString("base64"))).toEqual({
    size: [960, 540],
    loops: true,
    frames: [...inks.map((ink) => `${ink} 2 light`), "green 4 light"],
  });
  await expect(position(page)).toHaveText("Row 5 of 10");
  await expect(page.locator(".slide")).toHaveCount(0);
});

test("a GIF takes the chosen size and time, on a phone too", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openSlides(page, "", "GIF", "9", "10");
  await choose(page, "Width in pixels", "1920");
  await choose(page, "Time for a slide", "0.5 s");
  const { size, frames } = await page.evaluate(decode, (await saveGif(page)).bytes.toString("base64"));
  expect([size, frames]).toEqual([
    [1920, 1080],
    ["amber 0.5 light", "blue 1 light"],
  ]);
});

/** Counts the pixels that differ between the last frames of two GIFs, in areas where the first has a flat colour. */
async function flatDifferences(gifs) {
  const [one, other] = await Promise.all(
    gifs.map(async (bytes) => {
      const decoder = new ImageDecoder({
        data: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt()),
        type: "image/gif",
      });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
      const pen = new OffscreenCanvas(960, 540).getContext("2d");
      pen.drawImage(image, 0, 0);
      image.close();
      return new Uint32Array(pen.getImageData(0, 0, 960, 540).data.buffer);
    }),
  );
  const around = [-961, -959, -4, 4, 959, 961, -3840, 3840];
  return one.filter((colour, at) => around.every((step) => one[at + step] === colour) && other[at] !== colour).length;
}

test("a frame keeps no trace of those before it", async ({ page }) => {
  await openSlides(page, "", "GIF", "78", "78");
  const alone = await saveGif(page);
  // This range is long enough. If `GifWriter` kept no colour exact, a longer one would leave no more traces.
  await page.getByLabel("From step").fill("66");
  const last = await saveGif(page);
  const gifs = [alone, last].map(({ bytes }) => bytes.toString("base64"));
  expect(await page.evaluate(flatDifferences, gifs)).toBeLessThan(50);
});

test("a range that waits for the index is the one that is saved", async ({ page }) => {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    window.held = [];
    window.release = () => held.map((post) => post());
    Worker.prototype.postMessage = function (...message) {
      held.push(() => send.apply(this, message));
    };
  });
  await load(page, "n=16");
  await button(page, "Share").click();
  await choose(page, "Slides", "GIF");
  await page.getByLabel("From step").fill("5000");
  await page.getByLabel("To step").fill("5002");
  await expect(page.getByRole("dialog")).toContainText(/has not reached|3 slides/);
  await page.evaluate("release()");
  await expect(page.getByRole("dialog")).toContainText("3 slides");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  expect(download.suggestedFilename()).toBe("queens-16-steps-5000-5002.gif");
});

test("a deck has one 16:9 page a step, whose text is text", async ({ page }) => {
  await openSlides(page, "", "Deck (PDF)", "23", "25");
  const slides = await printDeck(page);
  await expect(page.locator("#app")).toBeHidden();
  await expect(slides.locator(".sentence strong")).toHaveText(["Reject (1, 0).", "Reject (1, 1).", "Reject (1, 2)."]);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[.*?\]/g)).toEqual(Array(3).fill("/MediaBox [0 0 960 540]"));
  expect(pdf).toContain("/Title (4 queens, three arrays, all solutions, steps 23 to 25)");
  expect(pdf).toContain("/ToUnicode");
  for (const font of ["Inter", "JetBrainsMono"]) expect(pdf).toContain(`+${font}-`);
  expect(pdf).not.toContain("/Subtype /Image");
});

test("a slide's code has no ligatures", async ({ page }) => {
  await openSlides(page, "tab=code", "Deck (PDF)", "1", "1");
  const lines = (await printDeck(page)).locator(".listing > code");
  await expect(lines.first()).toHaveCSS("font-variant-ligatures", "none");
});

test("slides have the chosen detail and panels, and the page keeps its own", async ({ page }) => {
  await openSlides(page, "stop=first", "Deck (PDF)");
  await choose(page, "A slide for", "Summary");
  const panel = (name) => page.getByRole("checkbox", { name });
  await expect(panel("Search tree")).toBeChecked();
  await expect(panel("Code or dry run")).not.toBeChecked();
  for (const name of ["Calls", "Search tree", "Code or dry run"]) await panel(name).click();
  await choose(page, "“Code or dry run” shows", "Dry run");
  const slides = await printDeck(page);
  await expect(slides).toHaveCount(11);
  await expect(slides.first()).not.toContainText("Press");
  await expect(slides.last().locator("tbody tr")).toHaveCount(10);
  await expect(slides.locator(".tree, .stack")).toHaveCount(0);
  expect(new URL(page.url()).hash).toBe("#stop=first");
});

/** Lists the parts that reach outside their slide or their list, or under the footer. */
const strays = (slides) =>
  slides.flatMap((slide) =>
    [...slide.querySelectorAll(".sentence span, .drawing, .tree, .figures, [aria-current]:is(tr, code)")].flatMap(
      (part) => {
        const [box, frame] = [part, part.closest(".tabs") ?? slide].map((element) => element.getBoundingClientRect());
        const floor = Math.min(frame.bottom, slide.querySelector("footer").getBoundingClientRect().top);
        const isInside = box.top >= frame.top - 1 && box.bottom <= floor + 1 && box.right <= frame.right + 1;
        return isInside ? [] : [part.getAttribute("class")];
      },
    ),
  );

for (const [link, from] of [
  ["tab=code", 42],
  ["panels=stack,tree,state,counters,tabs", 42],
  ["tab=table&panels=tabs", 70],
  ["n=16&method=bitmask&lang=java&step=5000", 5000],
  ["problem=colouring&tab=table", 20],
  ["problem=subset-sum&tab=code", 8],
  ["problem=hamiltonian&tab=code", 10],
  ["problem=permutations&items=1,1,2&tab=code", 16],
]) {
  test(`slides of #${link} hold all that they show, with the running line`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await openSlides(page, link, "Deck (PDF)", String(from), String(from + 2));
    const slides = await printDeck(page);
    await expect(slides.filter({ has: page.locator("[aria-current]:is(tr, code)") })).toHaveCount(3);
    expect(await slides.evaluateAll(strays)).toEqual([]);
    await expect(slides.getByText(/Click/)).toHaveCount(0);
  });
}

/** Lists the labels and shapes that reach outside their tree, and gives the size of its labels in pixels. */
function legibility(tree) {
  const box = tree.getBoundingClientRect();
  const cut = [...tree.querySelectorAll(".node :is(text, .body, .cross, .fold)")].filter((part) => {
    const { left, right, top, bottom, width } = part.getBoundingClientRect();
    return width > 0 && (left < box.left || right > box.right || top < box.top || bottom > box.bottom);
  });
  const figure = tree.querySelector(".tree-figure");
  return { cut: cut.map((part) => part.outerHTML), size: figure.getAttribute("font-size") * figure.getScreenCTM().a };
}

test("a slide and the presented screen hold an exam's whole tree, with labels that can be read", async ({ page }) => {
  const link = "problem=subset-sum&items=5,10,12,13,15,18&target=30&labels=sums&step=64";
  async function expectWhole(tree) {
    await expect(tree.locator(".node")).toHaveCount(41);
    await expect.poll(async () => (await tree.evaluate(legibility)).cut).toEqual([]);
    expect((await tree.evaluate(legibility)).size).toBeGreaterThan(11);
  }
  await visit(page, `${link}&mode=present`);
  await expectWhole(page.locator(".tree"));
  await openSlides(page, link, "Deck (PDF)", "64", "64");
  await expectWhole((await printDeck(page)).locator(".tree"));
});

test("the tag of the last cross of 4 queens lies inside the presented tree", async ({ page }) => {
  await visit(page, "mode=present&step=77");
  await expect(page.locator(".node.live .tag")).toHaveText("3");
  await expect.poll(async () => (await page.locator(".tree").evaluate(legibility)).cut).toEqual([]);
});

test("a slide says how many levels of a very deep tree it folds, and cuts none", async ({ page }) => {
  await openSlides(page, "n=32&step=600", "Deck (PDF)", "600", "600");
  const tree = (await printDeck(page)).locator(".tree");
  await expect(tree).toContainText(/\d+ levels above are folded/);
  expect((await tree.evaluate(legibility)).cut).toEqual([]);
});

for (const [format, action] of [
  ["GIF", "Save GIF"],
  ["Deck (PDF)", "Print deck"],
]) {
  test(`a ${format} that is too long can be narrowed, shows progress, and can be cancelled`, async ({ page }) => {
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await openSlides(page, "n=8", format, "0", "17868");
    await expect(page.getByRole("dialog")).toContainText("the limit is 200 slides");
    await expect(button(page, action)).toHaveCount(0);
    await button(page, "Use steps 0 to 199").click();
    // Animation frames are held back once there is progress, so that the work cannot end before it is cancelled.
    await page.evaluate(() => {
      const request = requestAnimationFrame;
      window.held = [];
      window.requestAnimationFrame = (draw) =>
        document.querySelector("dialog progress")?.value > 0 ? held.push(draw) : request(draw);
    });
    await button(page, action).click();
    await expect(page.getByRole("progressbar")).not.toHaveJSProperty("value", 0);
    await page.keyboard.press("PageDown");
    await button(page, "Cancel").click();
    await page.evaluate(() => held.map(requestAnimationFrame));
    await expect(page.locator(".slide, .deck")).toHaveCount(0);
    await expect(button(page, action)).toBeVisible();
    expect(downloads).toEqual([]);
  });
}
