// In each of the three text boxes, a text that was replaced can be brought back, and a garbled text is not marked.
import { EditorView } from "@codemirror/view";
import { fireEvent, screen } from "@testing-library/dom";
import { describe, expect, test } from "vitest";
import { forgetTab } from "../../www/app/storage";
import { address, all, byRole, click, doing, eventually, finished, open, sentence, type, typedIn } from "./screen.js";

const BRING_BACK = "Bring back my text";
const box = () => all(".cm-content, .text-box textarea")[0];
const canBringBack = () => !!screen.queryByText(BRING_BACK);

// These are imported only once the page has loaded their features.
const checkState = () => import("../../www/features/my-code/check/state");
const dryRunState = () => import("../../www/features/practise/dry-run/state");
const programState = () => import("../../www/features/my-code/state");

describe.each([
  ["view=code&box=output", async () => (await checkState()).outputDraft, "unread"],
  ["view=practise&activity=dry-run&typed=1", async () => (await dryRunState()).typedRun, "unread"],
  ["view=code", async () => (await programState()).program, undefined],
])("%s", (link, draftOf, verdict) => {
  test("Clear, a paste over the text and a file each leave a way back, and going back loses nothing", async () => {
    await open(link);
    const draft = await draftOf();
    for (const text of ["my firs", "my first"]) await type(box(), text);
    expect(canBringBack()).toBe(false);
    await doing(() => draft.setHint("n", 5));
    await click("Clear");
    await click(BRING_BACK);
    expect([typedIn(box()), draft.hints.value, canBringBack()]).toEqual(["my first", { n: 5 }, false]);
    await type(box(), "pasted over");
    draft.acceptFile(new File(["pasted over, in a file"], "a.txt"));
    await eventually(() => expect(typedIn(box())).toBe("pasted over, in a file"));
    for (const text of ["pasted over", "my first", "pasted over, in a file"]) {
      await click(BRING_BACK);
      expect(typedIn(box())).toBe(text);
    }
  });

  test("a text with U+FFFD gets no mark, and the sentence names its line and the encoding", async () => {
    await open(link);
    await type(box(), "Place (0, 0)\nPlace (1, 2) \uFFFD\n");
    if (link === "view=code") await click("Run");
    await finished();
    expect(sentence()).toMatch(/^Not marked\. Line 2 .* UTF-8\./);
    expect([all("[role=status]")[0].dataset.verdict, address()]).toEqual([verdict, `#${link}`]);
  });
});

test("Run and Run it keep the text of the box that they lead to", async () => {
  await open("view=practise&activity=check");
  await type(box(), "2 4 1 3");
  await click("Program");
  await type(box(), "1 3 0 2");
  await click("Run");
  await eventually(() => expect(address()).toContain("box=output"));
  expect(typedIn(box())).toBe("1 3 0 2");
  await click(BRING_BACK);
  expect(typedIn(box())).toBe("2 4 1 3");
  const { openProgram } = await programState();
  await doing(() => openProgram("package main\nfunc main() {\n}"));
  await finished();
  await click(BRING_BACK);
  expect([address(), typedIn(box())]).toEqual(["#view=code", "1 3 0 2"]);
});

test("the template's exercise opens in My code, with the text that was saved in the template's boxes", async () => {
  localStorage.setItem("queenstep/1/template/level", "one bracket a level");
  localStorage.setItem("queenstep/1/earlier/template/level", '["a pair"]');
  // An earlier test has read these items already, and this makes the page read them again.
  forgetTab();
  await open("view=template");
  await click("Try it on a new problem");
  expect(address()).toBe("#view=code&example=parentheses&exercise=blank");
  expect(typedIn(box())).toMatch(/def generateParenthesis.*\n +pass\n$/);
  expect(screen.getByText("one bracket a level")).toBeTruthy();
  await click(BRING_BACK);
  expect(screen.getByText("a pair")).toBeTruthy();
});

test("an example takes the place of the user's own program, which can be brought back", async () => {
  await open("view=code");
  await type(box(), "print('mine')");
  for (const name of ["Examples", "JavaScript", "An empty method", /^Subsets(?! II)/]) {
    await doing(() => fireEvent.click(screen.getAllByRole("button", { name, hidden: true })[0]));
  }
  expect([typedIn(box()), address()]).toEqual([
    "function subsets(nums) {\n  \n}\n",
    "#view=code&tab=auto&lang=javascript&example=subsets&exercise=blank",
  ]);
  await type(box(), "function subsets(nums) {\n  return [];\n}\n");
  expect(address()).not.toContain("example");
  await click(BRING_BACK);
  expect(typedIn(box())).toBe("print('mine')");
});

test("the input that an example empties comes back with its program", async () => {
  await open("view=code");
  await type(box(), "print(input())");
  await type(byRole("textbox", "Input"), "7 8");
  await click("Subsets");
  expect(typedIn(byRole("textbox", "Input"))).toBe("");
  await click(BRING_BACK);
  expect([typedIn(box()), typedIn(byRole("textbox", "Input"))]).toEqual(["print(input())", "7 8"]);
});

test.each(["view=code", "view=code&box=output"])("%s: a text survives a paste of a like one over it", async (link) => {
  await open(link);
  await type(box(), "def one(): pass");
  await doing(() => {
    const editor = box().matches("textarea") ? box().select() : EditorView.findFromDOM(box());
    editor?.dispatch({ selection: { anchor: 0, head: editor.state.doc.length } });
    fireEvent.paste(box(), { clipboardData: { files: [], getData: () => "def two(): pass" } });
  });
  expect(typedIn(box())).toBe("def two(): pass");
  await click(BRING_BACK);
  expect(typedIn(box())).toBe("def one(): pass");
});

test("the language above the editor is that of the examples, and never replaces the user's own work", async () => {
  const shown = () => typedIn(byRole("textbox", "Your program"));
  async function choose(name) {
    await click(all(".program-card .menu > button")[0]);
    await click(all(".program-card .menu-panel button").find((it) => it.textContent === name));
  }
  await open("view=code");
  const { programOf } = await import("../../www/features/my-code/examples");
  await choose("JavaScript");
  await click("N-Queens");
  expect(shown()).toBe(programOf("n-queens", "javascript"));
  await choose("Java");
  expect(shown()).toBe(programOf("n-queens", "java"));
  const edited = `${shown()}// mine`;
  await type(byRole("textbox", "Your program"), edited);
  await choose("Python");
  expect(shown()).toBe(edited);
});
