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

test("a link too long for a QR code gets a message", async ({ page }) => {
  const blocked = Array.from({ length: 700 }, (_, index) => `${index >> 5}.${index % 32}`);
  await openShare(page, `n=32&blocked=${blocked}`);
  await button(page, "QR code").click();
  await expect(page.getByRole("dialog")).toContainText(/has 3,\d{3} characters, too many/);
});

test("the snippet holds the state, the panels and a loop that makes sense", async ({ page }) => {
  await openShare(page, "base=1&step=5");
  await button(page, "Embed").click();
  for (const index of [2, 3, 4]) await page.getByRole("dialog").getByRole("checkbox").nth(index).click();
  for (const bad of ["9-4", "4-4", "4-79", "four", "4"]) {
    await field(page, "Loop").fill(bad);
    await expect(page.getByRole("dialog")).toContainText("such as 4-9, up to 78.");
    await expect(field(page, "HTML")).toHaveCount(0);
  }
  for (const good of ["4~9", "４～９", "4——9", "4到9", "4 至 9"]) {
    await field(page, "Loop").fill(good);
    await expect(field(page, "HTML")).toHaveValue(/loop=4-9&/);
  }
  await field(page, "Loop").fill(" 4 – 78");
  await expect(field(page, "HTML")).toHaveValue(/loop/);
  const frame = await field(page, "HTML").evaluate((box) => {
    const { src, title } = new DOMParser().parseFromString(box.value, "text/html").querySelector("iframe");
    return { src, title };
  });
  expect(frame.src).toBe(`${PAGE}#base=1&mode=embed&panels=stack,tree&loop=4-78&step=5`);
  expect(frame.title).toContain("4 queens");
});

const snippetOf = (page) =>
  field(page, "HTML").evaluate((box) => {
    const { src, width, height } = new DOMParser().parseFromString(box.value, "text/html").querySelector("iframe");
    return `${new URL(src).hash} ${width}×${height}`;
  });

test("a snippet offers only what its view can do", async ({ page }) => {
  for (const [link, snippet, boxes, loops] of [
    ["tour=4&vote=1&mode=present&bar=1&loop=4-9&step=25", "#mode=embed&loop=4-9 960×640", 5, 1],
    ["view=compare&part=bars&loop=400-900", "#view=compare&mode=embed&part=bars 960×480", 0, 0],
    [
      "mistake=no-undo&view=practise&activity=bug",
      "#mistake=no-undo&view=practise&activity=bug&mode=embed 960×720",
      0,
      1,
    ],
  ]) {
    await openShare(page, link);
    await button(page, "Embed").click();
    expect(await snippetOf(page)).toBe(snippet);
    await expect(page.getByRole("dialog").getByRole("checkbox")).toHaveCount(boxes);
    await expect(field(page, "Loop")).toHaveCount(loops);
  }
});

/** A tab whose every request is answered here, so that no name is looked up and no socket opened. */
async function hostedAt(context, address) {
  const tab = await context.newPage();
  const body = await readFile(new URL(PAGE));
  await tab.route("**/*", (route) => route.fulfill({ body, contentType: "text/html" }));
  await tab.goto(address);
  return tab;
}

test("the manual's snippet is the one that Share writes", async ({ context }) => {
  const tab = await hostedAt(context, "https://school.example/queenstep/#panels=stack,tree&loop=4-9");
  await button(tab, "Share").click();
  await button(tab, "Embed").click();
  const manual = await readFile(new URL("../../docs/links.md", import.meta.url), "utf8");
  await expect(field(tab, "HTML")).toHaveValue(manual.match(/<iframe .*<\/iframe>/s)[0].replace(/\s+/g, " "));
});

for (const [host, count] of [
  ["localhost:4173", 1],
  ["school.example", 0],
]) {
  test(`every link from ${host} has ${count ? "a" : "no"} warning`, async ({ context }) => {
    const tab = await hostedAt(context, `http://${host}/#view=practise&activity=homework&teacher=1`);
    const check = async (selector) => {
      await expect(tab.locator(selector)).toBeVisible();
      await expect(tab.locator(selector).getByText("no use to another person")).toHaveCount(count);
    };
    await check(".teacher");
    for (const name of ["QR code", "Embed"]) {
      await button(tab, "Share").click();
      await check(".menu-panel");
      await button(tab, name).click();
      await check("dialog[open]");
      await button(tab, "Close").click();
    }
  });
}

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
});

for (const [theme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`Share and More pass axe and stay on a ${theme} screen of ${width} pixels`, async ({ page }) => {
    const check = async (selector) => {
      await finished(page);
      const box = await page.locator(selector).boundingBox();
      expect(box.x >= 0 && box.x + box.width <= width).toBe(true);
      expect(await violations(page, selector)).toEqual([]);
    };
    await page.setViewportSize({ width, height: 720 });
    await openShare(page, `n=8&theme=${theme}`);
    await check(".menu-panel");
    await button(page, "More").click();
    await choose(page, "Tree", "SVG");
    await check(".menu-panel");
    await button(page, "Share").click();
    for (const name of ["QR code", "Embed"]) {
      await button(page, name).click();
      await check("dialog[open]");
      await button(page, "Close").click();
      await button(page, "Share").click();
    }
  });
}
