import { button, expect, open, sentence, test, visit } from "./page.js";
import { expectAccessible, keyboard, mouse } from "./practise-support.js";

const CHECK = "view=practise&activity=check";
const box = (page) => page.getByRole("textbox", { name: "Your answer" });
const region = (page, name) => page.getByRole("region", { name });
const choose = (page, buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });

function paste(page, text, times = 1) {
  return box(page).evaluate(
    (element, [text, times]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text.repeat(times));
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    [text, times],
  );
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
    await hand.press(page, "Check it as my whole output");
    await expect(sentence(page)).toContainText("1 solution is missing");
    await hand.use(box(page));
    await page.keyboard.type("\n3 1 4 2");
    await expect(sentence(page)).toContainText("Correct.");
  });
}

test("the reading is shown and can be changed, and the text is never lost", async ({ page }) => {
  await open(page, CHECK);
  await box(page).fill("2 4 1 3");
  await expect(region(page, "Findings").getByRole("img")).toHaveAccessibleName("[2, 4, 1, 3]");
  await page.getByLabel("One number for each").selectOption("column");
  await expect(page.locator(".reading")).toContainText("by column");
  await expect(region(page, "Findings").getByRole("img")).toHaveAccessibleName("[3, 1, 4, 2]");
  await box(page).fill("<img src=x>");
  await expect(region(page, "Findings")).toContainText("No board found");
  await paste(page, "Q", 16_000_001);
  await expect(page.getByRole("alert")).toContainText("the limit is 16,000,000");
  await button(page, "Predict").click();
  await button(page, "Check my answer").click();
  await expect(box(page)).toHaveValue("<img src=x>");
});

test("right boards under a wrong total are not plainly correct", async ({ page }) => {
  await open(page, CHECK);
  await box(page).fill("Solutions: 3\n2 4 1 3\n3 1 4 2");
  await expect(sentence(page)).toContainText(/Right boards, wrong total\..*a total of 3, but lists 2\./);
  await box(page).fill("Solutions: 2\n2 4 1 3\n3 1 4 2");
  await expect(sentence(page)).toContainText("Correct.");
});

test("a count is judged, and leads to the solutions", async ({ page }) => {
  await open(page, `${CHECK}&n=6`);
  for (const [count, n, said] of [
    ["92", 8, "The right count for n = 8."],
    ["Input: n = 5\nOutput: 3", 5, "n = 5 has 10 solutions, not 3."],
    ["Output: 0", 6, "n = 6 has 4 solutions, not 0. If you meant another n"],
    ["n = 11\n2680", 11, "The right count for n = 11."],
    ["n = 20: 39,029,188,884", 20, "It is not checked here."],
    ["n=1: 1\nn=2: 0\nn=3: 0\nn=4: 2\nn=8: 92", 8, "It is not checked here."],
  ]) {
    await box(page).fill(count);
    await expect(page.getByRole("link", { name: `how many solutions n = ${n} has` })).toBeVisible();
    await expect(sentence(page)).toContainText(said);
  }
  await page.getByRole("link", { name: "how many solutions" }).click();
  await expect(sentence(page)).toContainText("92");
});

test("one board is a whole output if it is written as one", async ({ page }) => {
  await open(page, CHECK);
  for (const [typed, said] of [
    ['[[".Q..","...Q","Q...","..Q."]]', "1 solution is missing"],
    ['[".Q..","...Q","Q...","..Q."]', "This board is a solution."],
    ["2 4 1 3\nTotal solutions: 1", "1 solution is missing"],
    ["[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]", "This board is a solution."],
    ["[[1, 3, 0, 2]]", "1 solution is missing"],
    ["[[1, 3, -1, -1]]", "A partial board."],
  ]) {
    await box(page).fill(typed);
    await expect(sentence(page), typed).toContainText(said);
  }
});

