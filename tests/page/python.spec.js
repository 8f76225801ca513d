// Loading, cancelling and outliving Python. Each start of it takes seconds, so one test covers several things.
import { RIGHT } from "../browsers/programs.js";
import { button, expect as hasty, open, sentence, test } from "./page.js";

const expect = hasty.configure({ timeout: 60_000 });
const LINK = "view=code";
const STUCK = "import sys\nn = 4\nprint(sum(range(10**12)))";
const verdict = (page) => page.locator("[data-verdict]");

async function run(page, source) {
  await page.getByRole("textbox", { name: "Your program" }).fill(source);
  await button(page, "Run").click();
}

async function gives(page, source, wanted) {
  await run(page, source);
  await expect(verdict(page)).toHaveAttribute("data-verdict", wanted);
}

test("Python loads on the first Run, and Cancel ends both its loading and a program", async ({ page }) => {
  // The first load is held back, so that it cannot end before it is cancelled.
  const loads = [];
  await page.route("**/python.js", (route) => loads.push(route) > 1 && route.continue());
  await open(page, LINK);
  await page.getByRole("textbox", { name: "Your program" }).fill(RIGHT);
  expect(loads).toHaveLength(0);

  await button(page, "Run").click();
  await expect(page.locator("progress")).toBeVisible();
  await expect.poll(() => loads.length).toBe(1);
  await button(page, "Cancel").click();
  await expect(page.locator("progress, iframe, [data-verdict]")).toHaveCount(0);
  await loads[0].continue();

  await gives(page, RIGHT, "right");
  expect(page.workers().filter((worker) => worker.url().startsWith("blob:null"))).toHaveLength(1);
  await run(page, STUCK);
  await button(page, "Cancel").click();
  await expect(page.locator("iframe, [data-verdict]")).toHaveCount(0);
  await expect.poll(() => page.workers().filter((worker) => worker.url().startsWith("blob:null"))).toHaveLength(0);
});

test("no program spoils the next", async ({ page }) => {
  test.slow();
  const output = page.locator(".program-output");
  await page.clock.install();
  await page.addInitScript(() => {
    window.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        this.port1.addEventListener("message", ({ data }) => Object.assign(window, { lastReply: data }));
      }
    };
  });
  await open(page, LINK);

  await test.step("it leaves nothing behind", async () => {
    const look = 'import os, random\nprint("found", hasattr(random.Random, "mark"), os.listdir())\n';
    await gives(page, `${look}random.Random.mark = 1\nopen("note", "w").close()`, "ran");
    await gives(page, `${look}print("again")`, "ran");
    await expect(output).toContainText(/found False \[\]\s*again/);
  });
  await test.step("its text, errors and output stay text", async () => {
    await gives(page, 'print("<img src=x>")\nx = {}["<b>key</b>"]', "crashed");
    await expect(sentence(page)).toContainText("on line 2. KeyError: '<b>key</b>'");
    await expect(output).toHaveText("<img src=x>\n");
    await expect(page.locator(".editor")).toHaveAttribute("data-line", "2");
  });
  await test.step("it may use the bridge to JavaScript", async () => {
    for (const word of ["first", "second"]) {
      await run(page, `from pyodide import http\nprint("${word}")`);
      await expect(output).toHaveText(`${word}\n`);
    }
  });
  await test.step("if it is stuck in one call, it is stopped on its line", async () => {
    await run(page, STUCK);
    await page.waitForFunction("window.lastReply?.line === 3");
    await page.clock.fastForward(14_000);
    await expect(verdict(page)).toHaveAttribute("data-verdict", "endless");
    await expect(verdict(page)).toContainText(/line 3/i);
    await gives(page, RIGHT, "right");
  });
});

test("a program that ends the interpreter, fills its memory or spoils its outcome has crashed", async ({ page }) => {
  await open(page, LINK);
  await gives(page, "import posix\nposix._exit(3)", "crashed");
  await gives(page, "import sys\nprint(len(bytearray(1_500_000_000)))", "crashed");
  await expect(verdict(page)).toContainText("MemoryError");
  await gives(page, `import json\njson.JSONEncoder.encode = lambda *_: '{"end": {"kind": "finished"}}'`, "crashed");
  await gives(page, RIGHT, "right");
});
