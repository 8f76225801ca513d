import { readFileSync } from "node:fs";
import { screen } from "@testing-library/dom";
import { afterAll, beforeEach, expect, test } from "vitest";
import { openLink } from "../../www/app/state";
import { all, click, doing, finished, open, text, type } from "./screen.js";

const PAGE = "file:///course/index.html";
const fields = (name) => screen.queryAllByRole("textbox", { name, hidden: true });
const snippet = () => fields(/HTML/)[0].value;
const checkboxes = () => all("dialog [type=checkbox]");

/** Changes only what `location` says. Nothing is loaded. */
const hostAt = (address) => window.happyDOM.setURL(address);
const { href: before } = location;
afterAll(() => hostAt(before));
beforeEach(() => hostAt(PAGE));

/** Parses the snippet as XML, because an `iframe` that is parsed as HTML would load its page. */
function frameAttributes() {
  const frame = new DOMParser().parseFromString(snippet(), "text/xml").documentElement;
  expect(frame.tagName).toBe("iframe");
  return Object.fromEntries(Array.from(frame.attributes, ({ name, value }) => [name, value]));
}

async function share(link, how) {
  await open(link);
  await click("Share");
  await click(how);
}

test("a link too long for a QR code gets a message", async () => {
  const blocked = Array.from({ length: 700 }, (_, index) => `${index >> 5}.${index % 32}`);
  await share(`n=32&blocked=${blocked}`, "QR code");
  expect(text("dialog")).toMatch(/has 3,\d{3} characters, too many/);
});

test.each([
  ["Embed", "mode=present"],
  ["GIF", "mode=present"],
  ["Embed", "locale=zh"],
  ["GIF", "locale=zh"],
])("the dialog of %s is closed for good by a visit to #%s", async (name, link) => {
  await share("", name);
  expect(all("dialog")).toHaveLength(1);
  for (const hash of [link, ""]) await doing(() => openLink(hash));
  expect(all("dialog")).toHaveLength(0);
});

test("the snippet holds the state, the panels and a loop that makes sense", async () => {
  await share("base=1&step=5", "Embed");
  for (const index of [1, 3]) await click(checkboxes()[index]);
  const [loop] = fields(/Loop/);
  for (const bad of ["9-4", "4-4", "4-79", "four", "4"]) {
    await type(loop, bad);
    expect(text("dialog")).toContain("such as 4-9, up to 78.");
    expect(fields(/HTML/)).toHaveLength(0);
  }
  for (const good of ["4~9", "４～９", "4——9", "4到9", "4 至 9"]) {
    await type(loop, good);
    expect(snippet()).toMatch(/loop=4-9&/);
  }
  await type(loop, " 4 – 78");
  const { src, title } = frameAttributes();
  expect(src).toBe(`${PAGE}#base=1&mode=embed&panels=stack,counters&loop=4-78&step=5`);
  expect(title).toContain("4 queens");
});

test.each([
  ["tour=4&vote=1&mode=present&bar=1&loop=4-9&step=25", "#mode=embed&loop=4-9 960×540", 5, 1],
  ["view=compare&part=bars&loop=400-900", "#view=compare&mode=embed&part=bars 960×480", 0, 0],
  [
    "mistake=no-undo&view=practise&activity=bug",
    "#mistake=no-undo&view=practise&mode=embed&activity=bug 960×720",
    0,
    1,
  ],
])("the snippet of %s offers only what its view can do", async (link, frame, boxes, loops) => {
  await share(link, "Embed");
  const { src, width, height } = frameAttributes();
  expect(`${new URL(src).hash} ${width}×${height}`).toBe(frame);
  expect(checkboxes()).toHaveLength(boxes);
  expect(fields(/Loop/)).toHaveLength(loops);
});

test("the manual's snippet is the one that Share writes", async () => {
  hostAt("https://school.example/queenstep/");
  await share("panels=stack,tree&loop=4-9", "Embed");
  const manual = readFileSync(`${import.meta.dirname}/../../docs/handouts.md`, "utf8");
  expect(snippet()).toBe(manual.match(/<iframe .*<\/iframe>/s)[0].replace(/\s+/g, " "));
});

for (const [host, count] of [
  ["localhost:4173", 1],
  ["school.example", 0],
]) {
  test(`every link from ${host} has ${count ? "a" : "no"} warning`, async () => {
    const warnings = (selector) => text(selector).split("no use to another person").length - 1;
    hostAt(`http://${host}/`);
    await open("view=practise&activity=homework&teacher=1");
    await finished();
    expect(warnings(".teacher")).toBe(count);
    for (const name of ["QR code", "Embed"]) {
      await click("Share");
      expect(warnings(".menu-panel")).toBe(count);
      await click(name);
      expect(warnings("dialog[open]")).toBe(count);
      await click("Close");
    }
  });
}
