import { screen } from "@testing-library/dom";
import { expect, test } from "vitest";
import { all, attribute, byRole, click, doing, open, pick, press, sentence, setUp, text, textOf } from "./screen.js";

test("nothing gives the answer away", async () => {
  await open("view=practise&step=1");
  await doing(() => byRole("grid").focus());
  await press("ArrowDown");
  expect(byRole("gridcell")).toBe(byRole("gridcell", "(1, 0), empty"));
  expect(attribute(".attacked", "d")).toBe("");
  expect(all("[role=treeitem]")).toHaveLength(2);
  await press("PageDown");
  expect(sentence()).toContain("Place (0, 0).");

  await open("view=practise&n=6&method=mrv&given=2.2");
  expect(text(".call")).toBe("solve()");
  expect(all(".active-line")).toHaveLength(0);
});

test("Predict follows the book, and can be finished early", async () => {
  await open("view=practise&by=column&base=1&method=permutation&step=3");
  await click("Backtrack");
  expect(sentence()).toContain("Which column resumes?");
  await pick(0, 1);
  expect(sentence()).toContain("it goes on after (3, 2)");
  await click("Finish");
  expect(textOf(byRole("region", "Summary"))).toContain("1 × Started a loop again");
  await click("Carry on");
  await pick(3, 1);
  expect(sentence()).toContain("Right. Undo (3, 2).");
});

test("a search that places no queen ends on one backtrack", async () => {
  await open("view=practise&given=0.0,1.2,3.1");
  await click("Backtrack");
  expect(sentence()).toContain("No solution exists");
});

test("the highlight is on the row in question, and off while the row is the question", async () => {
  await open("view=practise&step=4");
  expect(sentence()).toContain("What happens in row 2?");
  expect(attribute(".active-line", "y")).toBe("2");
  expect(text(".call.top")).toBe("solve(2)");
  await click("Backtrack");
  expect(text(".call.returned")).toContain("solve(2)");
  expect(all(".active-line")).toHaveLength(0);
});

test("Predict starts afresh after Watch, or where the student left off", async () => {
  await open("step=78");
  await click("Practise");
  expect(sentence()).toContain("Place 4 queens");
  await pick(0, 0);
  await click("Watch");
  await press("End");
  expect(sentence()).toContain("The search is over");
  await click("Practise");
  expect(sentence()).toContain("Place (0, 0).");
  expect(text(".controls .note")).toBe("1 of 1 right first time");

  await open("view=practise&step=78");
  expect(sentence()).toContain("Nothing is left to predict");
  expect(screen.queryByRole("region", { name: /Summary/, hidden: true })).toBeNull();
});

test("a look at another size keeps the score", async () => {
  await open("view=practise");
  await pick(0, 0);
  expect(text(".controls")).toContain("1 of 1 right");
  await setUp("Larger board");
  expect(text(".controls")).not.toContain("right");
  await setUp("Smaller board");
  expect(text(".controls")).toContain("1 of 1 right");
  expect(all(".board .queen")).toHaveLength(1);
});
