// Each language in each engine: from file://, and over HTTP with no policy, where only the page's own sandbox confines it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { poll } from "./drivers.js";
import {
  askServer,
  askServerInJavaScript,
  NESTED_ENDED,
  RIGHT,
  RIGHT_C,
  RIGHT_CPP,
  RIGHT_JAVA,
  RIGHT_JAVASCRIPT,
} from "./programs.js";

const PAGE = new URL("../../dist/index.html", import.meta.url);
const LINK = "#view=practise&activity=program&n=4";
const FILES = {
  "/course/queens.html": ["text/html", readFileSync(PAGE)],
  "/course/python.js": ["text/javascript", readFileSync(new URL("python.js", PAGE))],
};

/** Serves the two files, and lists every other request. */
async function serve(t) {
  const others = [];
  const server = createServer(({ url }, response) => {
    const [type, content] = FILES[url] ?? ["text/javascript", ""];
    if (!content) others.push(url);
    response.writeHead(200, { "content-type": type, "access-control-allow-origin": "*" }).end(content);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return { others, port: server.address().port };
}

/** Gives the editor a program as a file, which works alike in every engine. */
function type(source) {
  const chooser = document.querySelector(".program-card [type=file]");
  if (!chooser) return false;
  const files = new DataTransfer();
  files.items.add(new File([source], "program.txt"));
  chooser.files = files.files;
  chooser.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}

function pressRun() {
  if (document.querySelector("[data-verdict]") || document.querySelector(".cm-placeholder")) return false;
  const run = [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === "Run");
  run.click();
  return true;
}

function readResult() {
  const result = document.querySelector("[data-verdict], [data-unavailable]")?.dataset;
  const sentence = document.querySelector(".sentence")?.textContent;
  const printed = document.querySelector(".program-output")?.textContent;
  return result && { verdict: result.verdict ?? result.unavailable, printed, sentence };
}

async function run(browser, source) {
  await browser.evaluate(() =>
    [...document.querySelectorAll("button")].find((it) => it.textContent === "Clear")?.click(),
  );
  await poll(() => browser.evaluate(new Function(`return (${type})(${JSON.stringify(source)})`)), Boolean);
  await poll(() => browser.evaluate(pressRun), Boolean);
  return (await poll(() => browser.evaluate(readResult), Boolean)) ?? assert.fail("the page gave no verdict");
}

function readFinding() {
  const found = document.querySelector("[data-fix-line], [data-no-fix]");
  return found && (found.dataset.fixLine ?? found.textContent);
}

export async function testRunners(t, browser) {
  await t.test("runs Python from file://", async () => {
    await browser.goto("about:blank");
    await browser.goto(PAGE.href + LINK);
    assert.equal((await run(browser, RIGHT)).verdict, "right");
  });

  await t.test("runs JavaScript from file://, and names the line of an error", async () => {
    assert.equal((await run(browser, RIGHT_JAVASCRIPT)).verdict, "right");
    for (const fault of ["null.x;", "let = = 1;"]) {
      const { verdict, sentence } = await run(browser, `function f() {\n  const a = 1;\n  ${fault}\n}\nf();`);
      assert.deepEqual([verdict, /line \d+/.exec(sentence)?.[0]], ["crashed", "line 3"]);
    }
  });

  await t.test("runs Java from file://, and gives Java's error at its line", async () => {
    assert.equal((await run(browser, RIGHT_JAVA)).verdict, "right");
    for (const [fault, error] of [
      ["a[0][0] = 1;", "line 4.*NullPointerException"],
      ["a[2] = null;", "line 4.*Index 2 out of bounds for length 2"],
      ["main(args);", "StackOverflowError"],
    ]) {
      const source = `public class A {\n  public static void main(String[] args) {\n    int[][] a = new int[2][];\n    ${fault}\n  }\n}`;
      const { verdict, sentence } = await run(browser, source);
      assert.equal(verdict, "crashed");
      assert.match(sentence, new RegExp(error));
    }
  });

  await t.test("runs C++ and C from file://, and names the line and the cause of a crash", async () => {
    assert.equal((await run(browser, RIGHT_CPP)).verdict, "right");
    assert.equal((await run(browser, RIGHT_C)).verdict, "right");
    for (const [fault, error] of [
      ["a[n - 1] = 1;", "line 4.*Index -1 is out of range for length 2"],
      ["*(int *)-8 = 1;", "line 4.*memory that is not its own"],
      ["abort();", "line 4.*abort"],
      ["main();", "stack overflowed"],
    ]) {
      const source = `#include <stdlib.h>\nint main() {\n  int a[2], n = 0;\n  ${fault}\n}`;
      const { verdict, sentence } = await run(browser, source);
      assert.equal(verdict, "crashed");
      assert.match(sentence, new RegExp(error));
    }
  });

  await t.test("finds the line of a mistake, by a search for a fix", async () => {
    const source = readFileSync(new URL("../../www/features/my-code/examples/programs/subsets.py", import.meta.url));
    const { verdict } = await run(browser, String(source).replace("path[:]", "path"));
    assert.equal(verdict, "wrong-output");
    assert.equal(await poll(() => browser.evaluate(readFinding), Boolean), "7");
  });

  await t.test("runs Python and JavaScript over HTTP, where they reach neither the server nor the page", async (t) => {
    const { others, port } = await serve(t);
    await browser.goto(`http://127.0.0.1:${port}/course/queens.html${LINK}`);
    // In Firefox about one in a hundred workers that start a worker hang there, on any page. Ours then stops the program.
    const { printed } = await poll(
      () => run(browser, askServer(port)),
      ({ verdict }) => verdict !== "endless",
    );
    assert.match(printed, /origin null link False/);
    assert.doesNotMatch(printed, /open_url|run_js|document|storage/);
    const isEnded = (result) => result.printed.includes("ended True");
    assert.ok(isEnded(await poll(() => run(browser, NESTED_ENDED), isEnded)));
    assert.equal((await run(browser, askServerInJavaScript(port))).printed, "null rejected undefined\n");
    assert.deepEqual(others, []);

    // The same requests arrive when the page makes them.
    await browser.evaluate(() => {
      fetch("/program");
      new WebSocket(`ws://${location.host}/program`);
    });
    await poll(
      () => others.length,
      (count) => count >= 2,
    );
    assert.deepEqual(others, ["/program", "/program"]);
  });
}
