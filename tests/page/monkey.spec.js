// Seeded random use. MONKEY_ACTIONS=20000 makes the long run, and MONKEY_SEED another one.
import { seededRandom } from "../../bench/page.js";
import { expect, load, open, test } from "./page.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1848);
const COMPARE_EVERY = 100;

const KEYS = [
  "ArrowRight",
  "ArrowRight",
  "ArrowLeft",
  "ArrowUp",
  "ArrowDown",
  "PageDown",
  "PageUp",
  "Home",
  "End",
  "Space",
  "Tab",
  "Shift+Tab",
  "Enter",
  "Escape",
  "Shift+ArrowRight",
  "Shift+ArrowLeft",
  "Shift+ArrowDown",
  "+",
  "-",
  ".",
  "b",
  "7",
];
const SIZES = [
  [1280, 720],
  [1920, 1080],
  [1024, 768],
  [390, 844],
  [320, 568],
  [640, 360],
];
const VALUES = {
  problem: ["colouring", "subset-sum", "permutations", "sudoku"],
  items: ["1,1,2", "5,10,12,13,15,18", "0,-1", "x"],
  target: [0, 30, -1],
  exercise: ["blank", "answer"],
  vertices: [1, 5, 16, 17],
  edges: ["0.1,1.2,2.0", "0.4,3.4", "2.2", "0-1"],
  colours: [1, 2, 8, 0],
  n: [1, 2, 3, 4, 4, 5, 6, 8, 8, 12, 16, 32, 0, "x"],
  method: ["rays", "row-scan", "slope", "scan", "permutation", "bitmask", "forward", "mrv", "brute", "<b>"],
  stop: ["first"],
  by: ["column", "diagonal"],
  given: ["0.1", "1.3,3.2", "0.0,1.1", "9"],
  blocked: ["0.0,0.1,0.2,0.3", "2.2", "40.0"],
  mistake: ["no-undo", "no-offset", "cells", "live-board", "shared-flags"],
  step: [1, 9, 31, 500, 1e6, 9e15, -3],
  view: ["watch", "watch", "practise", "practise", "compare", "solutions", "template", "%"],
  activity: ["dry-run", "dry-run", "puzzle", "bug", "program", "check", "homework"],
  tries: ["0.0,1.2,b,1.3", "0.1,1.1,2.1,3.1", "b", "0.99"],
  homework: ["v1.dry-run.predict.puzzle.short.row.482130", "v1.puzzle"],
  number: [7, 1e10],
  tab: ["table", "found"],
  labels: ["placed", "tested", "position"],
  speed: ["max", 100, 3],
  detail: ["moves", "summary"],
  program: ["count"],
  loop: ["4-9"],
  ...Object.fromEntries(["pruning", "crosses", "picture"].map((flag) => [flag, [0]])),
  lang: ["java", "rust"],
  locale: ["zh", "en"],
  mode: ["present"],
  panels: ["", "tabs", "tree,state"],
  tour: [2, 9, 11, "p3"],
  ...Object.fromEntries(
    ["base", "chess", "boards", "ghosts", "unfold", "ruled", "vote", "free", "marked", "typed"].map((flag) => [
      flag,
      [1],
    ]),
  ),
};

/** Clicks a control, passing over those that leave the page or open the system's own windows. */
function clickSomething(choice) {
  const controls = [...document.querySelectorAll("button, [type=checkbox], .node, .badge, a[href^='#']")];
  const within = document.querySelector("dialog[open]") ?? document.body;
  const usable = controls.filter(
    (control) => within.contains(control) && !/full screen|全屏/i.test(control.textContent),
  );
  usable[Math.floor(choice * usable.length)]?.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, composed: true }),
  );
}

/**
 * What the link determines: every panel of Watch, and the header and heading of any view. Paging, panning,
 * opened subtrees and a student's answers are not in the link, so they are put aside first.
 */
function linked() {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
  const watch = [
    ".sentence",
    ".call",
    ".cells .set",
    ".counters",
    ".position b",
    ".listing",
    ".node.live",
    ".ruled-out",
    ".tab-list",
    ".colour-name",
    ".chip",
  ];
  return {
    view: texts(".header nav [aria-current], .size, .tour"),
    watch: watch.map((part) => texts(`.watch ${part}`)),
    queens: [...document.querySelectorAll(".watch .board .queen")].map((queen) =>
      queen.parentNode.getAttribute("transform"),
    ),
  };
}

async function comeToRest(page) {
  await page.mouse.move(0, 0);
  await page.keyboard.press("Escape");
  await page.evaluate(() => document.activeElement?.blur());
  // A step stops play, and Cancel stops the journey that the step may have joined.
  await page.keyboard.press("PageDown");
  await page.evaluate(() => document.querySelector(".journey button")?.click());
  // A tree that is panned or zoomed leaves out the levels that are out of view.
  await page.evaluate(() => document.querySelector(".tree:not(.following) + .tree-tools button")?.click());
  await page.keyboard.press("F5");
}

test("random use logs no error, and leaves a page that equals its own link", async ({ page, context }) => {
  test.setTimeout(120_000 + ACTIONS * 500);
  const random = seededRandom(SEED);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const randomLink = () =>
    Object.entries(VALUES)
      .flatMap(([key, values]) => (random() < (key === "n" ? 0.8 : 0.17) ? [`${key}=${pick(values)}`] : []))
      .join("&");
  const key = () => page.keyboard.press(pick(KEYS));
  const click = () => page.evaluate(clickSomething, random());
  const clickBoard = async () => {
    const box = await page.evaluate(() =>
      document.querySelector(".board, .graph, .items")?.getBoundingClientRect().toJSON(),
    );
    if (box) await page.mouse.click(box.x + random() * box.width, box.y + random() * box.height);
  };
  const rare = [
    () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES))),
    () => page.evaluate((link) => location.assign(`#${link}`), randomLink()),
    () => page.evaluate((link) => location.assign(`#${link}`), randomLink()),
    () => page.evaluate((back) => (back ? navigation.canGoBack && history.back() : history.forward()), random() < 0.6),
  ];

  await page.addInitScript("window.print = () => {}");
  page.on("filechooser", () => {});
  await open(page);
  for (let action = 1; action <= ACTIONS; action++) {
    await pick([key, key, key, key, click, click, click, click, clickBoard, pick(rare)])();
    if (action % COMPARE_EVERY !== 0) continue;

    await comeToRest(page);
    const fresh = await context.newPage();
    await fresh.setViewportSize(page.viewportSize());
    let opened;
    await expect(async () => {
      // The address can still change: it is written after a delay, and Back arrives when it will.
      // A link with no language takes the one that the user chose, which `load` would clear.
      const link = await page.evaluate(() => `${location.hash.slice(1)}&locale=${document.documentElement.lang}`);
      if (link !== opened) await load(fresh, link);
      opened = link;
      expect(await fresh.evaluate(linked), `action ${action}, #${link}`).toEqual(await page.evaluate(linked));
    }).toPass({ timeout: 60_000 });
    await fresh.close();
  }
});
