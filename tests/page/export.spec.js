import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, finished, MOTION, open, test } from "./page.js";
import { openExports, printSheet, save } from "./share-support.js";

// These tests run with motion on, to check that no animation or transition affects an exported file.
test.use(MOTION);

const SO_FAR = "Up to this step";

/** Opens an SVG file by itself, so that none of the page's styles apply to it. */
async function view(page, svg) {
  const file = test.info().outputPath("picture.svg");
  await writeFile(file, svg);
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator("parsererror")).toHaveCount(0);
}

const clipped = (page) =>
  page.$$eval(".node, text", (parts) =>
    parts.flatMap((part) => {
      const [box, frame] = [part.getBoundingClientRect(), part.ownerSVGElement];
      const { x, y, width, height } = frame.viewBox.baseVal;
      const from = new DOMPoint(x, y).matrixTransform(frame.getScreenCTM());
      const to = new DOMPoint(x + width, y + height).matrixTransform(frame.getScreenCTM());
      const inside = box.left >= from.x && box.top >= from.y && box.right <= to.x && box.bottom <= to.y;
      return inside || box.width === 0 ? [] : [part.outerHTML];
    }),
  );

test("a board is light and at rest, whatever the theme", async ({ page }) => {
  await openExports(page, "step=44&theme=light");
  const light = await save(page, "Board", "SVG");
  await openExports(page, "step=44&theme=dark");
  const dark = await save(page, "Board", "SVG");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(dark.name).toBe("queens-4-step-44-board.svg");
  expect(dark.text).toBe(light.text);
  expect(dark.text).not.toMatch(/var\(|rgba|light-dark| opacity="0"/);
  await view(page, dark.text);
  await expect(page.locator(".queen")).toHaveCount(3);
  await expect(page.locator(".light-squares")).toHaveCSS("fill", "rgb(243, 235, 217)");
  await expect(page.locator(".queen.reject")).toHaveCSS("fill", "rgb(201, 47, 32)");
  await expect(page.locator(".attack")).toHaveCSS("stroke-dasharray", "none");
  expect(await clipped(page)).toEqual([]);
});

for (const [link, scope, nodes, levels] of [
  ["", undefined, 61, "row 0,row 1,row 2,row 3"],
  ["method=permutation&base=1&labels=position", undefined, 33, "row 1,row 2,row 3,row 4"],
  ["by=column&chess=1&ghosts=1", undefined, 61, "file a,file b,file c,file d"],
  ["method=mrv&stop=first", undefined, 9, "level 1,level 2,level 3,level 4"],
  ["by=column&given=0.1", undefined, undefined, "column 0,column 1,column 2,column 3"],
  ["step=4", SO_FAR, 5, "row 0,row 1"],
  ["n=8&stop=first&boards=1&labels=position", undefined, 877],
  ["n=8&step=982", SO_FAR, 877],
  ["n=32&step=100", SO_FAR, 101],
]) {
  test(`the tree of "${link}" is all there`, async ({ page }) => {
    await openExports(page, link, scope);
    await view(page, (await save(page, "Tree", "SVG")).text);
    if (nodes) await expect(page.locator(".node")).toHaveCount(nodes);
    if (levels) await expect(page.locator(".level text")).toHaveText(levels.split(","));
    await expect(page.locator(".badge")).toHaveCount(0);
    expect((await page.locator(".node.live").count()) > 0).toBe(scope === SO_FAR);
    expect(await clipped(page)).toEqual([]);
  });
}

test("a picture's letters are shapes, which lie where the page's typeface puts its text", async ({ page }) => {
  await openExports(page, "problem=subset-sum&step=9");
  const { text } = await save(page, "Tree", "SVG");
  // The file is put in the page, which has the typeface.
  const offsets = await page.evaluate((svg) => {
    const host = document.body.appendChild(document.createElement("div"));
    host.attachShadow({ mode: "open" }).innerHTML = svg;
    const middleOf = (element) => {
      const { left, right } = element.getBoundingClientRect();
      return (left + right) / 2;
    };
    const texts = [...host.shadowRoot.querySelectorAll("text[fill-opacity='0']")];
    const offsets = texts.map((text) => Math.abs(middleOf(text) - middleOf(text.previousElementSibling)));
    host.remove();
    return offsets;
  }, text);
  expect(offsets).toHaveLength(text.match(/<text/g).length);
  expect(Math.max(...offsets)).toBeLessThan(2);
});

test("a picture leaves out what the page hides, and keeps a name that has no shapes as text", async ({ page }) => {
  await openExports(page, "problem=colouring&names=北京,Омск,C,D&step=2");
  await view(page, (await save(page, "Graph", "SVG")).text);
  await expect(page.locator(".captions .chip")).not.toHaveCount(0);
  await expect(page.locator(".captions .chip rect")).toHaveCount(0);
  await expect(page.locator("text:not([fill-opacity='0'])")).toHaveText(["北", "京", "Омск"]);
});

test("a PNG holds the picture and fits a phone's canvas", async ({ page }) => {
  await openExports(page, "n=8&stop=first&theme=dark");
  const tree = (await save(page, "Tree", "PNG")).bytes;
  const [width, height] = [tree.readUInt32BE(16), tree.readUInt32BE(20)];
  expect(width).toBeGreaterThan(4000);
  expect(width * height).toBeLessThanOrEqual(4096 ** 2);
  const board = (await save(page, "Board", "PNG")).bytes;
  const pixels = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return [1, image.width - 60].map((at) => [...canvas.getImageData(at, at, 1, 1).data].join());
    },
    [...board],
  );
  expect(pixels).toEqual(["255,255,255,255", "243,235,217,255"]);
});

