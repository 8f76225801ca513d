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
