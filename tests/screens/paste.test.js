// What the page asks about a pasted text, and what it says that each line was read as.
import { fireEvent } from "@testing-library/dom";
import { expect, test } from "vitest";
import { Search } from "../../www/engine/core";
import marks from "../fixtures/marks.json";
import { address, all, byRole, click, doing, eventually, finished, open, sentence, textOf, type } from "./screen.js";

const BOXES = {
  "dry-run": ["view=practise&activity=dry-run&typed=1", "Your dry run"],
  output: ["view=practise&activity=check", "Your output"],
};
const SQUARES = ["(1,1)", "(2,3)", "(2,4)", "(3,2)", "(1,2)", "(2,4)", "(3,1)", "(4,3)"];
const FIRST = SQUARES.map((square) => `Place ${square}`).join("\n");
const facts = () => ({ ...all(".sentence")[0].dataset });
const readings = () => all(".line-readings li").map((item) => textOf(item).trim());

async function write(as, text) {
  await type(byRole("textbox", BOXES[as][1]), text);
  await finished();
}

async function paste(as, setup, text) {
  await open(`${BOXES[as][0]}&${setup}`);
  await write(as, text);
}

async function reply(label) {
  await click(label);
  await finished();
}

test.each(marks.cases)("$name", async ({ as, setup, text, verdict, square }) => {
  await paste(as, setup, text);
  expect(verdict).toContain(facts().verdict);
  expect(facts().square).toBe(square?.join("."));
});

test.each(["dry-run", "output"])("a %s for another setup is marked after one click", async (as) => {
  await paste(as, "n=8", FIRST);
  expect(facts()).toEqual({ verdict: "unread" });
  expect(sentence()).toContain("The page is set to n = 8, counting from 0");
  await reply(/^Switch to n = 4, counting from 1/);
  expect(facts()).toEqual({ verdict: "right" });
  expect(address()).toMatch(/stop=first/);
});

test("an offer that is turned down gives a mark, until the header changes or the page is asked again", async () => {
  await paste("dry-run", "base=1", FIRST);
  await reply("Mark it as the page is set");
  expect(facts().verdict).toBe("differs");
  await reply("Ask me again");
  expect(facts().verdict).toBe("unread");
  await reply("Mark it as the page is set");
  await reply(/^Setup/);
  await reply("First solution");
  expect(facts().verdict).toBe("right");
});

test("a line that is not understood is explained once, and stays so while the text is edited", async () => {
  const text = FIRST.replace("Place (3,2)", "The monarch lands on (3,2)");
  await paste("dry-run", "base=1&stop=first", `My run\n${text}`);
  expect(sentence()).toContain("line 5 is not understood");
  expect(readings().slice(0, 5)).toEqual([
    "not marked",
    "Place (1, 1)",
    "Place (2, 3)",
    "Place (2, 4)",
    "not understood",
  ]);
  await reply("Pass over it");
  expect(facts()).toEqual({ verdict: "differs", square: "2.1" });
  await reply("Ask me again");
  await reply("Place (3, 2)");
  expect([facts().verdict, readings()[4]]).toEqual(["right", "Place (3, 2)"]);
  await write("dry-run", `My run\nfor the exam\n\n${text}`);
  expect(facts().verdict).toBe("right");
});

test("a question quotes its own line, whichever breaks divide the lines", async () => {
  const text = FIRST.replace("Place (3,2)", "The monarch lands on (3,2)").replaceAll("\n", "\u2028");
  await paste("dry-run", "base=1&stop=first", text);
  expect(textOf(all(".paste-question q")[0])).toBe("The monarch lands on (3,2)");
  await reply("Place (3, 2)");
  expect(facts().verdict).toBe("right");
});

test("one reply can serve for all lines with the same words", async () => {
  await paste("dry-run", "base=1&stop=first", FIRST.replace(/Place (?!\(1,1\))/g, "The monarch lands on "));
  await click(byRole("checkbox", "Also for the 6 other lines with these words"));
  await reply("Place (2, 3)");
  expect(facts().verdict).toBe("right");
});

