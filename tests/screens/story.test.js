// What Watch tells as the search goes on, and the two panels that are one click away.
import { screen } from "@testing-library/dom";
import { expect, test, vi } from "vitest";
import { stageAt } from "../../www/features/lessons/entry/stages";
import {
  address,
  all,
  button,
  click,
  doing,
  finished,
  open,
  position,
  press,
  sentence,
  text,
  texts,
  treeDrawnInFull,
  type,
} from "./screen.js";

/** The steps, up to `last`, whose sentence has these words. */
async function stepsThatSay(link, last, ...phrases) {
  await open(link);
  const steps = phrases.map(() => []);
  for (let step = 1; step <= last; step++) {
    await press("ArrowRight");
    for (const [index, words] of phrases.entries()) if (sentence().includes(words)) steps[index].push(step);
  }
  return steps;
}

test("the last rejection of a call that placed nothing is a dead end, and each undo a backtrack", async () => {
  // Step 19 is the last rejection of a call that did place a queen.
  expect(await stepsThatSay("", 33, "Dead end", "Backtrack")).toEqual([
    [8, 16],
    [9, 17, 20, 21, 32],
  ]);
  await open("step=8");
  expect(sentence()).toMatch(/^Reject \(2, 3\)\. Dead end\. .* Row 2 has no safe square\.$/);
  await open("problem=colouring&vertices=2&edges=0.1&colours=1&step=2");
  expect(sentence()).toContain("Dead end.");
});

test("Predict does not give a dead end away", async () => {
  await open("view=practise&step=8");
  expect([sentence().includes("Dead end"), all(".failed-line")]).toEqual([false, []]);
});

test("each mark is explained at the step where it first appears, and at no other", async () => {
  await open();
  expect(text(".invitation")).toMatch(/The root.*Point at any square.*The strip/);
  const notes = [];
  for (let step = 1; step <= 78; step++) {
    await press("ArrowRight");
    notes.push(...texts(".mark-note li").map((note) => `${step} ${/node|cross|wedge|diamond/.exec(note)}`));
  }
  expect(notes).toEqual(["1 node", "2 cross", "2 wedge", "31 diamond"]);
  await click("Legend");
  expect(texts(".tree-legend dt")).toEqual(["Live node", "E-node", "Dead node", "Promising", "Bounding function"]);
  expect(all(".tree-legend .meanings li")).toHaveLength(7);
});

test("True climbs a call at each press, with its line lit, while the step stays", async () => {
  await open("stop=first&tab=code&step=31");
  for (const row of [3, 2, 1, 0]) {
    await press("PageDown");
    expect(sentence()).toMatch(new RegExp(`^solve\\(${row}\\) returns True\\.`));
    expect(texts(".listing .running")).toEqual(["if solve(row + 1):", "return True"]);
    expect([position(), text(".call.top > span:first-child")]).toEqual(["Step 31 of 31", `solve(${row})`]);
    expect(all(".result")).toHaveLength(5 - row);
  }
  await press("PageDown");
  expect(address()).toBe("#stop=first&tab=code&step=31&climb=4");
  await press("PageUp", 4);
  expect(sentence()).toContain("Solution 1.");
  await press("PageUp");
  expect(position()).toBe("Step 30 of 31");
});

test("a link holds the climb, a jump ends it, and play goes through it", async () => {
  await open("stop=first&step=31&climb=99");
  expect(address()).toBe("#stop=first&step=31&climb=4");
  await press("Home");
  await press("End");
  expect(address()).toBe("#stop=first&step=31");
  await press(" ");
  await doing(() => vi.advanceTimersByTime(5000));
  expect([address(), text(".play")]).toEqual(["#stop=first&step=31&climb=4", "Play"]);
  await open("step=31&climb=2");
  expect(address()).toBe("#step=31");
});

test("a search ends on its solutions and its whole tree, with no ghost", async () => {
  await open("step=78");
  expect(sentence()).toMatch(/^The search is over, with 2 solutions\./);
  expect([all(".found li").length, all(".node").length, all(".queen.undo, .band").length]).toEqual([2, 61, 0]);
  await click(/Solution 2/);
  expect(position()).toBe("Step 48 of 78");
  await open("n=3&step=23");
  expect([all(".board").length, all(".board .queen").length]).toEqual([1, 0]);
  await open("n=8&step=17868");
  expect([all(".badge text").length, text(".tree-caveat")]).toEqual([0, expect.stringContaining("The whole tree")]);
  for (let page = 0; page < 9; page++) await click("Later");
  expect([text(".found h2"), all(".found li").length]).toEqual(["Solutions 85 to 92 of 92", 8]);
});

