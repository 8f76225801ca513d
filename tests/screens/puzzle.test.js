import { screen } from "@testing-library/dom";
import { expect, test, vi } from "vitest";
import { openLink } from "../../www/app/state";
import figures from "../fixtures/figures.json";
import { shortSlices } from "../unit/support.js";
import {
  address,
  all,
  attribute,
  button,
  byRole,
  click,
  doing,
  finished,
  open,
  pick,
  sentence,
  text,
  type,
} from "./screen.js";

const PUZZLE = "view=practise&activity=puzzle";
const isDisabled = (control) => control.matches("[disabled], [aria-disabled=true]");

test("the published puzzles have their published answers", async () => {
  await open(PUZZLE);
  const buttons = () => all("button", byRole("group", "Puzzles to try"));
  for (const [index, { given, blocked, count }] of figures.puzzles.values.entries()) {
    await click(buttons()[index]);
    await finished();
    expect(address()).toMatch(new RegExp(`=${(given ?? blocked).map((square) => square.join(".")).join(",")}&`));
    expect(sentence()).toContain(count ? `${count} completions` : "cannot be completed");
  }
  await click("Hint");
  await finished();
  expect(sentence()).toContain("This puzzle has no solution.");
});

test("a numbered puzzle has one completion, and small boards say that they have none", async () => {
  await open(`${PUZZLE}&n=8`);
  await type(byRole("textbox", /or number/), "1850");
  await click("Open");
  expect(address()).toMatch(/given=1.4,3.7,5.6/);
  await type(byRole("textbox", /or number/), "-1");
  await click("Open");
  expect(text("[role=alert]")).toContain('not "-1"');
  // The page starts to count the completions of the empty board. With a stopped clock, its first slice would never end.
  const clock = shortSlices();
  await open(`${PUZZLE}&n=32`);
  await click("Random puzzle");
  clock.mockRestore();
  await finished();
  expect(sentence()).toContain("1 completion remains.");
  await open(`${PUZZLE}&n=3`);
  await click("Random puzzle");
  await finished();
  expect(text("[role=alert]")).toContain("no puzzle for n = 3");
});

test("the search finishes from the student's queens, and Undo gives them back", async () => {
  await open(`${PUZZLE}&queens=0.1&speed=max`);
  await click("Watch the search finish from here");
  await doing(() => vi.advanceTimersByTimeAsync(1000));
  expect(sentence()).toMatch(/The search is over.*1 solution/);
  await click("Practise");
  await click("Undo");
  expect(address()).toMatch(/#queens=0.1&/);
});

test("a link's queen off the board is refused by name", async () => {
  await open(`${PUZZLE}&queens=0.9`);
  await finished();
  expect(text("[role=alert]")).toContain("Ignored queens=0.9");
  expect(sentence()).toContain("2 completions");
});

test("attacked squares are marked on request, rows included", async () => {
  await open(`${PUZZLE}&n=8&given=3.3`);
  expect(attribute(".attacked", "d")).toBe("");
  await click(screen.getByLabelText(/Mark attacked squares/));
  expect(address()).toMatch(/lines=1/);
  expect(attribute(".attacked", "d")).toMatch(/^(M[^M]+){27}$/);
});

test("a quiet puzzle gives no verdict until a hint, a clash or the last free square", async () => {
  await open(`${PUZZLE}&quiet=1`);
  expect(screen.getByLabelText(/Hide the count/).checked).toBe(true);
  for (const [action, reply] of [
    [[0, 0], /^Place 4 queens .* 3 to go\.\s*$/],
    ["Hint", "cannot be completed"],
    [[1, 2], /^Place 4 queens .* 2 to go\.\s*$/],
    [[2, 2], "Clash."],
    [[2, 2], "2 to go."],
    [[3, 1], "cannot be completed. No free square is left. Take a queen back."],
  ]) {
    await (Array.isArray(action) ? pick(...action) : click(action));
    await finished();
    expect(sentence()).toMatch(reply);
  }
});

test("the dead end does not ask for another queen", async () => {
  await open(PUZZLE);
  await click(/^A dead end/);
  await finished();
  expect(sentence()).toContain("This puzzle has no solution");
  expect(sentence()).not.toContain("Pick a square");
});

test("Undo does not reach back into the puzzle of another link", async () => {
  await open("view=practise&activity=puzzle&n=8");
  await pick(3, 3);
  expect(isDisabled(button("Undo"))).toBe(false);
  await doing(() => openLink("#view=practise&activity=puzzle&quiet=1"));
  expect(sentence()).toContain("Place 4 queens");
  expect(isDisabled(button("Undo"))).toBe(true);
});
