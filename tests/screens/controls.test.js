// The controls, and the first lesson's tour.
import { screen } from "@testing-library/dom";
import { expect, test, vi } from "vitest";
import { stageAt } from "../../www/features/lessons/entry/stages";
import {
  address,
  byRole,
  click,
  doing,
  open,
  position,
  press,
  sentence,
  setUp,
  text,
  textOf,
  texts,
  type,
} from "./screen.js";

const at = (step, total = 78) => expect(position()).toBe(`Step ${step} of ${total}`);

test("each key goes where Keys and ideas says", async () => {
  await open();
  for (const [key, step] of [
    ["End", 78],
    ["Shift+ArrowLeft", 48],
    ["Shift+ArrowLeft", 31],
    ["Home", 0],
    ["Shift+ArrowDown", 21],
    ["Shift+ArrowRight", 31],
  ]) {
    await press(key.replace("Shift+", ""), 1, { shiftKey: key.startsWith("Shift+") });
    at(step);
  }
});

test("place and undo only passes over rejections, and the step still counts events", async () => {
  await open("detail=moves&tab=table");
  for (const step of [1, 4, 9, 10, 12]) {
    await press("ArrowRight");
    at(step);
  }
  expect(texts(".dry-run tbody td:first-child")).toEqual(["1", "4", "9", "10", "12"]);
});

test("play follows the clock at the chosen speed, and Space pauses it", async () => {
  await open("speed=0.5");
  await press(" ");
  await doing(() => vi.advanceTimersByTime(5000));
  at(3);
  expect(byRole("status").getAttribute("aria-live")).toBe("off");
  await press(" ");
  await doing(() => vi.advanceTimersByTime(5000));
  at(3);
  expect(byRole("status").getAttribute("aria-live")).toBe("polite");
});

test("a vote pauses play, and puts its question", async () => {
  await open("vote=1&speed=max");
  await press(" ");
  await doing(() => vi.advanceTimersByTime(1000));
  at(8);
  expect(sentence()).toContain("Vote:");
});

async function goToSolution(number) {
  const field = screen.getByLabelText(/Go to solution/);
  await type(field, number);
  await click(field.form.querySelector("[type=submit]"));
}

test("the timeline, first solution only, and going to a number", async () => {
  await open("n=8");
  await type(byRole("slider"), "876");
  at(876, 17868);
  await click("Speed and jumps");
  await goToSolution("92");
  expect(sentence()).toContain("Solution 92.");
  const before = position();
  await goToSolution("93");
  expect([texts(".notices p"), position()]).toEqual([
    ["There is no solution 93: this search finds 92 solutions."],
    before,
  ]);
  expect(textOf(byRole("alert"))).toContain("There is no solution 93");
  await setUp("First solution");
  at(982, 982);
});

test("a setting that cannot be had is refused with its reason", async () => {
  await open("n=8&method=brute&step=5");
  await setUp("Larger board");
  expect(textOf(byRole("alert"))).toContain("n must be at most 8 for Brute force, not 9");
  expect(position()).toContain("Step 5");
});

const STAGES = "1 2 3 4 4b 5 6 6b 7 8 8b 8c 9 9b 10".split(" ");

test("the tour visits every stage, and ends where it was started", async () => {
  await open("theme=dark&base=1");
  await click("More");
  await click("Take the guided tour");
  for (const id of STAGES.slice(0, -1)) {
    expect(text(".tour")).toContain(`${id}/10`);
    await click("Next stage");
  }
  expect(position()).toBe("Step 22 of 283");
  await click("End the tour");
  expect(address()).toMatch(/#base=1&theme=dark$/);
});

test("a clicker steps the search that a stage has led to", async () => {
  await open(`${stageAt("8c").link}&tour=8c`);
  await click("Scan the board");
  await press("PageDown");
  expect(position()).toBe("Step 1 of 17868");
});

test("the link for the room has none of the presenter's controls", async () => {
  await open(`${stageAt("6").link}&step=5&mode=present&bar=1&tour=6`);
  await click("Share");
  expect(byRole("textbox", /link/i).value).toMatch(/#n=3&panels=stack,tree,counters&step=5$/);
});
