import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { button, expect, MOTION, open, PAGE, position, press, reload, settled, test } from "./page.js";
import { openShare } from "./share-support.js";

/** A long course page with the embed at its top. */
async function openHost(page, link) {
  const host = `<!doctype html><title>Course</title><link rel="icon" href="data:,"><body style="height: 4000px">
    <iframe src="/queenstep#${link}" width="800" height="450"></iframe>`;
  const server = createServer((request, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.end(request.url === "/queenstep" ? readFileSync(new URL(PAGE)) : host);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  // A tab of its own, as the shared one allows no request at all.
  const tab = await page.context().newPage();
  await tab.goto(`http://127.0.0.1:${server.address().port}/`);
  server.close();
  return { tab, frame: tab.frameLocator("iframe") };
}

/** A scroll is animated, and would carry the frame away from under the next click. */
async function scrollToRest(tab, scroll) {
  await tab.evaluate(() => {
    window.scrollEnded = new Promise((resolve) => addEventListener("scrollend", () => resolve(), { once: true }));
  });
  await scroll();
  await tab.evaluate("scrollEnded");
}

test("an embed shows the chosen panels, and leaves the host its keys, scroll and history", async ({ page }) => {
  await page.clock.install();
  const { tab, frame } = await openHost(page, "mode=embed&panels=tree&step=40");
  await expect(frame.getByRole("tree")).toBeInViewport({ ratio: 1 });
  await expect(frame.locator("nav, .stack, .tabs, .picture, .counters")).toHaveCount(0);
  const history = await tab.evaluate("history.length");

  await scrollToRest(tab, () => press(tab, "PageDown"));
  await expect.poll(() => tab.evaluate("scrollY")).toBeGreaterThan(500);
  await expect(position(frame)).toHaveText("Step 40 of 78");

  await button(frame, "Step").click();
  await press(tab, "ArrowRight");
  await expect(position(frame)).toHaveText("Step 42 of 78");
  await settled(tab.frames()[1]);
  await frame.getByRole("tree").hover();
  const scrolled = await tab.evaluate("scrollY");
  await tab.mouse.wheel(0, 200);
  await expect.poll(() => tab.evaluate("scrollY")).toBeGreaterThan(scrolled);
  await expect(button(frame, "Follow")).toBeHidden();
  // Any write to the address would be due by now.
  await page.clock.runFor(1000);
  expect(await tab.evaluate("[history.length, frames[0].location.hash]")).toEqual([
    history,
    "#mode=embed&panels=tree&step=40",
  ]);
});

test("an embed plays its range of steps over and over", async ({ page }) => {
  await page.emulateMedia(MOTION);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(`${PAGE}#mode=embed&loop=4-7&speed=1`);
  await position(page).waitFor();
  // Looks midway between steps, where a frame more or less changes nothing.
  await page.clock.runFor(500);
  const seen = [];
  for (let second = 0; second < 9; second++) {
    await page.clock.runFor(1000);
    seen.push(await position(page).locator("b").textContent());
  }
  expect("4567456745674567").toContain(seen.join(""));
});

test("presenting is full screen, with larger text and the teacher's panels, and survives F5", async ({ page }) => {
  const size = () =>
    page.locator(".sentence").evaluate((sentence) => Number.parseFloat(getComputedStyle(sentence).fontSize));
  await open(page, "step=5");
  const before = await size();
  await button(page, "More").click();
  await button(page, "Present full screen").click();
  await expect.poll(() => page.evaluate("document.fullscreenElement !== null")).toBe(true);
  await expect.poll(size).toBeGreaterThan(before * 1.1);
  await button(page, "Presenting").click();
  await page.getByLabel("Calls", { exact: true }).and(page.getByRole("checkbox")).click();
  await press(page, "PageDown");
  await press(page, "F5");
  await reload(page);
  await expect(position(page)).toHaveText("Step 6 of 78");
  await expect(page.locator(".stack")).toHaveCount(0);
  await button(page, "Presenting").click();
  await button(page, "Stop presenting").click();
  await expect(page).toHaveURL(`${PAGE}#step=6`);
});

/** Opens a link in the page as it is, and lists what a frame of this size would hide. */
async function hiddenIn(page, link, [width, height], parts) {
  await page.setViewportSize({ width, height });
  await page.evaluate((link) => {
    location.hash = link;
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
  }, link);
  await settled(page);
  return page.locator(parts).evaluateAll((all) => {
    const floor = document.querySelector(".controls").getBoundingClientRect().top;
    const hidden = all.filter((part) => {
      const { top, bottom, right } = part.getBoundingClientRect();
      const box = part.closest(".listing")?.getBoundingClientRect() ?? { top: 0, bottom: floor };
      return top < box.top - 1 || bottom > Math.min(box.bottom, floor) + 1 || right > innerWidth;
    });
    return hidden.map((part) => part.getAttribute("class"));
  });
}

/** Runs in the page, so that no frame is painted between clicks. */
async function everySnippet(dialog) {
  const boxes = dialog.querySelectorAll("[type=checkbox]");
  const snippets = [];
  // In a Gray code, one click leads to the next subset.
  for (let subset = 1; subset <= 2 ** boxes.length; subset++) {
    snippets.push(dialog.querySelector("textarea").value);
    boxes[Math.min(Math.log2(subset & -subset), boxes.length - 1)].click();
    await new Promise(queueMicrotask);
  }
  return snippets;
}

test("every choice of panels fits the frame of its snippet", async ({ page }) => {
  test.slow();
  await openShare(page, "step=21");
  await button(page, "Embed").click();
  const frames = (await page.getByRole("dialog").evaluate(everySnippet)).map((snippet) => {
    const [, link, width, height] = snippet.match(/#(.*?)".* width="(\d+)" height="(\d+)"/);
    return [link.replaceAll("&amp;", "&"), [Number(width), Number(height)]];
  });
  // Frames of one size go together, as a resize is costly.
  frames.sort(([, one], [, other]) => String(one).localeCompare(String(other)));
  expect(new Set(frames.map(([link]) => link)).size).toBe(32);
  expect(new Set(frames.map(([, size]) => String(size))).size).toBe(4);
  for (const [link, size] of frames) {
    const parts = ".sentence, .board, .stack, .tree, .figures > *, .tabs, .running";
    expect(await hiddenIn(page, link, size, parts), link).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollHeight"), link).toBe(size[1]);
  }
});

test("a frame that its host narrows still shows the picture and the running line", async ({ page }) => {
  await open(page);
  for (const width of [700, 600, 358]) {
    for (const link of [
      "panels=tabs&step=21",
      "n=8&lang=java&panels=stack,tabs&step=2",
      "problem=colouring&panels=tabs",
    ]) {
      expect(await hiddenIn(page, `mode=embed&${link}`, [width, 540], ".stage, .running"), `${width} ${link}`).toEqual(
        [],
      );
      await expect(page.locator(".running").first()).toBeInViewport();
    }
  }
});

for (const [device, hasTouch, advice] of [
  ["a phone", true, ""],
  ["a computer", false, " Try the browser's own Full Screen command."],
]) {
  test.describe(device, () => {
    test.use({ hasTouch, isMobile: hasTouch });

    test("with no full screen gets only advice that it can follow", async ({ page }) => {
      await page.addInitScript(() => delete Element.prototype.requestFullscreen);
      await open(page);
      await button(page, "More").click();
      await button(page, "Present full screen").click();
      await expect(page.getByRole("alert")).toHaveText(`This browser or frame does not allow full screen.${advice}`);
    });
  });
}
