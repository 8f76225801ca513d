// Check my answer, and what the box for a program says without running one.
import { fireEvent, screen, within } from "@testing-library/dom";
import { expect, test } from "vitest";
import { openLink } from "../../www/app/state";
import {
  address,
  all,
  byRole,
  click,
  doing,
  eventually,
  finished,
  open,
  sentence,
  text,
  textOf,
  type,
  typedIn,
} from "./screen.js";

const CHECK = "view=practise&activity=check";
const box = (name = "Your output") => byRole("textbox", name);
const findings = () => byRole("region", "Findings");

async function write(answer) {
  await type(box(), answer);
  await finished();
}

async function select(label, value) {
  await doing(() => fireEvent.change(screen.getByLabelText(label, { exact: false }), { target: { value } }));
  await finished();
}

test("the reading is shown and can be changed, and the text is never lost", async () => {
  await open(CHECK);
  await write("2 4 1 3");
  expect(within(findings()).getByRole("img", { hidden: true })).toBe(byRole("img", "[2, 4, 1, 3]"));
  await select("One number for each", "column");
  expect(text(".reading")).toContain("by column");
  expect(within(findings()).getByRole("img", { hidden: true })).toBe(byRole("img", "[3, 1, 4, 2]"));
  await write("<img src=x>");
  expect(textOf(findings())).toContain("No board found");
  await doing(() => fireEvent.paste(box(), { clipboardData: { files: [], getData: () => "Q".repeat(16_000_001) } }));
  expect(text("[role=alert]")).toContain("the limit is 16,000,000");
  await click("Program");
  await click("Check my answer");
  expect(box().value).toBe("<img src=x>");
});

test("right boards under a wrong total are not plainly correct", async () => {
  await open(CHECK);
  await write("Solutions: 3\n2 4 1 3\n3 1 4 2");
  expect(sentence()).toMatch(/Right boards, wrong total\..*a total of 3, but lists 2\./);
  await write("Solutions: 2\n2 4 1 3\n3 1 4 2");
  expect(sentence()).toContain("Correct.");
});

test("a count is judged, and leads to the solutions", async () => {
  for (const [count, n, said] of [
    ["92", 8, "The right count for n = 8."],
    ["Input: n = 5\nOutput: 3", 5, "n = 5 has 10 solutions, not 3."],
    ["Output: 0", 6, "n = 6 has 4 solutions, not 0."],
    ["n = 11\n2680", 11, "The right count for n = 11."],
    ["n = 20: 39,029,188,884", 20, "It is not checked here."],
    ["n=1: 1\nn=2: 0\nn=3: 0\nn=4: 2\nn=8: 92", 8, "It is not checked here."],
  ]) {
    await open(`${CHECK}&n=${n}`);
    await write(count);
    expect(textOf(byRole("link", /how many solutions/))).toContain(`how many solutions n = ${n} has`);
    expect(sentence()).toContain(said);
  }
  await doing(() => openLink(byRole("link", /how many solutions/).hash));
  await finished();
  expect(sentence()).toContain("92");
});

test("one board is a whole output if it is written as one", async () => {
  await open(CHECK);
  for (const [typed, said] of [
    ['[[".Q..","...Q","Q...","..Q."]]', "1 solution is missing"],
    ['[".Q..","...Q","Q...","..Q."]', "This board is a solution."],
    ["2 4 1 3\nTotal solutions: 1", "1 solution is missing"],
    ["[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]", "This board is a solution."],
    ["[[1, 3, 0, 2]]", "1 solution is missing"],
    ["[[1, 3, -1, -1]]", "A partial board."],
  ]) {
    await write(typed);
    expect(sentence(), typed).toContain(said);
  }
});

test("the verdict counts as the text does, and names the page's controls", async () => {
  await open(CHECK);
  for (const [typed, said] of [
    ["1 2 3 4", "(1, 1) and (2, 2)"],
    ["0 1 2 3", "(0, 0) and (1, 1)"],
    ["0 2 _ _", "whether it can be completed"],
  ]) {
    await write(typed);
    expect(sentence()).toContain(said);
  }
  await write("[[], []]");
  expect(sentence()).toContain("n = 4 has 2 solutions, and you list 2 boards");
  expect(byRole("link", /Recording the live board/)).toBeTruthy();
  await write("[]");
  expect(textOf(findings())).toContain("The list has no board.");
  await select("Size (n)", "3");
  expect(sentence()).toContain("Correct. n = 3 has 0 solutions");
  await write("0 3 1");
  await select("Size (n)", "3");
  expect(textOf(findings())).toContain("check “Size (n)” and “Count from (base)”");
});

