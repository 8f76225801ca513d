import init, { Search } from "../../dist/queenstep.js";
import { afterEachPress, button, EVERY_PANEL, expect, open, position, press, test, visit } from "./page.js";

test.beforeAll(() => init());

/** Runs in the page. Returns what each panel shows, as read from its elements. */
function panels() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((element) => element.textContent.trim());
  const squareOf = (queen) =>
    queen.parentNode.getAttribute("transform").match(/\d+/g).slice(0, 2).map(Number).reverse();
  const cellsOf = (row, look) => [...row.querySelectorAll(look)].map((cell) => Number(cell.textContent));
  return {
    position: texts(".position")[0],
    sentence: texts("[role=status]")[0],
    queens: all(".board .queen:not(.reject, .undo)").map(squareOf),
    spot: all(".board .queen:is(.place, .reject, .undo)").map(squareOf)[0],
    attacks: all(".board .attack").length,
    crossed: [
      ...all(".board .attacked")[0]
        .getAttribute("d")
        .matchAll(/M(\d+) (\d+)/g),
    ].map(([, col, row]) => [+row, +col]),
    stack: texts(".call:not(.returned)"),
    arrays: all(".cells").map((row) => cellsOf(row, ".set, .clash")),
    marked: all(".cells").flatMap((row) => cellsOf(row, ".marked")),
    counters: texts(".counters strong").map(Number),
    nodes: [all(".node.place").length, all(".node.reject").length, all(".node.solved").length],
    livePath: texts(".node.place.live").map(Number),
    running: texts(".listing .running").join(" "),
    marks: all(".marks i:not(.ahead)").length,
  };
}

const shown = (page) => expect.poll(() => page.evaluate(panels));

for (const [n, steps] of [
  [4, 78],
  [5, 283],
]) {
  test(`every panel agrees with the engine at every step of n=${n}`, async ({ page }) => {
    await open(page, `n=${n}&unfold=1&${EVERY_PANEL}`);
    const seen = await afterEachPress(page, "ArrowRight", steps - 1, panels);
    const search = new Search({ n });
    for (const event of search) {
      // tests/screens/story.test.js checks the last step, which shows the solutions in place of the board.
      if (event.step === steps) break;
      const { queens, counts } = search.frame();
      const { kind, row, col, attackers = [] } = event;
      const indices = ([r, c]) => [c, r + c, r - c + n - 1];
      const isAttacked = (square) =>
        queens.some((queen) => indices(queen).some((index, k) => index === indices(square)[k]));
      const squares = Array.from({ length: n * n }, (_, cell) => [Math.floor(cell / n), cell % n]);
      const resumes = kind === "undo" ? ` → ${col < n - 1 ? col + 1 : "end"}` : "";
      const top = { place: [], solution: [`solve(${n})`] }[kind] ?? [`solve(${row}) col = ${col}${resumes}`];
      const move = `${kind === "undo" ? "Backtrack. undo" : kind} \\(${row}, ${col}\\)\\.`;
      const lead = kind === "solution" ? `Solution ${counts.solutions}.` : move;
      // A cross is left out under the queen that is being tried or taken back.
      const isCrossed = ([r, c]) => r >= queens.length && isAttacked([r, c]) && !(r === row && c === col);

      expect(seen[event.step - 1]).toEqual({
        position: `Step ${event.step} of ${steps}`,
        sentence: expect.stringMatching(new RegExp(`^${lead}`, "i")),
        queens,
        spot: kind === "solution" ? undefined : [row, col],
        attacks: attackers.length,
        crossed: squares.filter(isCrossed),
        stack: [...queens.map(([r, c]) => `solve(${r}) col = ${c}`), ...top],
        arrays: [0, 1, 2].map((k) => queens.map((queen) => indices(queen)[k]).sort((a, b) => a - b)),
        marked: kind === "solution" ? [] : indices([row, col]),
        counters: [counts.placed + counts.rejected, counts.placed, counts.undone, counts.solutions],
        nodes: [counts.placed, counts.rejected, counts.solutions],
        livePath: queens.map((queen) => queen[1]),
        running: expect.stringContaining(
          { place: "place(", reject: "continue", undo: "undo(", solution: "record(" }[kind],
        ),
        marks: counts.solutions,
      });
      for (const queen of attackers) expect(seen[event.step - 1].sentence).toContain(`(${queen.row}, ${queen.col})`);
    }
  });
}

