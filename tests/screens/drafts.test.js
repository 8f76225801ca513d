// In each of the three text boxes, a text that was replaced can be brought back, and a garbled text is not marked.
import { screen } from "@testing-library/dom";
import { describe, expect, test } from "vitest";
import { address, all, click, doing, eventually, finished, open, sentence, type } from "./screen.js";

const BRING_BACK = "Bring back my text";
const box = () => all("textarea")[0];
const canBringBack = () => !!screen.queryByText(BRING_BACK);

// These are imported only once the page has loaded their features.
const checkState = () => import("../../www/features/my-code/check/state");
const dryRunState = () => import("../../www/features/practise/dry-run/state");
const programState = () => import("../../www/features/my-code/program/state");

describe.each([
  ["activity=check", async () => (await checkState()).outputDraft, "unread"],
  ["activity=dry-run&typed=1", async () => (await dryRunState()).typedRun, "unread"],
  ["activity=program", async () => (await programState()).program, undefined],
])("%s", (link, draftOf, verdict) => {
  test("Clear, a paste over the text and a file each leave a way back, and going back loses nothing", async () => {
    await open(`view=practise&${link}`);
    const draft = await draftOf();
    for (const text of ["my firs", "my first"]) await type(box(), text);
    expect(canBringBack()).toBe(false);
    await doing(() => draft.setHint("n", 5));
    await click("Clear");
    await click(BRING_BACK);
    expect([box().value, draft.hints.value, canBringBack()]).toEqual(["my first", { n: 5 }, false]);
    await type(box(), "pasted over");
    draft.acceptFile(new File(["pasted over, in a file"], "a.txt"));
    await eventually(() => expect(box().value).toBe("pasted over, in a file"));
    for (const text of ["pasted over", "my first", "pasted over, in a file"]) {
      await click(BRING_BACK);
      expect(box().value).toBe(text);
    }
  });

  test("a text with U+FFFD gets no mark, and the sentence names its line and the encoding", async () => {
    await open(`view=practise&${link}`);
    await type(box(), "Place (0, 0)\nPlace (1, 2) \uFFFD\n");
    if (link === "activity=program") await click("Run");
    await finished();
    expect(sentence()).toMatch(/^Not marked\. Line 2 .* UTF-8\./);
    expect([all("[role=status]")[0].dataset.verdict, address()]).toEqual([verdict, `#view=practise&${link}`]);
  });
});

test("Run and Run it keep the text of the activity that they lead to", async () => {
  await open("view=practise&activity=check");
  await type(box(), "2 4 1 3");
  await click("Follow my program");
  await type(box(), "1 3 0 2");
  await click("Run");
  await eventually(() => expect(address()).toContain("activity=check"));
  expect(box().value).toBe("1 3 0 2");
  await click(BRING_BACK);
  expect(box().value).toBe("2 4 1 3");
  const { openProgram } = await programState();
  await doing(() => openProgram("#include <stdio.h>\nint main() { return 0; }"));
  await finished();
  await click(BRING_BACK);
  expect([address(), box().value]).toEqual(["#view=practise&activity=program", "1 3 0 2"]);
});

test("a blank of the template that is typed over can be brought back", async () => {
  await open("view=template&exercise=blank");
  for (const text of ["one bracket a level", "x"]) await type(box(), text);
  await click(BRING_BACK);
  expect(box().value).toBe("one bracket a level");
});
