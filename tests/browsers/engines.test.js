// Each engine starts once, for all of its tests.
import { describe, test } from "node:test";
import { BROWSERS } from "./drivers.js";
import { testRunners } from "./runners.js";
import { testPage } from "./smoke.js";

// Two at a time, since an engine spends much of its time waiting.
describe("engines", { concurrency: 2 }, () => {
  for (const [name, { skip, launch }] of Object.entries(BROWSERS)) {
    test(name, { skip }, async (t) => {
      const browser = await launch();
      t.after(browser.close);
      await testPage(t, browser, name);
      await testRunners(t, browser);
    });
  }
});
