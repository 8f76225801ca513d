// My code's first box in a browser: the editor, the stage and the exports. Its programs are JavaScript or Java, which start at
// once. python.spec.js has the loading of Python, and tests/unit/program-*.test.js have the verdicts.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { button, expect, open, position, press, sentence, settled, test } from "./page.js";
import { expectAccessible, PHONE } from "./practise-support.js";

const example = (id) => `view=code&lang=javascript&example=${id}`;
const editor = (page) => page.getByRole("textbox", { name: "Your program" });
const verdict = (page) => page.locator("[data-verdict]");
const linesOf = (page) => page.locator(".cm-line").allTextContents();

async function run(page, wanted, source) {
  if (source) await editor(page).fill(source);
  await button(page, "Run").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", wanted);
}

const NO_UNDO = `function solveNQueens(n) {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  const out = [];
  const isSafe = (r, c) => board.every((row, i) => i >= r || row.every((it, j) => it === "." || (j !== c && Math.abs(j - c) !== r - i)));
  function go(r) {
    if (r === n) return out.push(board.map((row) => row.join("")));
    for (let c = 0; c < n; c++) {
      if (!isSafe(r, c)) continue;
      board[r][c] = "Q";
      go(r + 1);
    }
  }
  go(0);
  return out;
}`;

test("a run steps and seeks on the bands, and an edit dims it and takes its verdict away", async ({ page }) => {
  await open(page, `${example("combination-sum")}&step=30`);
  await expectAccessible(page);
  await button(page, "Run").dblclick();
  await expect(verdict(page)).toHaveAttribute("data-calls", "13");
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-answer", "[[2,2,2,2],[2,3,3],[3,5]]");
  await press(page, "Shift+ArrowRight", 2);
  await expect(sentence(page)).toContainText("Record [2, 3, 3].");
  await expect(position(page)).toHaveText("Step 18 of 38");
  await expect(page.locator(".marked-line")).toContainText("result.push");
  await expect(page.locator(".calls li")).toHaveText([/pick\(0, 8\)/, /pick\(0, 6\)/, /pick\(1, 3\)/, /pick\(1, 0\)/]);
  await expect(page.locator(".variable.changing")).toHaveText("path233");
  await settled(page);
  const middles = await Promise.all(
    [".calls .top", ".node.live.solved .body", ".tree-band"].map(async (selector) => {
      const { y, height } = await page.locator(selector).boundingBox();
      return y + height / 2;
    }),
  );
  expect(Math.max(...middles) - Math.min(...middles)).toBeLessThan(2);
  await expectAccessible(page);
  await page.locator(".node.solved").first().click();
  await expect(sentence(page)).toContainText("Record [2, 2, 2, 2].");
  await button(page, "Play").click();
  await expect(position(page)).not.toContainText("Step 5 of");
  await button(page, "Pause").click();

  await editor(page).pressSequentially(" ");
  await expect(page.locator("[data-verdict], [data-calls], [data-answer]")).toHaveCount(0);
  await expect(page.locator(".run-pane.stale .tree")).toBeVisible();
  await editor(page).press("Control+Enter");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "right");
  await button(page, "Watch").click();
  await expect(position(page)).toHaveText("Step 30 of 78");
});

test("the editor indents and undoes, keeps its arrow keys, and shows an error in place", async ({ page }) => {
  await open(page, "view=code");
  await editor(page).pressSequentially("def f(n):\nif n:\nreturn");
  expect(await linesOf(page)).toEqual(["def f(n):", "    if n:", "        return"]);
  // Moving the cursor ends the group of keystrokes that one undo takes back.
  await editor(page).press("ArrowLeft");
  await editor(page).press("Shift+Tab");
  expect((await linesOf(page))[2]).toBe("    return");
  await editor(page).press("Control+z");
  expect((await linesOf(page))[2]).toBe("        return");
  for (const lines of [["a = 1", "b = 2"], Array(300).fill("pass"), ["c = 3"]]) {
    await button(page, "Clear").focus();
    await editor(page).fill(lines.join("\n"));
    await expect(page.locator(".cm-line").last()).toHaveText(lines.at(-1));
    await expect(page.locator(".cm-line").first()).toHaveText(lines[0]);
    await editor(page).press("Control+End");
  }

  await run(page, "crashed", "function f(n) {\n  if (n) f(n - 1);\n  n.a['<b>x</b>'];\n}\nf(2);");
  await expect(page.locator(".editor")).toHaveAttribute("data-line", "3");
  await expect(page.locator(".line-message")).toContainText(
    "TypeError: Cannot read properties of undefined (reading '<b>x</b>')",
  );
  await editor(page).press("Home");
  await expect(position(page)).toHaveText("Step 3 of 3");
  // A message under the last line must not keep the whole text from being replaced.
  await run(page, "crashed", "let a;\na.b;");
  await editor(page).fill("let b;\nlet c;");
  expect(await linesOf(page)).toEqual(["let b;", "let c;"]);
});

test("both boxes can be clicked, and a Markdown fence is opened so that its lines are those of the editor", async ({
  page,
}) => {
  await open(page, "view=code");
  await button(page, "Check my answer").click();
  await expect(page.getByRole("textbox", { name: "Your output" })).toBeVisible();
  await button(page, "Program").click();
  await run(page, "ran", "Try this:\n```js\nconst f = (n) => n && f(n - 1);\nf(2);\n```\nGood luck.");
  expect(await linesOf(page)).toEqual(["const f = (n) => n && f(n - 1);", "f(2);", ""]);
});

