import { readFile } from "node:fs/promises";
import { button, settled, visit } from "./page.js";

export const choose = (page, group, name) =>
  button(page.getByRole("group", { name: group, exact: true }), name).click();

export async function openShare(page, link) {
  await visit(page, link);
  await button(page, "Share").click();
  await settled(page);
}

export async function openExports(page, link, scope) {
  await openShare(page, link);
  if (scope) await choose(page, "Steps", scope);
}

export async function save(page, group, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, group, format)]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** A sheet is made in pieces, so this waits until the page hands it to `print`. The test must have replaced `print`. */
export async function printSheet(page, kind) {
  await page.evaluate(() => {
    const { print } = window;
    window.printed = new Promise((resolve) => {
      window.print = () => {
        window.print = print;
        resolve(print());
      };
    });
  });
  await choose(page, "Print", kind);
  await page.evaluate(() => window.printed);
}
