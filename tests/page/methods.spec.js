import { button, expect, open, sentence, test, visit } from "./page.js";

const CASES = [
  ["method=slope&n=5&step=14", "Reject (4, 2).", "2 queens (the dots) compared", "clashes("],
  ["method=scan&step=13", "Reject (3, 0).", "7 reads of the board", "any_clash("],
  ["method=row-scan&step=8", "Reject (2, 3).", "7 reads of the board", "isValid("],
  ["method=rays&step=8", "Reject (2, 3).", "3 reads of the board", "isValid("],
  ["method=permutation&step=2", "Reject (1, 1).", "diag_sum", "diag_sum[s] or diag_diff[d]"],
  [
    "method=bitmask&step=2",
    "lowest set bit",
    /cols0001cols \| bit0101rising0000.*>> 10010falling0010.*<< 11100free1100.*0100/,
    "solve(row + 1",
  ],
  ["method=forward&step=3", "Row 2 has no free square left.", "row 2: {} none", "return"],
  ["method=mrv&n=8&step=4", "Row 5 had the fewest free squares (1).", "row 5: {3}", "place("],
  ["method=brute&step=5", "The queens at (0, 0) and (1, 0) share a column.", "16 placed in all with pruning", "return"],
  ["blocked=0.0&step=1", "The square is blocked.", "columns", "blocked"],
  ["given=3.2&step=2", "The queen at (3, 2) shares its falling diagonal", "columns", "continue"],
  [
    "chess=1&by=column&ruled=1&step=44",
    "Reject c2. The queen at a2 shares its rank. That rules out 4 full boards.",
    "rows[row]",
    "rows[row]",
  ],
  ["n=32&ruled=1&step=2", "That rules out ≈ 1.4 × 10⁴⁵ full boards.", "columns", "continue"],
];

test("each method and setup has its own sentence, picture and running line", async ({ page }) => {
  for (const [link, words, picture, code] of CASES) {
    await visit(page, link);
    await expect(sentence(page), link).toContainText(words);
    await expect(page.locator(".picture"), link).toContainText(picture);
    expect((await page.locator(".listing .running").allTextContents()).join(), link).toContain(code);
  }
});

test("a language that lacks the variant says so and offers Python", async ({ page }) => {
  await open(page, "method=mrv&lang=rust");
  await expect(page.locator(".tabs")).toContainText("There is no Rust listing");
  await button(page, "Show it in Python").click();
  await expect(page.locator(".listing")).toContainText("def solve():");
});

test("every language keeps its running line in view, also after the text has grown", async ({ page }) => {
  for (const lang of ["python", "java", "cpp", "javascript", "rust", "pseudocode"]) {
    for (const step of [1, 2, 9, 31]) {
      await visit(page, `lang=${lang}&step=${step}&mode=present`);
      await expect(page.locator(".listing .running").last()).toBeInViewport({ ratio: 0.5 });
    }
  }
});

test("a rejection marks only the test that made it", async ({ page }) => {
  const running = page.locator(".listing .running").first();
  await visit(page, "blocked=0.0&step=1");
  await expect(running).toContainText("in blocked");
  await expect(page.locator(".listing .running")).toHaveCount(2);
  await visit(page, "blocked=3.3&step=2");
  await expect(running).toContainText("diag_sum[s]");
});

test("given queens show in the stack and in the masks, as the listing has them", async ({ page }) => {
  await visit(page, "n=5&given=1.2&method=bitmask&step=2");
  await expect(page.locator(".call")).toHaveText([
    "solve(0, 00000, 00000, 00000) col = 0",
    "solve(1, …) given",
    "solve(2, 00001, 00000, 00100) col = 4",
  ]);
  await visit(page, "n=5&given=1.2&method=bitmask&step=9");
  await expect(page.locator(".call")).toHaveText([
    "solve(0, 00000, 00000, 00000) col = 0 → 4",
    "solve(1, …) returned",
    "solve(2, 00001, 00000, 00100) returned",
  ]);
  await expect(page.getByRole("img", { name: "barred: 01110" })).toBeVisible();
});

test("a bit of an 8-bit mask has room for its digit", async ({ page }) => {
  for (const width of [1280, 1024, 390]) {
    await page.setViewportSize({ width, height: 768 });
    await visit(page, "n=8&method=bitmask&step=900");
    const spare = await page.$$eval(".bits span", (bits) =>
      bits.map((bit) => {
        const digit = new Range();
        digit.selectNodeContents(bit);
        return bit.getBoundingClientRect().width - digit.getBoundingClientRect().width;
      }),
    );
    expect(spare.length).toBeGreaterThanOrEqual(32);
    expect(Math.min(...spare), `${width} px`).toBeGreaterThan(1);
  }
});
