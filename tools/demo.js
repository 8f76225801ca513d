// `npm run demo`: the GIFs that open the READMEs, made by the page's own export.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath } from "./browser.js";
import { build } from "./build.js";
import { skipWithoutChineseFont } from "./install.js";
import { fail, root } from "./shell.js";

const LINK = "loop=0-31";

const noFont = skipWithoutChineseFont();
if (noFont) fail(`${noFont}.`);
await build();
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({ executablePath: await chromiumPath() });
for (const locale of ["en", "zh"]) {
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#${LINK}&locale=${locale}`);
  await page.locator(".header .menu > button").last().click();
  await page.getByRole("button", { name: "GIF" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("dialog .primary").click()]);
  await download.saveAs(join(root, `docs/demo-${locale}.gif`));
}
await browser.close();
