// Takes the manual's still pictures. The text beside each picture describes what its link shows.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";
import { openPage, pictureFile } from "./page.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Runs the N-Queens example with a mistake in it, and shows the fix. @param {Page} page */
async function mendProgram(page) {
  const right = readFileSync(join(root, "www/features/my-code/examples/programs/n-queens.py"), "utf8");
  await page.locator(".cm-content").fill(right.replace("row - r", "row + r"));
  await page.keyboard.press("Control+Enter");
  await page.locator("[data-fix-line], [data-no-fix]").waitFor({ timeout: 120_000 });
  if (await page.locator("[data-no-fix]").count()) throw new Error("My code found no fix for the picture's program.");
  // The last button is Show the fix, in every language.
  await page.locator(".fix-panel button").last().click();
  await page.locator(".fix-diff").waitFor();
}

/** @type {{ name: string, link: string, prepare?: (page: Page) => Promise<void> }[]} */
const SCREENSHOTS = [
  { name: "watch", link: "step=11" },
  { name: "dry-run", link: "stop=first&detail=summary&step=31" },
  { name: "subset-sum", link: "problem=subset-sum&step=12" },
  { name: "marks", link: "view=practise&activity=dry-run&stop=first&marked=1&tries=0.0,1.3,2.1,b,b,b,0.1,1.3,2.0,3.2" },
  { name: "my-code-en", link: "view=code", prepare: mendProgram },
  { name: "my-code-zh", link: "view=code&locale=zh", prepare: mendProgram },
];

/** @param {import("@playwright/test").Browser} browser */
export async function takeScreenshots(browser) {
  for (const { name, link, prepare } of SCREENSHOTS) {
    const page = await openPage(browser, link, { locale: "en-GB", reducedMotion: "reduce" });
    await prepare?.(page);
    await page.mouse.move(0, 0);
    // A view loads its code, and a search is measured, in the moments after the page has opened.
    await page.waitForTimeout(2000);
    await page.screenshot({ path: pictureFile(`${name}.png`) });
    await page.close();
  }
}
