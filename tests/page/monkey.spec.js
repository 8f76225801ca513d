// Uses the page at random, from a seed. Set MONKEY_ACTIONS=20000 for a long run, and MONKEY_SEED for other actions.
import { seededRandom } from "../../bench/page.js";
import { button, expect, load, MOTION, open, test, visit } from "./page.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1848);
const COMPARE_EVERY = 100;

const PICTURES = {
  queens: ".board",
  colouring: ".framed:has(.captions, .swatch)",
  "subset-sum": ".framed .sum-target",
  permutations: ".framed:not(:has(.sum-target, .graph-edges))",
  hamiltonian: ".framed:has(.graph-edges):not(:has(.captions, .swatch))",
};
const practise = (activity) => `view=practise&activity=${activity}`;
const HOMEWORK = `${practise("homework")}&homework=v1.dry-run.predict.puzzle.short.row.SET`;
const dialog = (selector, en, zh) => [
  "step=9",
  `dialog[open]${selector}`,
  async (page, locale) => {
    for (const name of { en, zh }[locale]) await button(page, name).click();
  },
];
async function signIn(page) {
  await page.locator("[name=id]").fill("s1");
  await page.keyboard.press("Enter");
}

/** Each place has a link, a selector that matches only there, and a function to reach it if the link is not enough. */
const PLACES = [
  ...Object.entries(PICTURES).flatMap(([problem, picture]) => [
    [`problem=${problem}`, `.watch ${picture}`],
    [`problem=${problem}&${practise("predict")}`, `.predict ${picture}`],
    [`problem=${problem}&${practise("dry-run")}`, `.by-hand ${picture}`],
  ]),
  [`${practise("dry-run")}&typed=1`, ".by-hand.typed"],
  [practise("puzzle"), ".puzzle"],
  [`${practise("bug")}&mistake=2&hide=1`, ".programs"],
  ["view=code", ".program-screen"],
  ["view=code&box=output", ".my-code .desk > .answer"],
  [HOMEWORK, ".homework [role=grid]", signIn],
  [`${HOMEWORK}&teacher=1`, ".teacher"],
  ["view=compare&n=6", ".compare"],
  ["view=solutions&n=8", ".solutions"],
  ["view=template", ".template"],
  dialog(" .keys-and-ideas", ["More", "Keys and ideas"], ["更多", "快捷键与要点"]),
  dialog(" .clear-work", ["More", "Clear saved work"], ["更多", "清除保存的内容"]),
  dialog("[aria-label*=GIF]", ["Share", "GIF"], ["分享", "GIF"]),
  dialog(":is([aria-label*=deck i], [aria-label*=课件])", ["Share", "Deck (PDF)"], ["分享", "课件（PDF）"]),
  dialog(" .share-qr", ["Share", "QR code"], ["分享", "二维码"]),
  dialog(" .share-embed", ["Share", "Embed"], ["分享", "嵌入"]),
];
const TEXTS = [
  "2 4 1 3",
  "1 3 0 2\n0 2 3 1",
  "place 0 0\nplace 1 2\nundo 1 2\nplace 1 1",
  "4-9",
  "7",
  "-1",
  "<b>",
  "皇后",
  "",
];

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
  problem: ["colouring", "subset-sum", "permutations", "hamiltonian", "sudoku"],
  items: ["1,1,2", "5,10,12,13,15,18", "0,-1", "x,y,x", "<b>"],
  names: ["A,B,C,D", "A,B,New%20York", "A,A"],
  overshoot: [0],
  target: [0, 30, -1],
  exercise: ["blank", "answer"],
  example: ["subsets", "sudoku", "x"],
  judge: ["queens", "none", "maze"],
  box: ["output"],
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
  view: ["watch", "watch", "practise", "practise", "code", "compare", "solutions", "template", "%"],
  activity: ["dry-run", "dry-run", "puzzle", "bug", "program", "check", "homework"],
  tries: ["0.0,1.2,b,1.3", "0.1,1.1,2.1,3.1", "b", "0.99"],
  homework: ["v1.dry-run.predict.puzzle.short.row.482130", "v1.puzzle"],
  number: [7, 1e10],
  tab: ["table", "found", "code", "none"],
  climb: [2, 99],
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
function clickSomething([choice, region]) {
  const controls = [...document.querySelectorAll("button, [type=checkbox], .node, .badge, a[href^='#']")];
  const within = document.querySelector("dialog[open]") ?? document.querySelector(region);
  const usable = controls.filter(
    (control) => within.contains(control) && !/full screen|全屏/i.test(control.textContent),
  );
  usable[Math.floor(choice * usable.length)]?.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, composed: true }),
  );
}

