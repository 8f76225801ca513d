// `npm run demo`: makes the pictures in docs/pictures/ from the built page.
import { chromiumPath } from "./browser.js";
import { build } from "./build.js";
import { skipWithoutChineseFont } from "./install.js";
import { fail } from "./shell.js";

const noFont = skipWithoutChineseFont();
if (noFont) fail(`${noFont}.`);
await build();
// These are imported after the build, because the build installs the packages that they need.
const [{ chromium }, { recordAnimation }, { takeScreenshots }] = await Promise.all([
  import("@playwright/test"),
  import("./demo/animation.js"),
  import("./demo/screenshots.js"),
]);
const browser = await chromium.launch({ executablePath: await chromiumPath() });
await takeScreenshots(browser);
for (const locale of ["en", "zh"]) await recordAnimation(browser, locale);
await browser.close();
