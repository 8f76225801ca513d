import { expect, test } from "vitest";
import { TOUR } from "../../www/app/lesson";
import { player } from "../../www/app/player";
import { notices, problem, run } from "../../www/app/state";
import { countersOf } from "../../www/problems/narration";
import { openAfresh, read, sentence } from "./support.js";

const links = Object.fromEntries(
  [...read("docs/teaching.md").matchAll(/^\[(\w+)\]: \S+#(\S+)$/gm)].map(([, name, link]) => [name, link]),
);

test("every link of the lesson opens, and its stages are the tour's", () => {
  const stages = "rules stuck rows dryRun tree none two test guess cost bug fault exit".split(" ");
  expect(stages.map((name) => links[name])).toEqual(TOUR.map(({ link }) => link));
  for (const link of Object.values(links)) {
    openAfresh(link);
    expect(notices.value, link).toEqual([]);
  }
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
