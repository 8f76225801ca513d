import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import readQr from "jsqr";
import { violations } from "./axe.js";
import { button, expect, finished, PAGE, position, press, settled, test } from "./page.js";
import { choose, openShare } from "./share-support.js";

const field = (page, name) => page.getByRole("textbox", { name });

test("the link is copied, with a warning under file://", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openShare(page, "n=5&step=7");
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${PAGE}#n=5&step=7`);
  await expect(page.getByText("no use to another person")).toBeVisible();
  await expect(button(page, "Offline file")).toHaveCount(0);
});

test("with no clipboard the link is selected", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openShare(page, "n=5");
  await button(page, "Copy link").click();
  await expect(page.getByText("no clipboard")).toBeVisible();
  await expect(field(page, "link")).toBeFocused();
  const selected = await field(page, "link").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(selected).toBe(`${PAGE}#n=5`);
});

test("the QR code is the link, large and dark on light", async ({ page }) => {
  await openShare(page, "theme=dark&step=44");
  await button(page, "QR code").click();
  const code = page.locator(".qr");
  await expect(code).toBeVisible();
  await settled(page);
  expect((await code.boundingBox()).height).toBeGreaterThan(560);
  await expect(code.locator("path")).toHaveCSS("fill", "rgb(0, 0, 0)");
  await expect(code.locator("rect")).toHaveCSS("fill", "rgb(255, 255, 255)");
  const picture = await code.evaluate((svg) => {
    const side = 3 * svg.viewBox.baseVal.width;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = "black";
    pen.scale(3, 3);
    pen.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    const { x, y, width, height } = svg.querySelector("path").getBBox();
    const margins = [x, y, side / 3 - x - width, side / 3 - y - height];
    return { side, margins, pixels: pen.getImageData(0, 0, side, side).data };
  });
  expect(readQr(picture.pixels, picture.side, picture.side)?.data).toBe(`${PAGE}#theme=dark&step=44`);
  expect(picture.margins).toEqual([4, 4, 4, 4]);
  await press(page, "Escape");
  await expect(code).toHaveCount(0);
  await expect(button(page, "Share")).toBeFocused();
});

test("a hosted page saves itself without a request, and the copy works from file://", async ({
  page,
  context,
}, info) => {
  const html = await readFile(new URL(PAGE));
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const hosted = await context.newPage();
  try {
    await hosted.goto(`http://127.0.0.1:${server.address().port}/course/#n=6&theme=dark&step=9`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
  await button(hosted, "Share").click();
  await expect(hosted.getByText("file on your computer")).toHaveCount(0);
  const [download] = await Promise.all([hosted.waitForEvent("download"), button(hosted, "Offline file").click()]);
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);

  const parsed = (markup) =>
    page.evaluate((markup) => {
      const { compatMode, documentElement } = new DOMParser().parseFromString(markup, "text/html");
      return compatMode + documentElement.outerHTML;
    }, markup);
  expect((await parsed(await readFile(path, "utf8"))) === (await parsed(html.toString()))).toBe(true);
  await page.goto(`file://${path}`);
  await button(page, "Step").click();
  await expect(position(page)).toContainText("1 of 78");
  await page.goto(`file://${path}#view=code&lang=java&example=subsets`);
  await button(page, "Run").click();
  await expect(page.locator("[data-verdict=right]")).toBeVisible();
});

for (const [theme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`Share and its dialogs pass axe and stay on a ${theme} screen of ${width} pixels`, async ({ page }) => {
    const check = async (selector) => {
      await finished(page);
      const box = await page.locator(selector).boundingBox();
      expect(box.x >= 0 && box.x + box.width <= width).toBe(true);
      expect(await violations(page, selector)).toEqual([]);
    };
    await page.setViewportSize({ width, height: 720 });
    await openShare(page, `n=8&theme=${theme}`);
    await check(".menu-panel");
    await choose(page, "Tree", "SVG");
    await check(".menu-panel");
    for (const name of ["QR code", "Embed"]) {
      await button(page, name).click();
      await check("dialog[open]");
      await button(page, "Close").click();
      await button(page, "Share").click();
    }
  });
}