function focusField(choice) {
  const within = document.querySelector("dialog[open]") ?? document;
  const fields = within.querySelectorAll(":is(textarea, input):read-write");
  const field = fields[Math.floor(choice * fields.length)];
  field?.focus();
  field?.select();
}

/**
 * Runs in the page. Returns what the link determines: every panel of Watch, and the header and tour of any view.
 * Paging, panning, opened subtrees and a student's answers are not in the link, so they are not compared.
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
    ".tab-buttons [aria-pressed=true]",
    ".colour-name",
    ".chip",
  ];
  return {
    view: texts(".header nav [aria-current], .header-tools > :first-child > button, .tour"),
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
  // A step stops play, and Cancel stops a long seek that may still be running.
  await page.keyboard.press("PageDown");
  await page.evaluate(() => document.querySelector(".long-seek button")?.click());
  // A tree that is panned or zoomed leaves out the levels that are out of view.
  await page.evaluate(() => document.querySelector(".tree:not(.following) ~ .tree-tools button")?.click());
  await page.keyboard.press("F5");
}

/** Returns a function that does one thing at random, and regularly compares the page with a fresh load of its link. */
async function monkeyOn(page, random) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const randomLink = () =>
    Object.entries(VALUES)
      .flatMap(([key, values]) => (random() < (key === "n" ? 0.8 : 0.17) ? [`${key}=${pick(values)}`] : []))
      .join("&");
  const key = () => page.keyboard.press(pick(KEYS));
  const click = () => page.evaluate(clickSomething, [random(), pick(["body", "main"])]);
  const clickBoard = async () => {
    const [x, y] = [random(), random()];
    const box = await page.evaluate(() =>
      document.querySelector(".board, .graph, .items")?.getBoundingClientRect().toJSON(),
    );
    if (box) await page.mouse.click(box.x + x * box.width, box.y + y * box.height);
  };
  const type = async () => {
    await page.evaluate(focusField, random());
    await page.keyboard.insertText(pick(TEXTS));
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
  let actions = 0;
  return async () => {
    await pick([key, key, key, key, click, click, click, click, clickBoard, type, pick(rare)])();
    if (++actions % COMPARE_EVERY === 0) await expectSameAsLink(page, actions);
  };
}

async function expectSameAsLink(page, action) {
  await comeToRest(page);
  const fresh = await page.context().newPage();
  await fresh.setViewportSize(page.viewportSize());
  let opened;
  await expect(async () => {
    // The address can still change: it is written after a delay, and Back takes effect asynchronously.
    // The language is added, because a link without one uses the saved choice, and `load` clears that.
    const link = await page.evaluate(() => `${location.hash.slice(1)}&locale=${document.documentElement.lang}`);
    if (link !== opened) await load(fresh, link);
    opened = link;
    expect(await fresh.evaluate(linked), `action ${action}, #${link}`).toEqual(await page.evaluate(linked));
  }).toPass({ timeout: 60_000 });
  await fresh.close();
}

test.describe.configure({ timeout: 240_000 + ACTIONS * 500 });

test("random use logs no error, and leaves a page that equals its own link", async ({ page }) => {
  await page.emulateMedia(MOTION);
  const act = await monkeyOn(page, seededRandom(SEED));
  for (let action = 0; action < ACTIONS; action++) await act();
});

for (const [index, locale] of ["en", "zh"].entries()) {
  test(`random use of each view, activity, problem and dialog logs no error, in ${locale}`, async ({ page }) => {
    const act = await monkeyOn(page, seededRandom(SEED + 1 + index));
    // Each visit uses a new homework number, so that no student is signed in yet.
    let set = 100_000;
    for (const [link, selector, goOn] of PLACES) {
      const place = `html[lang=${locale}] ${selector}`;
      // Every action must begin in this place, so the place is opened again if the last action left it.
      for (let action = 0; action < ACTIONS / 80; action++) {
        if (action === 0 || !(await page.evaluate((place) => !!document.querySelector(place), place))) {
          await visit(page, `locale=${locale}&${link.replace("SET", set++)}`);
          await goOn?.(page, locale);
          await expect(page.locator(place).first()).toBeAttached();
        }
        await act();
      }
    }
  });
}
