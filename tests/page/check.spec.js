import { button, expect, open, sentence, test, visit } from "./page.js";
import { expectAccessible, keyboard, mouse } from "./practise-support.js";

const CHECK = "view=practise&activity=check";
const box = (page) => page.getByRole("textbox", { name: "Your output" });
const region = (page, name) => page.getByRole("region", { name });
const choose = (page, buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });

function paste(page, text) {
  return box(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** The boards that a plain solver prints. Where its flags are shared, an undo also clears those of other queens. */
function* boardsOf(n, sharesFlags = false) {
  const [queens, attacks] = [[], Array.from({ length: n }, () => Array(n).fill(0))];
  function mark(row, col, change) {
    for (let r = row + 1; r < n; r++) {
      for (const c of [col - (r - row), col, col + (r - row)]) {
        if (c >= 0 && c < n) attacks[r][c] = sharesFlags ? Math.max(change, 0) : attacks[r][c] + change;
      }
    }
  }
  function* solve(row) {
    if (row === n) return yield queens.map((col) => `${".".repeat(col)}Q`.padEnd(n, "."));
    for (let col = 0; col < n; col++) {
      if (attacks[row][col]) continue;
      queens[row] = col;
      mark(row, col, 1);
      yield* solve(row + 1);
      mark(row, col, -1);
    }
  }
  yield* solve(0);
}

for (const hand of [mouse, keyboard]) {
  test(`a wrong answer is explained, then mended, by ${hand.name}`, async ({ page }) => {
    await open(page, `${CHECK}&base=1`);
    await hand.use(box(page));
    await page.keyboard.type("2 4 1 3\n1 3 4 2\n2 4 1 3");
    await expect(sentence(page)).toContainText("you list 3 boards");
    await expect(region(page, "Not solutions")).toContainText("Board 2. The queens at (2, 3) and (3, 4) share a");
    await expect(region(page, "Not solutions").locator(".attack")).toHaveCount(1);
    await expect(region(page, "Repeated")).toContainText("Board 3 repeats board 1.");
    await expect(region(page, "Missing").getByRole("img")).toHaveAccessibleName("[3, 1, 4, 2]");
    await hand.press(page, "Clear");
    await hand.use(box(page));
    await page.keyboard.type("2 4 1 3");
    await expect(sentence(page)).toContainText("This board is a solution.");
    await hand.press(page, "Mark it as the page is set");
    await expect(sentence(page)).toContainText("1 solution is missing");
    await hand.use(box(page));
    await page.keyboard.type("\n3 1 4 2");
    await expect(sentence(page)).toContainText("Correct.");
  });
}

test("a file that is not UTF-8 gets no mark until its encoding is chosen", async ({ page }) => {
  await open(page, "view=practise&activity=check");
  // The first line is 皇后 in GBK.
  const buffer = Buffer.concat([Buffer.from("bbcabaf30a", "hex"), Buffer.from("1 3 0 2\n")]);
  await page.locator("input[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await expect(sentence(page)).toHaveAttribute("data-verdict", "unread");
  await expect(sentence(page)).toContainText("UTF-8. Choose the file's encoding");
  const menu = page.getByLabel("Encoding of the file");
  await menu.selectOption("Windows-1252");
  await expect(page.getByRole("textbox")).toHaveValue("»Êºó\n1 3 0 2\n");
  await menu.selectOption("GBK");
  await expect(page.getByRole("textbox")).toHaveValue("皇后\n1 3 0 2\n");
  await expect(sentence(page)).toContainText("This board is a solution.");
  await expect(button(page, "Bring back my text")).toHaveCount(0);
});

test("a known bug's output, in a UTF-16 file, is named and linked", async ({ page }) => {
  const boards = [...boardsOf(5, true)];
  await open(page, `${CHECK}&n=5`);
  await choose(page, Buffer.from(`\ufeff${boards.map((rows) => rows.join("\r\n")).join("\r\n\r\n")}`, "utf16le"));
  await page.getByRole("link", { name: "Shared attack flags" }).click();
  await expect(region(page, "Faulty program").first()).toContainText("15 by the end");
});

test("a dropped partial board opens as a puzzle, clashes and all", async ({ page }) => {
  await open(page, CHECK);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["Q....\n.Q...\n.....\n.....\n....."], "board.txt"));
    return data;
  });
  await region(page, "Findings").dispatchEvent("drop", { dataTransfer });
  await button(page, "Switch to n = 5").click();
  await button(page, "Open it as a puzzle").click();
  await expect(sentence(page)).toContainText("Clash.");
  await expect(page).toHaveURL(/n=5&queens=0.0,1.1/);
});

test("all boards of n = 12 are checked, and one board may be larger", async ({ page }) => {
  await open(page, `${CHECK}&n=12`);
  await paste(page, JSON.stringify([...boardsOf(12)], null, 1));
  await expect(sentence(page)).toContainText("Correct. n = 12 has 14,200 solutions");
  expect((await box(page).inputValue()).length).toBeLessThan(3000);
  await choose(page, Buffer.from(boardsOf(14).next().value.join("\n")));
  await button(page, "Switch to n = 14").click();
  await expect(sentence(page)).toContainText("This board is a solution.");
});

for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 320, 640],
]) {
  test(`every activity is accessible, ${colorScheme} at ${width} pixels`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    for (const [link, ...names] of [
      ["step=4", "Backtrack"],
      ["step=4", "Backtrack", "Finish"],
      ["activity=puzzle&queens=0.0,1.1", "Hint"],
      ["activity=bug", "Or study a bug by name"],
      ["activity=bug&mistake=1&hide=1", "Speed and jumps", "End"],
      ["activity=bug&mistake=shared-flags", "Speed and jumps", "End"],
      ["activity=check", "Try an example"],
    ]) {
      // Predict would take up the answers of the visit before.
      await (link.startsWith("step") ? open : visit)(page, `view=practise&${link}`);
      for (const name of names) await button(page, name).click();
      await expect(sentence(page)).not.toContainText("Checking");
      await expectAccessible(page);
    }
  });
}