test("the verdict counts as the text does, and names the page's controls", async ({ page }) => {
  await open(page, CHECK);
  for (const [typed, said] of [
    ["1 2 3 4", "(1, 1) and (2, 2)"],
    ["0 1 2 3", "(0, 0) and (1, 1)"],
    ["0 2 _ _", "whether it can be completed"],
  ]) {
    await box(page).fill(typed);
    await expect(sentence(page)).toContainText(said);
  }
  await box(page).fill("[[], []]");
  await expect(sentence(page)).toContainText("n = 4 has 2 solutions, and you list 2 boards");
  await expect(page.getByRole("link", { name: "Recording the live board" })).toBeVisible();
  await box(page).fill("[]");
  await expect(region(page, "Findings")).toContainText("One possible cause");
  await page.getByLabel("Size (n)").selectOption("3");
  await expect(sentence(page)).toContainText("Correct. n = 3 has 0 solutions");
  await box(page).fill("0 3 1");
  await expect(region(page, "Findings")).toContainText("check “Size (n)” and “Count from (base)”");
});

test("a crash or a program is not taken for an answer", async ({ page }) => {
  await open(page, CHECK);
  const traceback = 'Traceback (most recent call last):\n  File "q.py", line 10, in solve\n    go(0)\nKeyError: <b>';
  await box(page).fill(traceback);
  await expect(sentence(page)).toContainText("The program crashed at its line 10.");
  await expect(region(page, "Findings")).toContainText("KeyError: <b>");
  await box(page).fill("2 4 1 3\n3 1 4 2\nSegmentation fault");
  await expect(sentence(page)).toContainText(/The program crashed\..*It also printed 2 boards/);
  await box(page).fill("def solve(row):\n    pass\n\nsolve(0)");
  await expect(sentence(page)).toContainText("This is a Python program");
  await box(page).fill('[[".Q..","...Q","Q...","..Q."],["Q"]]');
  await expect(region(page, "Findings")).toContainText("results may be kept between calls");
});

test("what judges ask for is not called wrong", async ({ page }) => {
  await open(page, `${CHECK}&n=12`);
  for (const [typed, said] of [
    ["2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4", "The first 3 solutions, and the right total."],
    ["n = 5\n1 3 5 2 4\n1 4 2 5 3", "2 valid boards: all that have a queen on (1, 1)."],
    ["1 3 5 2 9 12 10 13 4 6 8 11 7\n73712", "A solution, and the right total."],
    ["14200", "The right count for n = 12."],
    ["1 3 5 2 4", "This board is a solution."],
  ]) {
    await box(page).fill(typed);
    await expect(sentence(page)).toContainText(said);
    await expect(page.locator(".fault-note")).toHaveCount(0);
  }
});

test("a size that the text lacks is asked for, or its source is named", async ({ page }) => {
  await open(page, `${CHECK}&n=6`);
  await box(page).fill("Enter the number of queens: 10");
  await expect(sentence(page)).toContainText("No solutions were printed for n = 10.");
  await box(page).fill("None");
  await expect(sentence(page)).toContainText("n = 6 comes from the header");
  await box(page).fill("7");
  await expect(sentence(page)).toContainText("Which size is this count for?");
  await button(page, "It is for n = 6").click();
  await expect(sentence(page)).toContainText("n = 6 has 4 solutions, not 7.");
});

test("a cause is only as sure as its evidence", async ({ page }) => {
  await open(page, CHECK);
  await box(page).fill("1 3 0 2\n1 3 2 0\n2 0 3 1\n2 1 3 0\n3 0 2 1\n3 1 0 2\n3 2 1 0");
  await expect(region(page, "Findings")).toContainText("Every clash is on a rising diagonal. The probable cause");
  await box(page).fill("1 3 2 0\n2 1 3 0");
  await expect(region(page, "Findings")).toContainText("Every clash is on a rising diagonal. One possible cause");
});

test("a known bug's output, in a UTF-16 file, is named and linked", async ({ page }) => {
  const boards = [...boardsOf(5, true)];
  await open(page, CHECK);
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
  await button(page, "Open it as a puzzle").click();
  await expect(sentence(page)).toContainText("Clash.");
  await expect(page).toHaveURL(/n=5&queens=0.0,1.1/);
});

test("all boards of n = 12 are checked, and one board may be larger", async ({ page }) => {
  await open(page, CHECK);
  await paste(page, JSON.stringify([...boardsOf(12)], null, 1));
  await expect(sentence(page)).toContainText("Correct. n = 12 has 14,200 solutions");
  expect((await box(page).inputValue()).length).toBeLessThan(3000);
  await choose(page, Buffer.from(boardsOf(14).next().value.join("\n")));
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
      ["activity=bug&mistake=1&hide=1", "End"],
      ["activity=bug&mistake=shared-flags", "End"],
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