test("solutions follow the book", async ({ page }) => {
  await openExports(page, "base=1");
  expect(JSON.parse((await save(page, "Solutions", "JSON")).text)).toEqual([
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ]);
  expect((await save(page, "Solutions", "Vectors")).text).toBe("2 4 1 3\n3 1 4 2\n");
  await openExports(page, "chess=1&stop=first");
  expect((await save(page, "Solutions", "Vectors")).text).toBe("n = 4\nb4 d3 a2 c1\n");
  expect((await save(page, "Solutions", "Grids")).text).toBe(".Q..\n...Q\nQ...\n..Q.\n");
});

test.describe("on paper", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.print = () => dispatchEvent(new Event("beforeprint"));
    }),
  );

  async function print(page, link, kind) {
    await page.emulateMedia({ media: "screen" });
    await openExports(page, link);
    await printSheet(page, kind);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#app")).toBeHidden();
    await expect(page.locator(".sheet")).toBeVisible();
    return page.locator(".sheet");
  }

  const pagesOf = async (page, format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);

  test("the ten-row key fits one page, and its worksheet two", async ({ page }) => {
    for (const [kind, pages] of [
      ["Answer key", 1],
      ["Worksheet", 2],
    ]) {
      await print(page, "stop=first&detail=summary", kind);
      for (const format of ["Letter", "A4"]) expect(await pagesOf(page, format)).toHaveLength(pages);
    }
  });

  for (const link of ["n=5&stop=first", "method=forward&detail=summary", "problem=subset-sum"]) {
    test(`each answer of the key of "${link}" fits its cell of the worksheet, in large letters`, async ({ page }) => {
      const key = await print(page, link, "Answer key");
      const answers = await key.locator("td").allTextContents();
      const sheet = await print(page, link, "Worksheet");
      await page.addStyleTag({ content: ".sheet { width: 182mm } .sheet td { font-size: 13pt }" });
      const heights = await sheet.locator("td").evaluateAll((cells, answers) => {
        const measure = () => cells.map((cell) => cell.offsetHeight);
        const empty = measure();
        for (const [index, answer] of answers.entries()) cells[index].textContent = answer;
        return { empty, filled: measure(), spilt: cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length };
      }, answers);
      expect(heights).toEqual({ empty: heights.empty, filled: heights.empty, spilt: 0 });
    });
  }

  test("a tree that runs down a page leaves the heading and the task together on the first", async ({ page }) => {
    // No cycle passes vertex 6, so the opening ends with a heading that has no solutions under it.
    await print(page, "problem=hamiltonian&edges=0.1,0.2,1.2,1.3,2.3,3.4,2.4,4.5,5.6&detail=summary", "Answer key");
    const [width, height] = (await page.locator(".tree-part").getAttribute("viewBox")).split(" ").slice(2);
    expect(Number(height)).toBeGreaterThan(Number(width));
    await page.addStyleTag({ content: ".sheet > :is(h2, table) { display: none }" });
    expect(await pagesOf(page, "Letter")).toHaveLength(2);
  });

  test("the longest ID stays within its homework sheet, so the browser shrinks no page", async ({ page }) => {
    await open(page, "view=practise&activity=homework&teacher=1&homework=v1.predict.short.row.482130");
    await page.getByLabel("IDs of the class").fill("W".repeat(64));
    await page.getByRole("button", { name: "Print sheets" }).click();
    await page.addStyleTag({ content: ".sheet { width: 182mm }" });
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".sheet h1")).toBeVisible();
    expect(await page.locator(".sheet h1").evaluate((heading) => heading.scrollWidth - heading.clientWidth)).toBe(0);
  });

  test("a key has the tree, the table and the solutions, in black", async ({ page }) => {
    const sheet = await print(page, "base=1&theme=dark", "Answer key");
    await expect(sheet.locator(".node")).toHaveCount(61);
    await expect(sheet.locator("tbody tr")).toHaveCount(78);
    await expect(sheet.locator("figure")).toHaveText(["[2, 4, 1, 3]", "[3, 1, 4, 2]"]);
    await expect(sheet.locator(".solved .body").first()).toHaveCSS("fill", "rgb(0, 0, 0)");
    await expect(sheet.locator(".root .body")).toHaveCSS("fill", "rgb(255, 255, 255)");
  });

  test("a sheet and its title outlast afterprint, until the user is back", async ({ page }) => {
    for (const kind of ["Worksheet", "Answer key"]) {
      const sheet = await print(page, "", kind);
      await page.evaluate(() => dispatchEvent(new Event("afterprint")));
      await expect(sheet).toBeVisible();
      await expect(page).toHaveTitle(`${kind}: 4 queens, three arrays, all solutions`);
      await page.emulateMedia({ media: "screen" });
      await expect(sheet).toBeHidden();
      await page.keyboard.press("Control");
      await expect(sheet).toHaveCount(0);
      await expect(page).toHaveTitle("Queenstep");
    }
  });

  test("the browser's own Print gets the current step at once, even before any export", async ({ page }) => {
    await open(page, "step=44");
    // The heading is read in the same task, because a browser prints as soon as `beforeprint` returns.
    const heading = await page.evaluate(() => {
      print();
      return document.querySelector(".pages-to-print h1")?.textContent;
    });
    expect(heading).toContain("step 44");
    await expect(page.locator(".sheet")).toContainText("Reject (2, 2).");
    await expect(page.locator(".sheet tbody tr")).toHaveCount(44);
  });

  test("Solutions prints whole rows, and says when they are not all", async ({ page }) => {
    await open(page, "view=solutions&n=8");
    await expect(page.locator(".shelf button").first()).toBeVisible();
    await expect(page.getByText("Only the boards near")).toHaveCSS("display", "none");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".shelf").first()).toHaveCSS("position", "static");
    await finished(page);
    expect(
      await page
        .locator(".gallery > div")
        .first()
        .evaluate((box) => box.scrollHeight - box.clientHeight),
    ).toBe(0);
  });

  test("another view prints light and without the header", async ({ page }) => {
    await open(page, "view=practise&theme=dark");
    await page.evaluate(() => print());
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#app")).toBeVisible();
    await expect(page.locator(".header")).toBeHidden();
    await expect(page.locator("body")).toHaveCSS("color", "rgb(28, 33, 48)");
  });
});
