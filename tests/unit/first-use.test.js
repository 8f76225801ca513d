// @vitest-environment happy-dom
// A feature is evaluated on first use. Each test starts the page from main.tsx, with modules that nothing has used yet.
import { fireEvent, screen } from "@testing-library/dom";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { argumentsOf, cataloguesOf, messagesOf } from "../../tools/messages.js";
import RELEASED from "../fixtures/links.json";
import { idsIn } from "./support.js";

// The simulated DOM has no `FontFace`.
vi.mock("../../www/ui/fonts", () => ({ addFonts() {} }));

const PLAIN_IDS = argumentsOf(messagesOf("en")).flatMap(({ id, names }) => (names.length === 0 ? id : []));
/** The name of each feature, with the id of one message of the catalogue that its index.ts adds. */
const FEATURES = [...cataloguesOf("en")].flatMap(([folder, text]) => {
  const [, name] = /^features\/([\w-]+)$/.exec(folder) ?? [];
  return name ? [[name, idsIn(text).find((id) => PLAIN_IDS.includes(id))]] : [];
});

async function loadedFeatures() {
  const { lookUp } = await import("../../www/locales");
  return FEATURES.filter(([, id]) => lookUp(id) !== undefined).map(([name]) => name);
}

/** Does something to the page, and waits until the features that it asks for are loaded and drawn. */
async function doing(action) {
  await action();
  // One feature's screen may load another when it is drawn.
  for (let depth = 0; depth < 3; depth++) await vi.dynamicImportSettled();
}

let listening;
beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: false }));
  listening = vi.spyOn(globalThis, "addEventListener");
});

async function closePage() {
  (await import("preact")).render(null, document.body);
  for (const listener of listening.mock.calls) removeEventListener(...listener);
  vi.clearAllTimers();
}
afterEach(closePage);

/** Loads the page anew in the same tab, so only the browser's storage is kept. */
async function loadPage(hash) {
  await closePage();
  vi.resetModules();
  history.replaceState(null, "", `#${hash}`);
  await doing(() => import("../../www/main"));
  await vi.waitFor(() => expect(document.querySelector("main")).not.toBeNull(), { timeout: 60_000 });
  await doing(() => {});
}

const click = (name) => doing(() => fireEvent.click(screen.getByRole("button", { name, hidden: true })));
const asksBeforeClosing = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));

const FEATURE_LINK = `activity=dry-run&lines=1&quiet=1&tools=0&number=7&free=1&typed=1&tries=0.0,1.2&marked=1&whole=1
  &slip=2&answers=b,0.1&homework=v1.dry-run.predict.puzzle.short.row.482130&teacher=1&part=bars&tables=1&group=1
  &solution=2&box=output&judge=queens&example=subsets&exercise=blank&c=1&fixes=0&tour=0`.replace(/\s/g, "");

test("reading links and stepping Watch loads no feature, and a view loads only its own", async () => {
  await loadPage(FEATURE_LINK);
  const { FEATURE_KEYS } = await import("../../www/app/settings");
  expect([...new URLSearchParams(FEATURE_LINK).keys()].sort()).toEqual(Object.keys(FEATURE_KEYS).sort());
  expect(document.querySelector(".notices").hidden).toBe(true);

  const { readLink } = await import("../../www/app/link");
  for (const { link } of RELEASED) expect(readLink(link).notices, link).toEqual([]);
  for (const key of Object.keys(FEATURE_KEYS)) expect(readLink(`${key}=?`).notices, key).toHaveLength(1);
  await doing(() => fireEvent.keyDown(document.body, { key: "ArrowRight" }));
  expect(document.querySelector(".position").textContent).toBe("Step 1 of 78");
  expect(await loadedFeatures()).toEqual([]);

  await click("Compare");
  expect(await loadedFeatures()).toEqual(["compare"]);
});

// The other tests open queens first, which adds its messages. setup.js fails a test in which a message is missing.
test.each(["", "view=practise", "view=practise&activity=dry-run&tries=0.0&marked=1", "view=template", "tour=p2"])(
  "a page that opens on another problem with #%s has the messages of its screen and menus",
  async (link) => {
    await loadPage(`problem=colouring&${link}`);
    expect(document.querySelector(".notices").hidden).toBe(true);
    for (const name of [/^Setup/, "Share", "More"]) await click(name);
    expect(await loadedFeatures()).toContain("handouts");
  },
);

test("a tab that took over a class from the computer asks before closing, also after a reload on Watch", async () => {
  localStorage.setItem("queenstep/1/class", JSON.stringify([{ name: "essay.txt", fault: "foreign" }]));
  await loadPage("");
  expect([asksBeforeClosing(), await loadedFeatures()]).toEqual([false, []]);
  (await import("../../www/features/homework/teacher/class")).setComputerOwner("shared");
  await loadPage("");
  expect(asksBeforeClosing()).toBe(true);
});

test("Clear saved work clears what a loaded feature holds in storage and in memory", async () => {
  await loadPage("view=practise&activity=puzzle");
  const { pick, boardHistory } = await import("../../www/features/practise/puzzle/state");
  const { typedRun } = await import("../../www/features/practise/dry-run/state");
  await doing(() => pick([0, 1]));
  typedRun.accept("place 0 0");
  typedRun.accept("x".repeat(16_000_001));
  const held = () => [boardHistory.value.length, typedRun.text.value, typedRun.refused.value, localStorage.length];
  expect(held()).toEqual([2, "place 0 0", true, 2]);
  for (const name of ["More", /^Clear saved work/, "Clear it all"]) await click(name);
  expect(held()).toEqual([0, "", false, 0]);
});
