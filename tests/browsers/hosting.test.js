// The places where a teacher may put the built file, and what it says where it cannot run.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { expect as hasty } from "@playwright/test";
import { unzipSync } from "fflate";
import { BRIEF_PAGES, headlessPath } from "../../tools/browser.js";
import { launchChromium, PATIENCE_MS } from "./chromium.js";
import { RIGHT } from "./programs.js";

const expect = hasty.configure({ timeout: PATIENCE_MS });
const BUILT = new URL("../../dist/index.html", import.meta.url);
const html = readFileSync(BUILT, "utf8");
const python = readFileSync(new URL("python.js", BUILT), "utf8");
const PATH = "/courses/cs%20201/queens/";
// Loopback counts as a secure context, and a classroom's server does not. So the browser knows ours by a name.
const HOST = "classroom.test";

const [POLICY, PYTHON_POLICY] = readFileSync(new URL("../../docs/handouts.md", import.meta.url), "utf8").match(
  /^default-src.*$/gm,
);

/**
 * Serves the page at PATH, a page that frames it at /, and `beside.python` and `beside.clang`, if any, as their files.
 * Gives a browser tab, and all that went wrong in it.
 */
async function host(t, policy, beside = {}) {
  const problems = [];
  const frame = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="1200" height="680" src="${PATH}"></iframe>`;
  const server = createServer(({ url }, response) => {
    const sibling = beside[url.slice(PATH.length, -".js".length)];
    if (sibling) return response.writeHead(200, { "content-type": "text/javascript" }).end(sibling);
    if (url !== PATH && url !== "/") problems.push(`asked for ${url}`);
    response.writeHead(200, { "content-type": "text/html", ...(policy && { "content-security-policy": policy }) });
    response.end(url === PATH ? html : frame);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const page = await browser.newPage();
  t.after(() => page.close().finally(() => server.close()));
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  return { page, problems, origin: `http://${HOST}:${server.address().port}` };
}

const browser = await launchChromium(
  await headlessPath(),
  BRIEF_PAGES,
  `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
  "--no-proxy-server",
);
after(() => browser.close());

/** Steps, seeks and counts. Returns how many workers gave a result. */
async function use(frame) {
  const position = frame.locator(".position");
  await expect(position).toHaveText("Step 0 of 78");
  // A frame gets keys only after a click. These words are no control, wherever the sentence wraps.
  await frame.getByRole("status").getByText("Place 4 queens").click();
  await frame.page().keyboard.press("PageDown");
  await expect(position).toHaveText("Step 1 of 78");
  await frame.evaluate(() => {
    window.results = 0;
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => data.done && window.results++);
      }
    };
    location.hash = "n=12&step=10000000";
  });
  await expect(position).toHaveText("Step 10000000 of 10974256");
  await frame.evaluate(() => location.assign("#n=15&view=solutions"));
  await expect(frame.getByRole("status")).toContainText("2,279,184 solutions");
  return frame.evaluate(() => window.results);
}

const HASHED_POLICY = readFileSync(new URL("policy.txt", BUILT), "utf8").trim();

test("the policy that the build writes is the documented one, with hashes for all that is inline", () => {
  assert.equal(HASHED_POLICY.replace(/('sha256-\S+' )*'sha256-[^']+'/g, "'unsafe-inline'"), POLICY);
});

test("under that policy every feature opens", async (t) => {
  const { page, problems, origin } = await host(t, HASHED_POLICY);
  for (const [link, selector] of [
    ["view=practise", ".predict"],
    ["view=practise&activity=program", ".cm-editor"],
    ["view=practise&activity=homework", ".teacher"],
    ["view=compare", ".bars"],
    ["view=template", ".template"],
  ]) {
    await page.goto(`${origin}${PATH}#${link}`);
    await expect(page.locator(selector)).toBeVisible();
  }
  assert.deepEqual(problems, []);
});

test("a feature whose hash the policy lacks gets a message each time it is opened", async (t) => {
  const { page, origin } = await host(t, HASHED_POLICY.replace(/(script-src \S+)( 'sha256-\S+)+/, "$1"));
  await page.goto(origin + PATH);
  for (const view of ["Compare", "Watch", "Compare"]) {
    await page.getByRole("button", { name: view, exact: true }).click();
    await expect(page.getByRole("alert")).toBeVisible({ visible: view === "Compare" });
  }
});

const POLICIES = {
  "no policy": undefined,
  "the documented policy": POLICY,
  "that policy with hashes": HASHED_POLICY,
};
for (const [name, policy] of Object.entries(POLICIES)) {
  test(`plain HTTP under a sub-path, with ${name}`, async (t) => {
    const { page, problems, origin } = await host(t, policy);
    await page.goto(origin + PATH);
    assert.equal(await page.evaluate(() => isSecureContext), false);
    assert.ok((await use(page.mainFrame())) > 0);
    await page.goto(`${origin}${PATH}#step=43`);
    await page.getByRole("button", { name: "Share" }).click();
    await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "PNG" }).first().click()]);
    assert.deepEqual(problems, []);
  });
}

test("a sandboxed frame that allows only scripts", async (t) => {
  const { page, problems, origin } = await host(t);
  await page.goto(origin);
  const frame = page.frames()[1];
  await use(frame);
  await frame.getByLabel("Go to solution").fill("7");
  await frame.getByLabel("Go to solution").press("Enter");
  await expect
    .poll(() => frame.getByRole("button", { name: /^Solution 7\b/ }).getAttribute("aria-current"))
    .toBe("true");
  assert.deepEqual(problems, []);
});

