import { expect, test } from "vitest";
import { entryNotes } from "../../www/app/address";
import { layoutOf } from "../../www/app/layout";
import { player } from "../../www/app/player";
import { change, link, notices, problem, run, settings } from "../../www/app/state";
import { endLesson, openStage, startLesson } from "../../www/features/lessons/actions";
import { leavesStage } from "../../www/features/lessons/entry/guide";
import { FIRST_LESSON, LAB, SECOND_LESSON } from "../../www/features/lessons/entry/stages";
import { countersOf } from "../../www/problems/narration";
import { openAfresh, read, sentence } from "./support.js";

const links = Object.fromEntries(
  [...read("docs/teaching.md").matchAll(/^\[(\w+)\]: \S+#(\S+)$/gm)].map(([, name, link]) => [name, link]),
);

test("every link of the lesson opens, and its stages are the tour's", () => {
  const stages = "rules stuck rows dryRun summary tree none two test guess cost reads bug fault exit".split(" ");
  expect(stages.map((name) => links[name])).toEqual(FIRST_LESSON.map(({ link }) => link));
  for (const link of Object.values(links)) {
    openAfresh(link);
    expect(notices.value, link).toEqual([]);
  }
});

test("the second lesson's stages are its tour's, and each has the steps that it takes", () => {
  const stages = "again colour sums sumCode exam orders equal template blank answer".split(" ");
  expect(stages.map((name) => links[name])).toEqual(SECOND_LESSON.map(({ link }) => link));
  for (const { link, until = 0 } of SECOND_LESSON) {
    openAfresh(link);
    expect(run.end.value.steps).toBeGreaterThanOrEqual(until);
  }
});

test("the lab's stages are its tour's, and its links show the lesson's bar", () => {
  expect(LAB.map(({ id }) => links[id])).toEqual(LAB.map(({ id, link }) => `${link}&tour=${id}`));
});

test("each lesson's minutes add up to 50", () => {
  const [, ...plans] = read("docs/teaching.md").split(/^## \w+ lesson:/m);
  const minutes = (plan) => Array.from(plan.matchAll(/^### .* \((\d+) minutes\)$/gm), ([, count]) => Number(count));
  expect(plans.map((plan) => minutes(plan).reduce((sum, count) => sum + count))).toEqual([50, 50, 50]);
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

test.each(["sums", "exam"])("the tree of the link %s has 15 nodes and one solution", (name) => {
  openAfresh(links[name]);
  player.end();
  const { placed, rejected, solutions } = run.scene.value.frame.counts;
  expect([1 + placed + rejected, solutions]).toEqual([15, 1]);
});

const TEACHERS = "#n=6&method=permutation&by=column&base=1&labels=position&speed=4&lang=java&step=40";

test("the lesson keeps the teacher's language, speed and book, and gives back the rest", () => {
  openAfresh(TEACHERS);
  startLesson();
  for (const stage of FIRST_LESSON) {
    openStage(stage);
    const { view, method, by } = settings.value;
    expect(settings.value).toMatchObject({ lang: "java", speed: 4, base: 1, labels: "position" });
    expect([`${method} ${by}`, notices.value]).toEqual([view === "watch" ? "permutation column" : "arrays row", []]);
  }
  startLesson();
  change({ theme: "dark" });
  endLesson();
  expect(link.value).toBe(TEACHERS.replace("&step", "&theme=dark&step"));
});

test("the second lesson drops what suits queens only, and gives it back", () => {
  openAfresh(TEACHERS);
  startLesson(SECOND_LESSON[0]);
  for (const stage of [...SECOND_LESSON, SECOND_LESSON[2]]) {
    openStage(stage);
    const labels = settings.value.problem === "queens" ? "position" : "choice";
    expect(settings.value).toMatchObject({ tour: stage.id, method: "arrays", lang: "java", base: 1, labels });
    expect(notices.value).toEqual([]);
  }
  endLesson();
  expect(link.value).toBe(TEACHERS);
});

test("a lesson that a link led into ends on the first screen", () => {
  entryNotes.value = {};
  openAfresh(`${FIRST_LESSON[3].link}&tour=4&lang=java`);
  endLesson();
  expect(link.value).toBe("#tab=auto&lang=java");
});

test.each(["permutation", "rays"])("each stage makes the same moves with %s", (method) => {
  function movesOf(teachers) {
    openAfresh(teachers);
    startLesson();
    return FIRST_LESSON.filter(({ until }) => until).map((stage) => {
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
  for (const { id, link } of FIRST_LESSON) {
    known.push(...Object.keys(explainedAt).filter((panel) => explainedAt[panel] === id));
    openAfresh(link);
    if (settings.value.view === "watch")
      expect(known, id).toEqual(expect.arrayContaining(layoutOf(settings.value).panels));
  }
});
