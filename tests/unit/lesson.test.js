import { expect, test } from "vitest";
import { layoutOf } from "../../www/app/layout";
import { PATTERN_TOUR, TOUR } from "../../www/app/lesson";
import { player } from "../../www/app/player";
import { change, link, notices, problem, run, settings } from "../../www/app/state";
import { beforeTour, endTour, leavesStage, openStage, startTour } from "../../www/app/tour";
import { countersOf } from "../../www/problems/narration";
import { openAfresh, read, sentence } from "./support.js";

const links = Object.fromEntries(
  [...read("docs/teaching.md").matchAll(/^\[(\w+)\]: \S+#(\S+)$/gm)].map(([, name, link]) => [name, link]),
);

test("every link of the lesson opens, and its stages are the tour's", () => {
  const stages = "rules stuck rows dryRun summary tree none two test guess cost reads bug fault exit".split(" ");
  expect(stages.map((name) => links[name])).toEqual(TOUR.map(({ link }) => link));
  for (const link of Object.values(links)) {
    openAfresh(link);
    expect(notices.value, link).toEqual([]);
  }
});

test("the second lesson's stages are its tour's, and each has the steps that it takes", () => {
  const stages = "again colour sums sumCode exam orders equal template blank answer".split(" ");
  expect(stages.map((name) => links[name])).toEqual(PATTERN_TOUR.map(({ link }) => link));
  for (const { link, until = 0 } of PATTERN_TOUR) {
    openAfresh(link);
    expect(run.end.value.steps).toBeGreaterThanOrEqual(until);
  }
});

test("each lesson's minutes add up to 50", () => {
  const tables = read("docs/teaching.md").split("| Minutes").slice(1);
  const minutes = (table) => Array.from(table.split("\n\n")[0].matchAll(/^\| (\d+) /gm), ([, count]) => Number(count));
  expect(tables.map((table) => minutes(table).reduce((sum, count) => sum + count))).toEqual([50, 50]);
});

test("the page gives the answers that the lesson prints", () => {
  for (const [name, counters] of [
    ["a1", [15, 5, 0, 1]],
    ["a2", [18, 5, 5, 0]],
    ["a3", [171, 31, 25, 1]],
  ]) {
    openAfresh(links[name]);
    expect(countersOf(problem.value, run.scene.value.frame.counts).map(([value]) => value)).toEqual(counters);
  }
  openAfresh(links.exit);
  for (const lead of ["Undo (2, 4).", "Undo (1, 2).", "Place (1, 3)."]) {
    player.step();
    expect(sentence()).toContain(lead);
  }
});

const TEACHERS = "#n=6&method=permutation&by=column&base=1&labels=position&speed=4&lang=java&step=40";

test("the lesson keeps the teacher's language, speed and book, and gives back the rest", () => {
  openAfresh(TEACHERS);
  startTour();
  for (const stage of TOUR) {
    openStage(stage);
    const { view, method, by } = settings.value;
    expect(settings.value).toMatchObject({ lang: "java", speed: 4, base: 1, labels: "position" });
    expect([`${method} ${by}`, notices.value]).toEqual([view === "watch" ? "permutation column" : "arrays row", []]);
  }
  startTour();
  change({ theme: "dark" });
  endTour();
  expect(link.value).toBe(TEACHERS.replace("&step", "&theme=dark&step"));
});

test("the second lesson drops what suits queens only, and gives it back", () => {
  openAfresh(TEACHERS);
  startTour(PATTERN_TOUR[0]);
  for (const stage of [...PATTERN_TOUR, PATTERN_TOUR[2]]) {
    openStage(stage);
    const labels = settings.value.problem === "queens" ? "position" : "choice";
    expect(settings.value).toMatchObject({ tour: stage.id, method: "arrays", lang: "java", base: 1, labels });
    expect(notices.value).toEqual([]);
  }
  endTour();
  expect(link.value).toBe(TEACHERS);
});

test("a lesson that a link led into ends on the first screen", () => {
  beforeTour.value = undefined;
  openAfresh(`${TOUR[3].link}&tour=4&lang=java`);
  endTour();
  expect(link.value).toBe("#tab=auto&lang=java");
});

test.each(["permutation", "rays"])("each stage makes the same moves with %s", (method) => {
  function movesOf(teachers) {
    openAfresh(teachers);
    startTour();
    return TOUR.filter(({ until }) => until).map((stage) => {
      const moves = [];
      for (openStage(stage); !leavesStage(1); ) {
        player.step();
        const { event } = run.scene.value.frame;
        if (event.kind !== "reject") moves.push({ ...event, step: undefined });
      }
      return moves;
    });
  }
  const usual = movesOf("");
  expect(usual.flat().length).toBeGreaterThan(10);
  expect(movesOf(`method=${method}`)).toEqual(usual);
});

test("no stage shows a panel before the stage that explains it", () => {
  const explainedAt = { stack: "3", tabs: "4", tree: "5", counters: "6", state: "7" };
  const known = [];
  for (const { id, link } of TOUR) {
    known.push(...Object.keys(explainedAt).filter((panel) => explainedAt[panel] === id));
    openAfresh(link);
    if (settings.value.view === "watch")
      expect(known, id).toEqual(expect.arrayContaining(layoutOf(settings.value).panels));
  }
});
