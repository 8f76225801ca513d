// An exported SVG must look the same in programs that know only SVG 1.1, and not all of that.
import { execFileSync } from "node:child_process";
import { skipWithout } from "../../tools/install.js";
import { expect, MOTION, open, test } from "./page.js";
import { openExports, printSheet, save } from "./share-support.js";

// These tests run with motion on, to check that no animation or transition affects an exported file.
test.use(MOTION);

/** What LibreOffice and CairoSVG both draw as a browser does, or can safely ignore. */
const PORTABLE = new Set(
  `svg title g rect circle path text tspan defs use
  xmlns xmlns:xlink xlink:href id class role aria-label aria-hidden viewBox transform x y width height r rx d pathLength opacity
  fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap stroke-linejoin
  font-family font-size font-weight text-anchor`.split(/\s+/),
);
const noCairo = skipWithout("cairosvg", "cairosvg");

async function exported(page, link, group) {
  await openExports(page, link);
  return (await save(page, group, "SVG")).text;
}

const view = (page, svg) => page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);

/** How dark CairoSVG draws a file, in black pixels. */
function inkOf(page, svg) {
  const png = execFileSync("cairosvg", ["-", "-f", "png"], { input: svg }).toString("base64");
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data.reduce((sum, part) => sum + 255 - part, 0) / 765;
  }, png);
}

/** Runs in a blank page. The file is taken out again before it is painted, which is most of the cost of showing it. */
function partsOf(svg) {
  const file = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  document.body.append(file);
  const names = [file, ...file.querySelectorAll("*")].flatMap((part) => [part.tagName, ...part.getAttributeNames()]);
  const covered = [...file.querySelectorAll("text")].filter((text) => {
    const { fill, stroke } = getComputedStyle(text);
    return stroke !== "none" && stroke !== fill;
  });
  file.remove();
  return { names: [...new Set(names)], covered: covered.map((text) => text.outerHTML) };
}

test("every picture uses only what every renderer draws", async ({ page }) => {
  const files = [];
  for (const [link, group] of [
    ["n=6&given=0.1&blocked=3.3&method=scan&step=9", "Board"],
    ["problem=colouring&step=12", "Graph"],
    ["problem=hamiltonian&names=A,B,C,New%20York&step=10", "Graph"],
    ["problem=subset-sum&step=9", "Sums"],
    ["problem=permutations&step=9", "Slots"],
    ["labels=position&ghosts=1", "Tree"],
    ["labels=tested&boards=1", "Tree"],
    ["problem=colouring&boards=1&stop=first", "Tree"],
    ["problem=subset-sum&boards=1", "Tree"],
    ["problem=permutations&boards=1&labels=placed", "Tree"],
  ]) {
    files.push([`${group} of ${link}`, await exported(page, link, group)]);
  }
  await page.goto("about:blank");
  for (const [what, svg] of files) {
    expect(svg, what).not.toContain("url(");
    const { names, covered } = await page.evaluate(partsOf, svg);
    expect(
      names.filter((name) => !PORTABLE.has(name)),
      what,
    ).toEqual([]);
    expect(covered, what).toHaveLength(0);
  }
});

/** Runs in a page. Returns the file without the elements that match `selector`. */
function without([svg, selector]) {
  const file = new DOMParser().parseFromString(svg, "image/svg+xml");
  for (const part of file.querySelectorAll(selector)) part.remove();
  return new XMLSerializer().serializeToString(file);
}

// The letters of a text are drawn by the group that comes just before it.
for (const [what, link, group, part, least] of [
  ["the crosses on the board", "step=44", "Board", "path.attacked", 60],
  ["the numbers on edges", "labels=tested", "Tree", "g:has(+ text.note)", 200],
  ["the words on edges", "problem=subset-sum", "Tree", "g:has(+ text.caption)", 200],
  ["the line through a colour", "problem=colouring&step=12", "Graph", ".captions .hollow g:has(+ text) > path", 5],
]) {
  test(`CairoSVG draws ${what}`, async ({ page }) => {
    test.skip(!!noCairo, noCairo || "");
    const svg = await exported(page, link, group);
    const rest = await page.evaluate(without, [svg, part]);
    expect((await inkOf(page, svg)) - (await inkOf(page, rest))).toBeGreaterThan(least);
  });
}

test("labels and a lifted queen stand where they do on screen", async ({ page }) => {
  const places = () =>
    page.$$eval(".board text, .board .queen", (all) =>
      all.map((part) => {
        const point = part.getStartPositionOfChar?.(0) ?? new DOMPoint();
        const within = part.closest("[aria-hidden]").getScreenCTM().inverse().multiply(part.getScreenCTM());
        return point.y * within.d + within.f;
      }),
    );
  await open(page, "step=9");
  // A large board has smaller labels for its size than a file has.
  await page.addStyleTag({ content: ".board { --zoom: 1 }" });
  await expect(page.locator(".queen.undo")).toHaveCount(1);
  const onScreen = await places();
  await view(page, await exported(page, "step=9", "Board"));
  expect(await places()).toEqual(onScreen.map((y) => expect.closeTo(y, 0)));
});

for (const link of ["n=6&detail=moves", "n=5&boards=1&labels=tested&detail=moves"]) {
  test(`no part of the key of "${link}" cuts a node`, async ({ page }) => {
    await page.addInitScript(() => {
      window.print = () => {};
    });
    await openExports(page, link);
    await printSheet(page, "Answer key");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".tree-part").nth(1)).toBeVisible();
    const cut = await page.$$eval(".tree-part .node", (nodes) =>
      nodes.filter((node) => {
        const part = node.closest(".tree-part");
        const [box, frame, level] = [node, part, part.querySelector("text")].map((it) => it.getBoundingClientRect());
        return box.left < level.right || box.right > frame.right;
      }),
    );
    expect(cut).toHaveLength(0);
  });
}
