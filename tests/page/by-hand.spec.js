import { button, expect, open, sentence, test } from "./page.js";
import { expectAccessible, keyboard, mouse, PHONE, play, touch } from "./practise-support.js";
import { save } from "./share-support.js";

const DRY_RUN = "view=practise&activity=dry-run";
const rows = (page) => page.locator("tr[data-kind]");
const kinds = (page) => rows(page).evaluateAll((all) => all.map((row) => row.dataset.kind));

for (const hand of [keyboard, touch]) {
  test.describe(`by ${hand.name}`, () => {
    if (hand === touch) test.use(PHONE);

    test("a free dry run says why a square is rejected, and a move can be taken back", async ({ page }) => {
      await open(page, `base=1&${DRY_RUN}`);
      await hand.press(page, "Free");
      await play(page, hand, "0.1,1.3,2.1");
      await expect(sentence(page)).toContainText("Reject (3, 2). The queen at (1, 2) shares its column.");
      await play(page, hand, "2.2");
      await hand.press(page, "Take back");
      await play(page, hand, "3.0");
      await expect(sentence(page)).toContainText("This call fills row 3.");
      await play(page, hand, "2.0,3.2");
      await expect(sentence(page)).toContainText("Solution 1.");
      await expect(page).toHaveURL(/#base=1&view=practise&activity=dry-run&free=1&tries=0.1,1.3,2.1,2.0,3.2$/);
      await expectAccessible(page);
    });

    test("a marked dry run gives no help, and then shows its slip beside the right move", async ({ page }) => {
      await open(page, `stop=first&${DRY_RUN}`);
      await play(page, hand, "0.0,1.2,b,1.3,2.2");
      await expect(sentence(page)).toHaveText("Place (2, 2). Pick the next queen's square in row 3, or Backtrack.");
      await expect(page.locator(".attack, .attacked[d^=M], .node.reject")).toHaveCount(0);
      await play(page, hand, "b,b,b,0.1,1.3,2.0,3.2");
      await expect(page.locator(".solved, .solution")).toHaveCount(0);
      await expectAccessible(page);
      await hand.press(page, "Finish");
      await expect(sentence(page)).toContainText(
        "11 of 12 moves right. First difference: you placed (2, 2). The queen at (0, 0) shares its falling diagonal and (1, 3) its rising diagonal.",
      );
      await expect(page.locator(".moves figcaption")).toHaveText([
        "Your move Place (2, 2)",
        "The right move Place (2, 1)",
      ]);
      await expect(page.locator("tr.wrong")).toHaveText(/^5/);
      await expectAccessible(page);
    });

    test("a typed dry run is marked", async ({ page }) => {
      await open(page, DRY_RUN);
      await hand.press(page, "Type or paste");
      await (hand.tabTo?.(page, page.getByRole("textbox")) ?? page.getByRole("textbox").tap());
      await page.keyboard.type("Place (1,2).\nPut one on (2,4).\nHmm, (3,2).\nPlace (4,3).");
      await expect(sentence(page)).toContainText("Your text fits another setup: counting from 1.");
      await hand.press(page, "Switch to counting from 1");
      await expect(sentence(page)).toContainText("line 3 is not understood");
      await expectAccessible(page);
      await hand.press(page, "Place (3, 2)");
      await expect(sentence(page)).toContainText("First difference, on line 3: you placed (3, 2).");
      await expect(page.locator(".text-box")).toHaveAttribute("data-line", "3");
      await expectAccessible(page);
    });
  });
}

test("the link of a free dry run shows its five rows, and exports them", async ({ page }) => {
  await open(page, `base=1&${DRY_RUN}&free=1&tries=0.1,1.3,2.1,2.0,3.2`);
  expect(await kinds(page)).toEqual(["place", "place", "reject", "place", "solution"]);
  await expect(page.locator(".call")).toHaveCount(5);
  await expect(page.locator(".tree .node")).toHaveCount(6);
  await button(page, "Share").click();
  const table = await save(page, "Dry run", "CSV");
  expect([table.name, table.text.trim().split("\r\n").length]).toEqual(["queens-4-by-hand-dry-run.csv", 6]);
  expect((await save(page, "Tree", "SVG")).text.match(/class="node /g)).toHaveLength(6);
  expect((await save(page, "Board", "SVG")).text.match(/class="queen /g)).toHaveLength(4);
  await page.evaluate("window.print = () => {}");
  await button(page, "Answer key").click();
  await expect(page.locator(".sheet tbody tr")).toHaveCount(5);
});

test("each difference can be visited, and Back undoes starting again", async ({ page }) => {
  await open(page, `stop=first&${DRY_RUN}&tries=0.0,b,0.1,1.3,2.0,3.3&marked=1`);
  await expect(sentence(page)).toContainText(
    "4 of 12 moves right. First difference: you took (0, 0) off, but (1, 2) is safe",
  );
  await expect(page.locator(".controls .note")).toHaveText("2 wrong. 6 missed because of a wrong move.");
  await button(page, "Next difference").click();
  await expect(sentence(page)).toContainText("Difference 2: you placed (3, 3).");
  await button(page, "Start again").click();
  await expect(page).toHaveURL(/activity=dry-run$/);
  await page.goBack();
  await expect(sentence(page)).toContainText("Difference 2");
});

test("a double click or a held key makes one move", async ({ page }) => {
  await open(page, `${DRY_RUN}&free=1&tries=0.0,1.2`);
  await mouse.pick(page, 2, 0, "dblclick");
  await button(page, "Backtrack").dblclick();
  await button(page, "Backtrack").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(sentence(page)).toContainText("Undo (0, 0).");
  expect(await kinds(page)).toEqual(["place", "place", "reject", "undo", "undo"]);
  await button(page, "Take back").dblclick();
  await expect(rows(page)).toHaveCount(4);
});
