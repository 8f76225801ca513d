import { beforeEach, expect, test, vi } from "vitest";

let app;

// The state remembers each problem that was left, so each test has its own.
beforeEach(async () => {
  vi.resetModules();
  await (await import("../../www/engine/core")).load();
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
  expect([app.run.step.value, app.opened.value]).toEqual([900, [1]]);
  app.change({ stop: "first" });
  expect([app.run.step.value, app.opened.value, app.run.end.value.steps]).toEqual([0, [], 982]);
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