test("31 presses, however fast, reach the first solution, and 31 return", async ({ page }) => {
  await open(page);
  const start = await page.evaluate(panels);
  expect(start.sentence).toMatch(/Place 4 queens.*Backtracking.*Press Step/);
  const burst = (key) =>
    page.evaluate((key) => {
      for (let count = 0; count < 31; count++)
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }, key);
  await burst("ArrowRight");
  await expect.poll(async () => (await page.evaluate(panels)).queens.map((queen) => queen[1])).toEqual([1, 3, 0, 2]);
  await burst("ArrowLeft");
  await shown(page).toEqual(start);
});

test("pointing links the arrays and the board, and a step ends it until the pointer moves", async ({ page }) => {
  await open(page, "step=43&tab=code");
  const cell = page.locator(".cells").nth(1).getByText("5");
  const diagonal = "M3 2h1v1h-1zM2 3h1v1h-1z";
  await cell.hover();
  await expect(page.locator(".board .lit")).toHaveAttribute("d", diagonal);
  await press(page, "PageDown");
  await expect(page.locator(".board .lit")).toHaveAttribute("d", "");
  // A move within the same cell is enough to start pointing again.
  await cell.hover({ position: { x: 5, y: 5 } });
  await expect(page.locator(".board .lit")).toHaveAttribute("d", diagonal);
  await page.getByRole("grid").focus();
  await press(page, "ArrowRight", 3);
  await press(page, "ArrowDown");
  await expect(page.locator(".readout")).toHaveText("(1, 3): row + col = 4, row − col + n − 1 = 1");
  await expect(page.locator(".board .lit")).toHaveAttribute("d", /^(M[^M]+){10}$/);
  await expect(position(page)).toHaveText("Step 44 of 78");
});

for (const [width, height] of [
  [1280, 720],
  [1920, 1080],
  [1024, 768],
  [1366, 650],
]) {
  test(`the view fits ${width} by ${height}, with type that a back row can read`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const link of [
      "step=20",
      "n=8&step=9000&ruled=1",
      "n=12&step=5000000",
      "n=3&step=22",
      "n=8&method=bitmask&step=4",
      "n=12&method=scan&step=400000",
    ]) {
      await visit(page, `${link}&${EVERY_PANEL}`);
      await expect(page.locator(".tree")).toBeVisible();
      const measured = await page.evaluate(() => {
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        const size = (selector) => Number.parseFloat(getComputedStyle(document.querySelector(selector)).fontSize);
        const middle = (selector) => Math.round(box(selector).top + box(selector).height / 2);
        return {
          scrolls:
            document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
          sentenceFits: box(".sentence span").height <= box(".sentence").height + 1,
          countersFit: box(".counters").bottom <= box(".controls").top,
          spills: [...document.querySelectorAll(".picture, .controls")].some(
            (part) => part.scrollWidth > part.clientWidth + 2,
          ),
          timelineHasRoom: box(".slider").width >= 100,
          readable: size(".sentence") >= 20 && size(".listing code") >= 14,
          oneBand: [".call.top", ".tree-band", ".spot"].every(
            (selector) => Math.abs(middle(selector) - middle(".band")) <= 1,
          ),
        };
      });
      expect(measured, link).toEqual({
        scrolls: false,
        sentenceFits: true,
        countersFit: true,
        spills: false,
        timelineHasRoom: true,
        readable: true,
        oneBand: true,
      });
    }
  });
}

test("a phone shows board, sentence and controls together", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "n=8&step=9000");
  for (const part of [".sentence", ".board", ".controls"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  const [board, controls] = await Promise.all([".board", ".controls"].map((part) => page.locator(part).boundingBox()));
  expect(board.y + board.height).toBeLessThan(controls.y);
});

