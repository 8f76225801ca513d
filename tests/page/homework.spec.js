import { readFile } from "node:fs/promises";
import { rightMoves, written } from "../unit/homework-support.js";
import { button, expect, open, reload, sentence, settled, test } from "./page.js";
import { expectAccessible, keyboard, mouse, PHONE, play, touch } from "./practise-support.js";

const SET = "view=practise&activity=homework&homework=v1.dry-run.predict.puzzle.short.row.482130";

/** The right moves for the board on screen, from what a student sees of it. */
async function movesOnScreen(page) {
  await settled(page);
  const board = page.getByRole("grid");
  const squares = async (kind) =>
    Array.from((await board.locator(kind).getAttribute("d")).matchAll(/M(\d+) (\d+)/g), ([, col, row]) => [+row, +col]);
  const n = Number(await board.getAttribute("aria-rowcount"));
  return rightMoves({ n, blocked: await squares(".blocked"), given: await squares(".given-square") });
}

async function signIn(page, hand, id) {
  await (hand.tabTo?.(page, page.getByLabel("Your ID")) ?? hand.use(page.getByLabel("Your ID")));
  await page.keyboard.type(id);
  await hand.press(page, "Start");
}

async function downloaded(page, hand, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), hand.press(page, name)]);
  return { name: file.suggestedFilename(), mimeType: "application/json", buffer: await readFile(await file.path()) };
}

/** `between` runs in the middle of each task. */
async function doAll(page, hand, between = () => {}) {
  for (const task of ["dryRun", "predict", "queens"]) {
    const moves = (await movesOnScreen(page))[task];
    await play(page, hand, written(moves.slice(0, 3)));
    await between();
    await play(page, hand, written(moves.slice(3)));
    if (task !== "queens") await hand.press(page, "Next task");
  }
  await expect(sentence(page)).toContainText("Solved.");
  return downloaded(page, hand, "Done: save my file");
}

const drop = (page, files) => page.locator("[type=file]").setInputFiles(files);
const marks = (page) => page.getByRole("table", { name: "Marks" }).locator("tbody tr");

