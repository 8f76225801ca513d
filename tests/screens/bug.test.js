import { expect, test } from "vitest";
import { address, all, byRole, click, notices, open, press, sentence, setUp, text, textOf, texts } from "./screen.js";

const BUG = "view=practise&activity=bug";
const program = (name) => textOf(byRole("region", `${name} program`));

test("a bug that does not show at this size offers a larger one", async () => {
  await open(`${BUG}&mistake=previous-row-only`);
  expect(sentence()).toContain("At n = 4 the two programs never differ.");
  await click("Try n = 5");
  expect(program("Faulty")).toContain("14 by the end");
});

test("a bug stays in its activity", async () => {
  await open(`${BUG}&mistake=cells`);
  await click("Watch");
  expect(text(".position")).toBe("Step 0 of 78");
  await open("view=practise&activity=puzzle&mistake=cells");
  expect(notices()).toContain("bug was taken out");
  expect(sentence()).toContain("2 completions");
});

test("an embedding snippet does not name a hidden bug", async () => {
  await open(`${BUG}&mistake=cells&hide=1`);
  await click("Share");
  await click(/^Embed/);
  const { value } = document.querySelector("dialog textarea");
  expect(value).toMatch(/mistake=6.*a hidden bug/);
  expect(value).not.toMatch(/cells/);
});

test("a hidden bug keeps its outcome until the first difference, or the end", async () => {
  await open(`${BUG}&mistake=2&hide=1`);
  expect(texts(".program h3")).toEqual(["Recorded: 0", "Recorded: 0"]);
  await click("Jump to the first difference");
  expect(program("Faulty")).toContain("(0 by the end)");
  await open(`${BUG}&mistake=5&hide=1&step=77`);
  expect(texts(".program h3")).toEqual(["Recorded: 2", "Recorded: 2"]);
});

test("a hidden crash says from the start that Python hides it", async () => {
  await open(`${BUG}&mistake=3&hide=1`);
  expect(text("main")).toContain("Python hides its bug");
  await press("End");
  expect(program("Faulty")).toContain("Java would crash here");
});

test("picking the faulty helper leads inside it, and its line is shown under its header", async () => {
  for (const mistake of ["no-undo", "shared-flags"]) {
    await open(`${BUG}&mistake=${mistake}&hide=1&n=5`);
    for (const line of [/def undo/, /^\s*undo\(row/]) {
      await click(/def solve\(row/);
      expect(sentence()).toContain("Not that line.");
      await click(line);
      expect(sentence()).toContain("Right place. Now pick the faulty line inside undo().");
    }
    await click("Show the faulty line");
    expect(textOf(all(".excerpt .faulty").at(-1).closest("code").previousElementSibling)).toContain("def undo(");
  }
});

test("a bug that n = 4 hides opens at n = 5, and a link to n = 4 points there", async () => {
  for (const number of [5, 7]) {
    await open(BUG);
    await click(`Bug ${number}`);
    expect(address()).toMatch(/n=5/);
    expect(text("main")).toContain("n = 4 hides this bug");
    await open(`${BUG}&mistake=${number}&hide=1`);
    await click(/if row == n/);
    expect(sentence()).toContain("press “Try n = 5”");
  }
});

test("a book is applied as far as a bug allows", async () => {
  await open(`${BUG}&mistake=2&hide=1`);
  await setUp();
  await click(/^Horowitz/);
  expect(notices()).toContain("The book is applied, but not its method: A program with a bug");
  expect(address()).toMatch(/mistake=2&base=1&labels=position/);
});
