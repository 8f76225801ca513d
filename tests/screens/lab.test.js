// What the lab's stages do to the text in My code's editor.
import { fireEvent } from "@testing-library/dom";
import { expect, test } from "vitest";
import { programOf } from "../../www/features/my-code/examples";
import { address, byRole, click, doing, open, press, text, type, typedIn } from "./screen.js";

const editor = () => byRole("textbox", "Your program");

test("the lab keeps its language and the student's edits, and gives back the student's own program", async () => {
  await open("view=code");
  await type(editor(), "print('mine')");
  await click("More");
  await click("Third lesson: a lab in My code");
  await click("Java");
  expect(typedIn(editor())).toBe(programOf("subsets", "java"));
  await click("C");
  await press("PageDown", 2);
  expect([text(".tour"), typedIn(editor())]).toEqual([expect.stringContaining("size--;"), programOf("subsets", "c")]);

  const broken = programOf("subsets", "c").replace("size--;", "");
  await type(editor(), broken);
  await press("PageDown", 2);
  expect([text(".tour b"), typedIn(editor())]).toEqual(["4b/8 Mend it.", broken]);
  await press("PageDown", 4);
  expect(typedIn(editor())).toBe(programOf("combinations", "c"));

  for (const earlier of [broken, "print('mine')"]) {
    await click("Bring back my text");
    expect(typedIn(editor())).toBe(earlier);
  }
});

test("the keys of a student who works on a program do not change the stage", async () => {
  await open("view=code&example=subsets&tour=lab3");
  await press("ArrowRight");
  editor().focus();
  await press("PageUp");
  expect(address()).toContain("tour=lab3");
});

test("a double click on Next stage moves one stage", async () => {
  await open("view=code&example=subsets&tour=lab2");
  const place = { x: { value: 9 }, y: { value: 9 }, timeStamp: { value: 1000 } };
  for (const detail of [1, 2]) {
    const event = Object.defineProperties(new MouseEvent("click", { bubbles: true, detail }), place);
    await doing(() => fireEvent(byRole("button", "Next stage"), event));
  }
  expect(address()).toContain("tour=lab3");
});