test("three students go from the teacher's link to the CSV", async ({ page: teacher, browser }) => {
  test.slow();
  // So that the boards are the same in every run.
  await teacher.addInitScript("Math.random = () => 0.25");
  await open(teacher, "view=practise");
  await button(teacher, "Homework").click();
  await expect(sentence(teacher)).toContainText("This is not an exam system: the page can show any answer.");
  const link = await teacher.getByLabel("Link for the class").inputValue();
  expect(link).toMatch(/#view=practise&activity=homework&homework=v1.dry-run.predict.puzzle.short.row.325000$/);
  async function student(id) {
    const page = await browser.newPage();
    await page.goto(link);
    await signIn(page, mouse, id);
    return page;
  }

  // The first puts the last queen on a wrong square, thinks better of it, and goes on.
  const slipper = await student("007");
  const { dryRun, predict } = await movesOnScreen(slipper);
  const last = dryRun.at(-1);
  const wrong = [last[0], last[1] ? 0 : 1];
  await play(slipper, mouse, written([...dryRun.slice(0, -1), wrong, "b", last]));
  await button(slipper, "Next task").click();
  const second = await movesOnScreen(slipper);
  expect(second.predict).not.toEqual(predict);
  await play(slipper, mouse, written(second.predict));
  const withSlip = await downloaded(slipper, mouse, "Save file to hand in");
  await expect(slipper.locator(".saved")).toHaveText(
    "Saved as queenstep-325000-007.json: hand that in. Not finished: Puzzle.",
  );

  const reloader = await student(" =Ada <b>");
  expect((await movesOnScreen(reloader)).dryRun).not.toEqual(dryRun);
  const afterReloads = await doAll(reloader, mouse, () => reload(reloader));

  const unlucky = await student("S 3");
  await play(unlucky, mouse, written((await movesOnScreen(unlucky)).dryRun));
  const whole = await downloaded(unlucky, mouse, "Save file to hand in");
  const damaged = { ...whole, buffer: whole.buffer.subarray(0, 160) };

  await drop(teacher, [withSlip, afterReloads, damaged, { ...afterReloads, name: "again.json" }]);
  await expect(teacher.locator(".results .reading")).toContainText("2 students marked for homework 325000");
  await expect(teacher.getByRole("list", { name: "Files that are left out" }).getByRole("listitem")).toHaveText([
    /^again\.json repeats queenstep-325000-_ada_b_\.json/,
    /^queenstep-325000-s3\.json is damaged/,
  ]);
  await expect(marks(teacher).locator("th")).toHaveText(["=Ada <b>", "007"]);
  await expect(marks(teacher).last().locator("td")).toHaveText([
    "16 of 17",
    /^(\d+) of \1$/,
    "0 of 1, unfinished",
    "64%",
    "",
  ]);
  await expectAccessible(teacher);

  await teacher.getByRole("link", { name: "Dry run by hand: Placed a queen on a square that is not safe" }).click();
  await expect(sentence(teacher)).toContainText(
    `16 of 17 moves right. First difference: you placed (${wrong.join(", ")}).`,
  );
  await teacher.goBack();
  await reload(teacher);
  await drop(teacher, [whole]);
  await expect(marks(teacher)).toHaveCount(3);
  const csv = await downloaded(teacher, mouse, "Save marks as CSV");
  expect([csv.name, ...csv.buffer.toString().trim().split("\r\n")]).toEqual([
    "queenstep-325000-marks.csv",
    '"ID","Dry run by hand (%)","Predict (%)","Puzzle (%)","Total (%)","Note"',
    `"'=Ada <b>",100,100,100,100,""`,
    '"007",94,100,0,64,"The exact ID is “007”."',
    '"S 3",100,0,0,33,""',
  ]);
  await button(teacher, "Medium").click();
  await expect(teacher.locator(".results .reading")).toContainText("set here differs: its length is Medium.");
  for (const page of [slipper, reloader, unlucky]) await page.close();
});

for (const hand of [keyboard, touch]) {
  test.describe(`by ${hand.name}`, () => {
    if (hand === touch) test.use(PHONE);

    test("a homework is set, done and marked", async ({ page }) => {
      test.slow();
      await open(page, `${SET}&teacher=1`);
      await expectAccessible(page);
      await hand.press(page, "Medium");
      await expect(page.getByLabel("Link for the class")).toHaveValue(/\.medium\./);
      await hand.press(page, "Try it as a student");
      await expectAccessible(page);
      await signIn(page, hand, "s1");
      const file = await doAll(page, hand, () => expectAccessible(page));
      await hand.press(page, "Change ID");
      await hand.press(page, "I am the teacher");
      const opener = hand === touch ? page.getByText("Choose files") : page.locator("[type=file]");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), hand.use(opener)]);
      await chooser.setFiles(file);
      await expect(marks(page)).toContainText(["100%"]);
      await expectAccessible(page);
    });
  });
}

for (const length of ["short", "long"]) {
  test(`each ID's ${length} sheet, and its key, fit two pages`, async ({ page }) => {
    await page.addInitScript("window.print = () => document.body.classList.add('printed')");
    await open(page, `${SET.replace("short", length)}&teacher=1`);
    await page.getByLabel("IDs of the class").fill(`s1\nS 1\n${"W".repeat(64)}\ns2`);
    for (const [kind, format] of [
      ["sheets", "Letter"],
      ["keys", "Letter"],
      ["sheets", "A4"],
    ]) {
      await page.evaluate("document.body.classList.remove('printed')");
      await button(page, `Print ${kind}`).click();
      await expect(page.locator("body.printed")).toHaveCount(1);
      await expect(page.locator(".sheet h1").first()).toHaveText(/omework 482130: s1$/);
      const answers = page.locator(".sheet :is(.node, td + td:not(:empty), .task-dry-run .queen)");
      expect((await answers.count()) > 0).toBe(kind === "keys");
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(6);
    }
    await expect(page.getByText("3 IDs. Repeats are left out: S 1.")).toBeVisible();
  });
}

test("a damaged link stays refused after a change of colours and a reload, until the activity is left", async ({
  page,
}) => {
  await open(page, SET.slice(0, -2));
  await button(page, "More").click();
  await page.getByText("Dark", { exact: true }).click();
  await expect(page).toHaveURL(/theme=dark/);
  await expect(sentence(page)).toContainText("This homework link is damaged.");
  await reload(page);
  await expect(sentence(page)).toContainText("This homework link is damaged.");
  await page.getByText("Predict", { exact: true }).click();
  await page.getByText("Homework", { exact: true }).click();
  await expect(page).toHaveURL(/teacher=1/);
});
