// An export holds what its view shows. tests/screens/export.test.js has each view.
import { expect, test } from "./page.js";
import { openExports, save } from "./share-support.js";

test("Solutions exports the marked board", async ({ page }) => {
  await openExports(page, "n=8&view=solutions&solution=92");
  const board = await save(page, "Board", "SVG");
  expect(board.name).toBe("queens-8-solution-92-board.svg");
  expect(board.text).toContain("<title>Solution 92: [7, 3, 0, 2, 5, 1, 6, 4]</title>");
});