test.each([
  ["", 22],
  ["stop=first", 10],
])("Dry run at #%s is one click, and ten presses give the books' ten rows", async (link, rows) => {
  await open(link);
  await click("Dry run");
  await press("PageDown", 10);
  expect(texts(".dry-run tbody td:nth-child(3)").join(" ")).toBe(
    "Place Place Undo Place Place Undo Place Place Place Solution",
  );
  expect(position()).toBe(`Row 10 of ${rows}`);
  await click("Every test");
  expect(all(".dry-run tbody tr")).toHaveLength(31);
  await click("Dry run");
  expect(address()).toBe(`#${link}${link && "&"}step=31`);
});

test("Copy and Export give the rows on screen, and the copy is marked as right", async () => {
  const copy = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
  const files = [];
  vi.spyOn(URL, "createObjectURL").mockImplementation((file) => `blob:${files.push(file)}`);
  vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  await open("detail=summary&step=31");
  await click("Copy");
  const [[copied]] = copy.mock.calls;
  const lines = copied.trim().split("\n");
  expect([lines.length, lines[1]]).toEqual([
    11,
    "1\tsquare (0, 0)\tfirst safe column\tPlace (0, 0)\tcolumns 0, sum 0, diff 3",
  ]);
  expect(button("Copied")).toBeDefined();
  await click("Export");
  await click("Markdown");
  expect((await files[0].text()).match(/^\| \d+ /gm)).toHaveLength(10);
  await open("stop=first&view=practise&activity=dry-run&typed=1");
  await type(screen.getByLabelText("Your dry run"), copied);
  await finished();
  expect(sentence()).toContain("All 12 moves are right.");
});

test.each([
  ["", "stack tree-panel"],
  ["lang=python", "stack listing picture"],
  ["program=count", "stack listing picture"],
  ["tab=table", "stack dry-run"],
  ["detail=summary&lang=java", "stack dry-run"],
  ["tab=found", "stack found"],
  ["lang=java&panels=tree", "tree-panel"],
  ["panels=tree,counters,tabs", "tree-panel listing counters"],
])("#%s opens %s", async (link, panels) => {
  await open(link);
  const shown = all(".stack, .tree-panel, .listing, .picture, .dry-run, .found, .counters");
  expect(shown.map(({ classList }) => classList[0]).join(" ")).toBe(panels);
});

test("a closed Code stays closed in the link, whatever its language", async () => {
  await open("lang=java");
  await click("Code");
  await open(address());
  expect(all(".listing")).toEqual([]);
  await click("Code");
  expect(address()).toBe("#lang=java");
});

test("the arrow keys change stage too, unless the board has the focus", async () => {
  await open(`${stageAt("3").link.replace("step=1", "step=8")}&tour=3`);
  await doing(() => document.querySelector(".board").focus());
  await press("ArrowRight");
  expect(text(".tour")).toContain("3/10");
  await doing(() => document.activeElement.blur());
  await press("ArrowRight");
  expect(text(".tour")).toContain("4/10");
  await press("ArrowLeft");
  expect([text(".tour").slice(0, 4), position()]).toEqual(["3/10", "Step 8 of 78"]);
});

test("a tree is folded by the room that it has, unless it is unfolded or has ghosts", async () => {
  for (const [link, isFolded] of [
    ["problem=subset-sum&items=5,7,10,12,15,18,20&target=35&step=117", false],
    ["n=6&step=900", true],
    ["n=6&step=900&unfold=1", false],
    ["ghosts=1&method=brute&step=600", false],
    ["problem=colouring&vertices=6&ghosts=1&step=900", true],
  ]) {
    await open(link);
    await treeDrawnInFull();
    expect(all(".badge").length > 0, link).toBe(isFolded);
  }
});

test("the dry run says how diagonals are numbered, if the method keeps them", async () => {
  await open("tab=table&detail=summary&step=12");
  expect(text(".state-key")).toBe("Diagonals: sum = row + col, diff = row − col + n − 1");
  await open("tab=table&detail=summary&step=12&method=slope");
  expect(text(".state-key")).toBe("");
});