test("a policy that forbids workers leaves the work to the page", async (t) => {
  const { page, origin } = await host(t, POLICY.replace("worker-src blob:", "worker-src 'none'"));
  await page.goto(origin + PATH);
  assert.equal(await use(page.mainFrame()), 0);
});

test("a policy that forbids wasm is named", async (t) => {
  const { page, origin } = await host(t, POLICY.replace(" 'wasm-unsafe-eval'", ""));
  await page.goto(origin + PATH);
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
});

async function runProgram(frame) {
  await frame.evaluate(() => location.assign("#view=practise&activity=program&n=4"));
  await frame.getByRole("textbox", { name: "Your program" }).fill(RIGHT);
  await frame.getByRole("button", { name: "Run", exact: true }).click();
}
const verdict = (frame) => expect(frame.locator("[data-verdict]"));
const excuse = (frame) => expect(frame.locator("[data-unavailable]"));

test("Python runs under the policy that is documented for it, once its own python.js is there", async (t) => {
  const beside = {};
  const { page, problems, origin } = await host(t, PYTHON_POLICY, beside);
  await page.goto(origin + PATH);
  await runProgram(page);
  await excuse(page).toHaveAttribute("data-unavailable", "missing");
  await excuse(page).toContainText("Offline, with languages");

  beside.python = python.replace('{"build":"', '{"build":"other');
  await runProgram(page);
  await excuse(page).toHaveAttribute("data-unavailable", "outdated");

  beside.python = python;
  problems.length = 0;
  await runProgram(page);
  await verdict(page).toHaveAttribute("data-verdict", "right");
  assert.deepEqual(problems, []);
});

test("C++ runs under the same policy, once its own clang.js is there", async (t) => {
  const beside = {};
  const { page, origin } = await host(t, PYTHON_POLICY, beside);
  await page.goto(`${origin}${PATH}#view=code&lang=cpp&example=subsets`);
  const run = page.getByRole("button", { name: "Run", exact: true });
  await run.click();
  await excuse(page).toContainText("The file clang.js is missing");
  beside.clang = readFileSync(new URL("clang.js", BUILT));
  await run.click();
  await verdict(page).toHaveAttribute("data-verdict", "right");
});

test("JavaScript runs under the page's own policy, with no second file", async (t) => {
  const { page, problems, origin } = await host(t, POLICY);
  await page.goto(`${origin}${PATH}#view=code&lang=javascript&example=subsets`);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await verdict(page).toHaveAttribute("data-verdict", "right");
  assert.deepEqual(problems, []);
});

test("Share offers the page together with its languages, and says so if the site lacks them", async (t) => {
  const beside = {};
  const { page, origin } = await host(t, PYTHON_POLICY, beside);
  await page.goto(origin + PATH);
  const offer = page.getByRole("button", { name: "Offline, with languages" });
  await page.getByRole("button", { name: "Share" }).click();
  await offer.click();
  await expect(page.getByRole("alert")).toContainText("does not give out python.js");

  beside.python = python;
  const [download] = await Promise.all([page.waitForEvent("download"), offer.click()]);
  await expect(page.getByRole("alert")).toContainText("clang.js, so the zip cannot run");
  const folder = mkdtempSync(join(tmpdir(), "queenstep-offline-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = Object.entries(unzipSync(readFileSync(await download.path()))).filter(([name]) => !name.endsWith("/"));
  for (const [name, bytes] of files) writeFileSync(join(folder, basename(name)), bytes);
  await page.goto(pathToFileURL(join(folder, "queenstep.html")).href);
  await runProgram(page);
  await verdict(page).toHaveAttribute("data-verdict", "right");
});

test("Python runs in a sandboxed frame that allows only scripts", async (t) => {
  const { page, problems, origin } = await host(t, undefined, { python });
  await page.goto(origin);
  const frame = page.frames()[1];
  await runProgram(frame);
  await verdict(frame).toHaveAttribute("data-verdict", "right");
  assert.deepEqual(problems, []);
});

const FORBIDDING = {
  "the page's own": POLICY,
  "one without workers": PYTHON_POLICY.replace("worker-src blob:", "worker-src 'none'"),
  "one with a hash": PYTHON_POLICY.replace(
    /script-src (.*?) 'unsafe-inline'/,
    `${HASHED_POLICY.match(/script-src [^;]*/)} $1`,
  ),
};
for (const [name, policy] of Object.entries(FORBIDDING)) {
  test(`a policy that forbids Python is named: ${name}`, async (t) => {
    const { page, origin } = await host(t, policy, { python });
    await page.goto(origin + PATH);
    await runProgram(page);
    await excuse(page).toHaveAttribute("data-unavailable", "policy");
  });
}

test("without WebAssembly the page says so", async (t) => {
  const { page, problems } = await host(t);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(BUILT.href);
  await expect(page.getByRole("alert")).toContainText("WebAssembly switched off");
  assert.deepEqual(problems, []);
});

test("the source index.html, opened as a file, tells how to build", async (t) => {
  const { page } = await host(t);
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await expect(page.getByText("npm start")).toBeVisible();
  await page.getByRole("link", { name: "dist/index.html" }).click();
  await expect(page.locator(".position")).toHaveText("Step 0 of 78");
  assert.ok(!html.includes("needs to be built"));
});

test("a link that arrives just before the address is written wins", async (t) => {
  const { page } = await host(t);
  await page.goto(BUILT.href);
  await expect(page.locator(".position")).toHaveText("Step 0 of 78");
  await page.evaluate(() => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    press("End");
    location.hash = "step=44";
    // F5 writes a waiting address at once.
    press("F5");
  });
  await expect(page.locator(".position")).toHaveText("Step 44 of 78");
});
