import { beforeEach, expect, test, vi } from "vitest";
import { layoutOf } from "../../www/app/layout";

let app;

// The state remembers each problem that was left, so each test imports the modules afresh.
beforeEach(async () => {
  vi.resetModules();
  await (await import("../../www/engine/core")).load();
  await import("../../www/features");
  app = await import("../../www/app/state");
});

const SQUARE = "#problem=colouring&vertices=4&edges=0.1,1.2,2.3,3.0&colours=3";

function linkOf(problem) {
  app.chooseProblem(problem);
  expect(app.notices.value).toEqual([]);
  return app.link.value;
}

test("each problem keeps its own keys, there and back", () => {
  app.openLink("n=6&method=mrv&given=0.1&step=5");
  expect(linkOf("colouring")).toBe(SQUARE);
  expect(app.run.end.value.steps).toBe(123);
  app.change({ vertices: 5, colours: 2 });
  expect(linkOf("queens")).toBe("#n=6&method=mrv&given=0.1");
  expect(linkOf("colouring")).toBe("#problem=colouring&vertices=5&edges=0.1,1.2,2.3,3.0&colours=2");
});

test("the screen and the stop carry over, but not a loop or the tour", () => {
  app.openLink("stop=first&base=1&theme=dark&loop=4-9&tour=4&vote=1&panels=stack");
  expect(linkOf("colouring")).toBe(`${SQUARE}&stop=first&base=1&theme=dark`);
  app.change({ stop: "all" });
  expect(linkOf("queens")).toBe("#base=1&theme=dark");
});

test.each([
  ["view=compare&labels=position", "", "#"],
  ["n=5&view=practise&activity=puzzle&queens=0.0", "&view=practise", "#n=5&queens=0.0&view=practise"],
  ["view=practise&activity=bug&mistake=2&hide=1", "&view=practise", "#view=practise"],
])("what suits only queens in #%s is left behind", (link, there, back) => {
  app.openLink(link);
  expect([linkOf("colouring"), linkOf("queens")]).toEqual([SQUARE + there, back]);
});

test.each(["chess=1", "n=26&chess=1", "n=32"])("#%s comes back as it was left", (link) => {
  app.openLink(link);
  linkOf("colouring");
  expect(linkOf("queens")).toBe(`#${link}`);
});

test("choosing the problem on screen changes nothing", () => {
  app.openLink("n=5&step=7");
  expect(linkOf("queens")).toBe("#n=5&step=7");
});

test("a change of looks keeps the step, and a new search starts clean", () => {
  app.openLink("n=8&step=900");
  app.openNodes([1]);
  app.change({ base: 1 });
  expect([app.run.step.value, app.openedNodes.value]).toEqual([900, [1]]);
  app.change({ n: 4 });
  expect([app.run.step.value, app.openedNodes.value, app.run.end.value.steps]).toEqual([0, [], 78]);
});

test.each([
  ["step=25", { stop: "first" }, 25],
  ["step=60", { stop: "first" }, 31],
  ["stop=first&step=31", { stop: "all" }, 31],
  ["n=3&step=23", { stop: "first" }, 23],
  ["problem=colouring&step=5", { stop: "first" }, 5],
  ["step=25", { method: "rays", stop: "first" }, 25],
  ["step=25", { method: "permutation" }, 0],
  ["step=25", { by: "column" }, 0],
])("at #%s, %j keeps as much of the step as the searches share", (link, changes, step) => {
  app.openLink(link);
  app.change(changes);
  expect([app.run.step.value, app.notices.value]).toEqual([step, []]);
});

test("a loop ends with its search, and not with a change of looks", () => {
  app.openLink("loop=4-9");
  app.change({ base: 1 });
  expect(app.settings.value.loop).toEqual([4, 9]);
  app.change({ n: 5 });
  expect(app.link.value).toBe("#n=5&base=1");
});

test("a message replaces the one before, and goes with the next action that succeeds", async () => {
  const { player } = await import("../../www/app/player");
  for (const action of [() => app.goToStep(5), () => app.goToSolution(1), player.back, player.end, player.toggle]) {
    app.openLink("n=99");
    app.notify("abc");
    expect(app.notices.value).toHaveLength(2);
    app.goToStep(999);
    app.goToStep(1000);
    expect(app.notices.value).toEqual([expect.stringContaining("no step=1000")]);
    action();
    expect(app.notices.value).toEqual([]);
  }
  player.cancel();
});

test("jumps leave a link to go back to, and single steps none", async () => {
  const { player } = await import("../../www/app/player");
  app.openLink("");
  for (const action of [player.step, player.end, player.end, player.back, () => app.change({ base: 1 })]) action();
  app.change({ n: 5 });
  player.slide(7, true);
  player.slide(9, false);
  app.goToStep(3);
  expect(app.linksBeforeJumps.value).toEqual(["#step=1", "#base=1&step=77", "#n=5&base=1", "#n=5&base=1&step=9"]);
});

test("the summary opens in the tree's place, and gives it back", () => {
  app.openLink("");
  app.change({ detail: "summary" });
  expect([app.link.value, app.settings.value.tab]).toEqual(["#detail=summary", "table"]);
  expect(layoutOf(app.settings.value).panels).toEqual(["stack", "tabs"]);
  app.change({ detail: "tests" });
  expect(app.link.value).toBe("#tab=table");
});

test.each([
  ["n=8&method=brute&step=5", { n: 9 }, "n must be at most 8 for Brute force, not 9."],
  ["problem=colouring&step=5", { colours: 9 }, "A colouring has from 1 to 8 colours, not 9."],
  ["problem=colouring&base=1", { edges: [[2, 2]] }, "The edge 3-3 is a loop. An edge joins two different vertices."],
  [
    "problem=colouring&base=1",
    { vertices: 3, edges: [[0, 3]] },
    "There is no vertex 4: this graph's vertices run from 1 to 3.",
  ],
])("at #%s, %j is refused and changes nothing", (link, changes, why) => {
  app.openLink(link);
  expect(app.change(changes)).toBe(false);
  expect([app.link.value, app.notices.value]).toEqual([`#${link}`, [`Not changed: ${why}`]]);
  expect(app.change({ theme: "dark" })).toBe(true);
  expect(app.notices.value).toEqual([]);
});

test("there is no solution 0, and the search stays where it is", () => {
  app.openLink("step=5");
  app.goToSolution(0);
  expect([app.run.step.value, ...app.notices.value]).toEqual([
    5,
    "There is no solution 0: solutions are numbered from 1.",
  ]);
});
