// Parts of a panel keep their drawing from step to step. They must not keep it for too long.
import { afterEachPress, expect, open, position, settled, test, visit } from "./page.js";

/** Runs in the page. Attributes are sorted, and ids left out, since both depend on what was drawn before. */
const drawing = () =>
  Array.from(document.querySelectorAll(".tree-figure *, .board-labels *, .cells *, .listing *"), (element) =>
    [
      element.tagName,
      element.firstChild?.nodeValue,
      ...Array.from(element.attributes, ({ name, value }) => (name === "id" ? "" : `${name}=${value}`)).sort(),
    ].join(" "),
  );

for (const [link, from] of [
  ["n=4", 22],
  ["n=4&labels=position&method=permutation&by=column&boards=1", 14],
  ["n=8&labels=placed", 200],
  ["problem=subset-sum", 3],
]) {
  test(`stepping through #${link} draws what each step's own link draws`, async ({ page }) => {
    await open(page, `${link}&step=${from}`);
    const stepped = await afterEachPress(page, "ArrowRight", 12, drawing);
    expect(new Set(stepped.map(String)).size).toBe(12);
    for (const [index, drawn] of stepped.entries()) {
      await visit(page, `${link}&step=${from + index + 1}`);
      expect(drawn, `step ${from + index + 1}`).toEqual(await page.evaluate(drawing));
    }
  });
}

test("a node that was drawn many steps ago still answers the pointer", async ({ page }) => {
  await open(page, "step=1");
  await afterEachPress(page, "ArrowRight", 40);
  await settled(page);
  const first = page.getByRole("treeitem").nth(1);
  await first.hover();
  await expect(page.locator(".node-preview")).toContainText("(0, 0)");
  await page.mouse.move(0, 0);
  await expect(page.locator(".node-preview")).toHaveCount(0);
  await first.click();
  await expect(position(page)).toHaveText("Step 1 of 78");
});