test("a queens program gets the board, with its first wrong square and the queen that it left", async ({ page }) => {
  await open(page, "view=code");
  await run(page, "differs", NO_UNDO);
  await expect(verdict(page)).toHaveAttribute("data-square", "2.1");
  await expect(page.locator(".board .left-behind")).toHaveCount(1);
  await button(page, "First change left behind").click();
  await expect(sentence(page)).toContainText('board[1][2] is still "Q".');
  await settled(page);
  const [frame, queen] = [
    await page.locator(".calls .top").boundingBox(),
    await page.locator(".left-behind").first().boundingBox(),
  ];
  expect(Math.abs(frame.y + frame.height / 2 - queen.y - queen.height / 2)).toBeLessThan(2);
  await expectAccessible(page);
  await button(page, "Your program rejected (2, 1).").click();
  await expect(sentence(page)).toContainText("That square is safe");
});

test("the user can choose a problem, or give the expected output", async ({ page }) => {
  await open(page, "view=code");
  await page.getByRole("textbox", { name: "Input" }).fill("[1,2]");
  await run(
    page,
    "ran",
    "function all(a) {\n  return a.length ? all(a.slice(1)).flatMap((s) => [s, [a[0], ...s]]) : [[]];\n}",
  );
  await button(page, "Judge by…").click();
  await page.getByLabel("Problem").selectOption("subsets");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "right");
  await page.getByLabel("Or the expected output").fill("[[1,2],[1],[2],[]]");
  await button(page, "Compare").last().click();
  await button(page, "The order matters").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "wrong-output");
  // Both choices were about that program, and do not hold for the next.
  await run(page, "ran", "const f = (n) => n && f(n - 1);\nf(2);");
});

test("Cancel ends a JavaScript program that never would", async ({ page }) => {
  await open(page, "view=code");
  await editor(page).fill("let a = 1;\nwhile (a) {}");
  await button(page, "Run").click();
  await expect(page.locator("iframe")).toHaveCount(1);
  await button(page, "Cancel").click();
  await expect(page.locator("iframe, [data-verdict]")).toHaveCount(0);
});

test("a run is exported as a tree, a table, a picture and slides", async ({ page }) => {
  await open(page, example("maze"));
  await run(page, "right");
  await button(page, "Share").click();
  const saved = async (click) => {
    const [download] = await Promise.all([page.waitForEvent("download"), click()]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "latin1")];
  };
  const from = (group, format) => () =>
    page.getByRole("group", { name: group }).getByRole("button", { name: format }).click();
  const [treeName, tree] = await saved(from("Tree", "SVG"));
  expect([treeName, tree.match(/>[DLRU]</g).length]).toEqual(["mazePaths-tree.svg", 36]);
  const [, table] = await saved(from("Dry run", "CSV"));
  expect(table.split("\r\n")[1]).toMatch(/^"1","\d+","walk\(1, 0\)","Choose D\. .*path = \[D\]/);
  expect((await saved(from("Picture", "SVG")))[0]).toBe("mazePaths-step-0-picture.svg");
  await button(page, "GIF").click();
  await page.getByRole("dialog").getByRole("textbox").last().fill("2");
  const [gifName, gif] = await saved(() => page.getByRole("dialog").locator(".primary").click());
  expect([gifName, gif.slice(0, 6)]).toEqual(["mazePaths-steps-0-2.gif", "GIF89a"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the code and the picture are one swipe apart", async ({ page }) => {
    await open(page, example("n-queens"));
    await run(page, "right");
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".tree")).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);
    const { x, y, width, height } = await page.locator(".tree").boundingBox();
    const touch = await page.context().newCDPSession(page);
    const touchAt = (type, left) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints: left ? [{ x: left, y: y + height / 2 }] : [] });
    await touchAt("touchStart", x + 5);
    for (let moved = 20; moved < width; moved += 20) await touchAt("touchMove", x + moved);
    await touchAt("touchEnd");
    await expect(button(page, "Code")).toHaveAttribute("aria-pressed", "true");
    await expect(button(page, "Run")).toBeInViewport({ ratio: 1 });
  });
});

test("Watch's Java listing opens and runs here, and neither the work before it nor Watch's step is lost", async ({
  page,
}) => {
  await open(page, "lang=java&step=9");
  await button(page, "My code").click();
  await editor(page).fill(NO_UNDO);
  await button(page, "Watch").click();
  await button(page, "Run in My code").dblclick();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "right");
  await expect(verdict(page)).toHaveAttribute("data-calls", "17");
  await press(page, "ArrowRight", 2);
  await expect(page.locator(".marked-line")).toContainText("columns[col] ||");
  await expectAccessible(page);
  await button(page, "Bring back my text").click();
  await expect(editor(page)).toContainText("function solveNQueens");
  await page.goBack();
  await expect(position(page)).toHaveText("Step 9 of 78");
});

test("the listing of a puzzle is not judged by the empty board", async ({ page }) => {
  await open(page, "lang=java&n=5&blocked=0.0");
  await button(page, "Run in My code").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "ran");
});

test("Watch steps while the rest of the page is still arriving, and My code waits for it", async ({ context }) => {
  const html = readFileSync(new URL("../../dist/index.html", import.meta.url));
  const cut = html.indexOf('<div id="late-parts"') + 50_000;
  let sendRest;
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/html" }).write(html.subarray(0, cut));
    sendRest = () => response.end(html.subarray(cut));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const page = await context.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/#lang=java`, { waitUntil: "commit" });
    await button(page, "Step").click();
    await expect(position(page)).toHaveText("Step 1 of 78");
    await button(page, "Run in My code").click();
    sendRest();
    await expect(verdict(page)).toHaveAttribute("data-verdict", "right");
  } finally {
    server.close().closeAllConnections();
  }
});