test("the running line and the current row are whole, on a small projector and when presenting", async ({ page }) => {
  for (const [width, height, mode] of [
    [1024, 768, "page"],
    [1024, 768, "present"],
    [1280, 720, "present"],
  ]) {
    await page.setViewportSize({ width, height });
    await visit(page, `step=44&tab=code&mode=${mode}`);
    await expect(page.locator(".listing .running").first().getByText("or").last()).toBeInViewport({ ratio: 1 });
    const overhang = await page
      .locator(".listing .running")
      .first()
      .evaluate((line) => {
        const text = document.createRange();
        text.selectNodeContents(line);
        return text.getBoundingClientRect().right - line.parentNode.getBoundingClientRect().right;
      });
    expect(overhang).toBeLessThan(0);
    await visit(page, `step=44&tab=table&mode=${mode}`);
    await expect(page.locator("tr[aria-current] td").last()).toBeInViewport({ ratio: 0.9 });
  }
});

test("the stack of a large board shows its top calls at a readable size", async ({ page }) => {
  await open(page, "n=32&step=900");
  await expect(page.locator(".call.more")).toContainText("more above");
  expect((await page.locator(".call.top").boundingBox()).height).toBeGreaterThan(16);
});

test("the longest counters fit a small projector", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, `n=16&step=19178647470&${EVERY_PANEL}`);
  await expect(page.locator(".counters")).toContainText("14,772,512 solutions");
  const [counters, controls] = await Promise.all(
    [".counters", ".controls"].map((part) => page.locator(part).boundingBox()),
  );
  expect(counters.y + counters.height).toBeLessThanOrEqual(controls.y);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(1024);
});

test("the longest sentence and the longest method's name fit a small projector", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, "n=8&method=mrv&stop=first&by=column&step=50&vote=1");
  const [header, size, words, board] = await Promise.all(
    [".header", ".header nav", ".sentence span", ".board"].map((part) => page.locator(part).boundingBox()),
  );
  expect(header.height).toBeLessThan(2 * size.height);
  expect(words.y).toBeGreaterThanOrEqual(header.height);
  expect(words.y + words.height).toBeLessThanOrEqual(board.y);
});

test("all ten rows of the summary show at once, and the tree can have its place back", async ({ page }) => {
  const rows = page.locator(".dry-run tbody tr");
  for (const [width, height, more] of [
    [1280, 720, ""],
    [1024, 768, ""],
    [1280, 720, "&mode=present&method=permutation&base=1&tour=4b"],
  ]) {
    await page.setViewportSize({ width, height });
    await visit(page, `stop=first&detail=summary${more}`);
    await press(page, "ArrowRight", 10);
    await expect(rows.locator("td:first-child")).toHaveText("1 2 3 4 5 6 7 8 9 10".split(" "));
    expect(await page.locator(".dry-run").evaluate((box) => box.scrollHeight - box.clientHeight), more).toBe(0);
  }
  expect((await rows.evaluateAll((all) => all.map((row) => row.dataset.kind))).join(" ")).toBe(
    "place place undo place place undo place place place solution",
  );
  await button(page, "Dry run").click();
  await expect(page.getByRole("tree")).toBeVisible();
  await button(page, "Dry run").click();
  await expect(page.getByRole("tree")).toHaveCount(0);
});

test("no two indices of an array run together", async ({ page }) => {
  for (const link of ["n=8", "n=10&mode=present", "n=12", "n=12&mode=present", "n=12&detail=summary", "n=32&base=1"]) {
    await visit(page, `${link}&step=500&panels=stack,state,tabs`);
    const spills = await page.$$eval(
      ".cells span",
      (cells) =>
        cells.filter((cell) => {
          const text = document.createRange();
          text.selectNodeContents(cell);
          return text.getBoundingClientRect().width > cell.getBoundingClientRect().width;
        }).length,
    );
    expect(spills, link).toBe(0);
  }
});