test("boards are right only for the goal and the board on screen", async () => {
  await paste("output", "n=4", "2 4 1 3");
  expect([facts().verdict, sentence()]).toEqual(["unread", expect.stringContaining("This board is a solution.")]);
  await reply("Mark it as the page is set");
  expect([facts().verdict, sentence()]).toEqual(["wrong-output", expect.stringContaining("1 solution is missing")]);
  await paste("output", "stop=first", "2 4 1 3\n3 1 4 2");
  await reply("Mark it as the page is set");
  expect([facts().verdict, sentence()]).toEqual(["wrong-output", expect.stringContaining("Not right for this goal.")]);
  await paste("output", "stop=first", "[[1, 3, 0, 2]]");
  expect([facts().verdict, sentence()]).toEqual(["right", expect.stringContaining("This board is a solution.")]);
  await paste("output", "n=5", "1 3 5 2 4\n1 4 2 5 3");
  await reply("The queen on (1, 1) was given");
  expect([facts().verdict, sentence()]).toEqual(["right", expect.stringContaining("That queen is given")]);
  await paste("output", "blocked=0.1", "2 4 1 3\n3 1 4 2");
  await reply("Switch to an empty board");
  expect(facts().verdict).toBe("right");
});

test("a clicked dry run may start from any square, unless its link is a homework's", async () => {
  const link = "view=practise&activity=dry-run&base=1&stop=first&tries=0.1,1.3,2.0,3.2&marked=1";
  await open(link);
  expect(sentence()).toContain("All 4 moves are right. It is marked as the search from (1, 2) on.");
  expect(facts()).toEqual({ verdict: "right" });
  await open(`${link}&whole=1`);
  expect(sentence()).toContain("3 of 12 moves right.");
  expect(facts()).toEqual({ verdict: "differs", square: "0.0" });
});

test("moves with a question go from the box for programs to the box that can ask it", async () => {
  await open("view=practise&activity=program");
  await type(byRole("textbox", "Your program"), FIRST);
  await reply("Run");
  await finished();
  expect(byRole("textbox", "Your output").value).toBe(FIRST);
  expect(sentence()).toContain("No mark yet.");
});

test("a line with very many moves shows only its first ones, and all are marked", async () => {
  await paste("dry-run", "n=4", `${"Place (0,0); Remove (0,0); ".repeat(50)}\nPlace (0,1)`);
  expect(all("b", all(".line-readings li")[0])).toHaveLength(40);
  expect(readings()).toEqual([expect.stringMatching(/…$/), expect.stringContaining("(0, 1)")]);
  expect(facts().verdict).toBe("differs");
});

test("a paste that is too long for a typed graph is refused before it enters the box", async () => {
  await open("problem=colouring");
  await click(/^Setup/);
  const pastes = (text) => fireEvent.paste(all(".own-form textarea")[0], { clipboardData: { getData: () => text } });
  expect(pastes("A-B")).toBe(true);
  await doing(() => expect(pastes("A-B, ".repeat(4001))).toBe(false));
  expect(textOf(all(".own-form [role=alert]")[0])).toContain("20,000");
});

test.each([
  [3000, false],
  [3001, true],
])("a text of %i short lines is marked whole, and whether only its start is shown is %s", async (count, isCut) => {
  await paste("output", "n=4", Array(count).fill("1 3 0 2").join("\n"));
  const { readOnly, value } = byRole("textbox", "Your output");
  expect([readOnly, value.endsWith("…")]).toEqual([isCut, isCut]);
  expect(sentence()).toContain(`${count.toLocaleString("en")} boards`);
});

test("a long trace opens at its wrong move, beside the right search", async () => {
  const [search, moves] = [new Search({ n: 11 }), []];
  while (moves.length < 110_000 || moves.at(-1).kind !== "place") {
    const event = search.next().value;
    if (event.kind === "place" || event.kind === "undo") moves.push(event);
  }
  const { row, col } = moves.pop();
  const lines = [...moves, { kind: "place", row, col: 10 }].map((it) => `${it.kind} ${it.row} ${it.col}`);
  await paste("output", "n=11", lines.join("\n"));
  await eventually(() => expect(all(".run header")).toHaveLength(2));
  expect(all(".run header b").map(textOf)).toEqual([`Place (${row}, 10).`, `Place (${row}, ${col}).`]);
});
