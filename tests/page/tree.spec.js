import { button, expect, jump, MOTION, open, position, press, settled, test, visit } from "./page.js";

const node = (page, name) => page.getByRole("treeitem", { name });
const places = (page) =>
  page
    .locator(".node")
    .evaluateAll((nodes) =>
      nodes.map((node) => node.getAttribute("transform") + node.closest(".camera").getAttribute("transform")),
    );

test("no node of a small tree ever moves", async ({ page }) => {
  await page.emulateMedia(MOTION);
  await open(page, "step=30");
  await expect(page.locator(".node")).toHaveCount(27);
  const before = await places(page);
  await press(page, "End");
  await expect(page.locator(".node")).toHaveCount(61);
  await settled(page);
  expect((await places(page)).slice(0, 27)).toEqual(before);
});

test("a node shows its board and leads to its step, by pointer and by keyboard", async ({ page }) => {
  await open(page, "step=78");
  await node(page, "(2, 1) placed at step 12").hover();
  await expect(page.locator(".node-preview .queen")).toHaveAttribute("d", /^(M[^M]+){3}$/);
  await node(page, "(2, 1) placed at step 12").click();
  await expect(position(page)).toHaveText("Step 12 of 78");
  await page.mouse.move(0, 0);
  await page.getByRole("tree").focus();
  await press(page, "ArrowLeft");
  await expect(page.locator(".node-preview")).toContainText("(1, 3) placed at step 10");
  await press(page, "Enter");
  await expect(position(page)).toHaveText("Step 10 of 78");
});

test("the whole live path of a folded tree is in view", async ({ page }) => {
  for (const [link, nodes] of [
    ["n=8&step=50&method=mrv", 6],
    ["n=12&step=400000", 10],
    ["n=12&step=99&method=mrv", 8],
  ]) {
    await visit(page, link);
    await expect(page.locator(".node.live")).toHaveCount(nodes);
    for (const node of await page.locator(".node.live").all()) await expect(node, link).toBeInViewport({ ratio: 0.9 });
  }
});

test("the tree pans and zooms, and then follows again", async ({ page }) => {
  await page.emulateMedia(MOTION);
  await open(page, "n=8&step=9000");
  const camera = page.locator(".camera");
  const followed = await camera.getAttribute("transform");
  await page.mouse.move(1200, 300);
  await page.mouse.down();
  await page.mouse.move(1150, 280);
  await page.mouse.up();
  await settled(page);
  const [x, y] = followed.match(/[-\d.]+/g).map(Number);
  const [pannedX, pannedY] = (await camera.getAttribute("transform")).match(/[-\d.]+/g).map(Number);
  expect([Math.round(pannedX - x), Math.round(pannedY - y)]).toEqual([-50, -20]);
  await page.mouse.wheel(0, -500);
  await expect(camera).toHaveAttribute("transform", /scale\(2\)/);
  await button(page, "Follow").click();
  await expect(camera).toHaveAttribute("transform", followed);
});

test("a dragged timeline draws the tree in outline, and in full once it rests", async ({ page }) => {
  await page.clock.install();
  await open(page, "n=8");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("slider").fill("8000");
  await page.getByRole("slider").fill("9000");
  await expect(page.locator(".node.live .label")).toHaveText(["", "4", "0", "3", "5", "7", "2", "6"]);
  await expect(page.getByRole("treeitem")).toHaveCount(0);
  await page.clock.runFor(200);
  await expect(node(page, "(7, 6) rejected at step 9,000")).toBeVisible();
});

/** The parts that reach outside the box of their nearest `frame`. */
const outside = (parts, frame) =>
  parts.evaluateAll(
    (all, frame) =>
      all.flatMap((part) => {
        const own = part.getBoundingClientRect();
        const box = (part.closest(frame) ?? part.parentNode.querySelector(frame)).getBoundingClientRect();
        return own.left < box.left - 0.5 || own.right > box.right + 0.5 ? [part.textContent] : [];
      }),
    frame,
  );

test("the children of a subtree that is opened are in view", async ({ page }) => {
  for (const count of ["8.3K", "9.9K"]) {
    await visit(page, "n=12&step=50000");
    await page.locator(".badge").filter({ hasText: count }).locator("text").click();
    await settled(page);
    const level = page.locator(".node[aria-level='5']");
    expect(await level.count()).toBeGreaterThan(12);
    const children = page.locator(`.node[aria-level='5']:nth-child(-n + 12 of [aria-level='5'])`);
    expect(await outside(children, ".tree")).toEqual([]);
  }
});

test("a node's number fits inside it", async ({ page }) => {
  for (const link of ["n=8&method=permutation&labels=position&step=5000", "n=14&labels=tested&step=300000000"]) {
    await visit(page, link);
    expect(await page.locator(".node .label").count()).toBeGreaterThan(10);
    expect(await outside(page.locator(".node .label"), ".body"), link).toEqual([]);
  }
});

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
  [390, 844],
]) {
  test(`at ${width} px the tree's caption lies clear of the tree and of all else`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [link, words] of [
      ["n=12&step=50000&mode=present", "A box counts"],
      ["n=7&method=bitmask&step=300", "A box counts"],
      ["n=8&step=400&pruning=0", "A box counts"],
      ["n=8&step=9000&unfold=1", "Too large"],
      ["n=9&step=9000&labels=position", "Unpruned positions"],
      ["n=5&stop=first&step=12&ghosts=1", "Pruned subtrees"],
    ]) {
      await visit(page, link);
      const caption = page.locator(".tree-caveat");
      await expect(caption).toContainText(words);
      const overlaps = await caption.evaluate((caption) => {
        const words = new Range();
        words.selectNodeContents(caption);
        const own = words.getBoundingClientRect();
        return [...document.querySelectorAll(".tree-view, .ruled-out span, .tabs, .heading, [role=status]")]
          .filter((other) => {
            const { left, right, top, bottom } = other.getBoundingClientRect();
            return left < own.right && right > own.left && top < own.bottom && bottom > own.top;
          })
          .map((other) => other.className || other.textContent);
      });
      expect(overlaps, link).toEqual([]);
    }
  });
}

test("the board keeps its size when the tree first folds", async ({ page }) => {
  await open(page, "n=8");
  await expect(page.locator(".tree-caveat")).toBeEmpty();
  const before = await page.locator(".stage .board").boundingBox();
  await jump(page, "Next solution");
  await expect(page.locator(".tree-caveat")).toContainText("A box counts");
  await settled(page);
  expect(await page.locator(".stage .board").boundingBox()).toEqual(before);
});