test("a crash or a program is not taken for an answer", async () => {
  await open(CHECK);
  const traceback = 'Traceback (most recent call last):\n  File "q.py", line 10, in solve\n    go(0)\nKeyError: <b>';
  await write(traceback);
  expect(sentence()).toContain("The program crashed at its line 10.");
  expect(textOf(findings())).toContain("KeyError: <b>");
  await write("2 4 1 3\n3 1 4 2\nSegmentation fault");
  expect(sentence()).toContain("The program crashed.");
  await write("def solve(row):\n    pass\n\nsolve(0)");
  expect(sentence()).toContain("This is a Python program");
  await write('[[".Q..","...Q","Q...","..Q."],["Q"]]');
  expect(textOf(findings())).toContain("results may be kept between calls");
});

test("what judges ask for is not called wrong", async () => {
  for (const [link, typed, said] of [
    ["n=6", "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4", "The first 3 solutions, and the right total."],
    ["n=5", "n = 5\n1 3 5 2 4\n1 4 2 5 3", "2 valid boards: all that have a queen on (1, 1)."],
    ["n=13", "1 3 5 2 9 12 10 13 4 6 8 11 7\n73712", "A solution, and the right total."],
    ["n=12", "14200", "The right count for n = 12."],
    ["n=5", "1 3 5 2 4", "This board is a solution."],
  ]) {
    await open(`${CHECK}&${link}`);
    await write(typed);
    expect(sentence()).toContain(said);
    expect(all(".fault-note")).toHaveLength(0);
  }
});

test("a text without a size is judged for the size on screen", async () => {
  await open(`${CHECK}&n=6`);
  await write("Enter the number of queens: 10");
  await click("Switch to n = 10");
  await finished();
  expect(sentence()).toContain("No solutions were printed for n = 10.");
  await write("None");
  expect(sentence()).toContain("n = 10 has 724 solutions, and you list 0 boards");
  await write("7");
  expect(sentence()).toContain("n = 10 has 724 solutions, not 7.");
});

test("what the wrong boards have in common is stated, and no cause is guessed", async () => {
  await open(CHECK);
  await write("1 3 0 2\n1 3 2 0\n2 0 3 1\n2 1 3 0\n3 0 2 1\n3 1 0 2\n3 2 1 0");
  expect(text(".fault-note")).toMatch(/^Every clash is on a rising diagonal\. A known bug with this symptom: [^.]+$/);
});

test("a program in the answer box goes to the box for programs", async () => {
  const go = "package main\nfunc main() {\n  solve(0)\n}\n";
  await open(CHECK);
  await write(go);
  await click("Run it");
  await finished();
  expect(typedIn(box("Your program"))).toBe(go);
  expect([sentence(), all("[data-verdict=unsupported]").length]).toEqual([
    expect.stringContaining("a program in another language"),
    1,
  ]);
  expect(address()).toMatch(/^#view=code$/);
});

test("an empty box, a long program and a square off the board are refused by name", async () => {
  await open("view=practise&activity=program");
  for (const [typed, words] of [
    [" ", "The box is empty."],
    [`def f():\n    pass\nf()  # ${"x".repeat(30_000)}`, "30,025 characters, and the limit is 30,000"],
  ]) {
    await type(box("Your program"), typed);
    await click("Run");
    await finished();
    expect(sentence()).toContain(words);
    expect(all("[data-verdict]")).toHaveLength(0);
  }
  await type(box("Your program"), "place 0 0\nplace 1 -1");
  await click("Run");
  await eventually(() => expect(sentence()).toContain("Line 2: (1, -1) is off the board"));
});

test("an empty file is named, and clears the verdict but not the text", async () => {
  const chooseEmpty = (name) =>
    doing(() => fireEvent.change(all("[type=file]")[0], { target: { files: [new File([], name)] } }));
  await open(CHECK);
  await write("2 4 1 3");
  expect(sentence()).toContain("is a solution");
  await chooseEmpty("out.txt");
  await eventually(() => expect(text("[role=alert]")).toBe("out.txt is empty."));
  expect(sentence()).toContain("Not checked.");
  expect(box().value).toBe("2 4 1 3");
  await click("Program");
  await chooseEmpty("a.py");
  await eventually(() => expect(text("[role=alert]")).toBe("a.py is empty."));
});
