// What the lab in My code tells students that they will see, in each of its languages.
import { expect, test } from "vitest";
import "../../www/features/lessons";
import { LAB_LANGUAGES } from "../../www/features/lessons/lab-language";
import { emptyMethodOf, programOf } from "../../www/features/my-code/examples";
import { t } from "../../www/locales";
import { judged, mended, treeOf } from "./program-support.js";

const SUBSETS_TREE = "*[1*[2*[3*] 3*] 2*[3*] 3*]";

test.each(LAB_LANGUAGES)("Subsets breaks as the lab says in %s", async (language) => {
  const source = programOf("subsets", language);
  const right = await judged(source);
  expect([right.verdict, right.calls, treeOf(right.program)]).toEqual(["right", 8, SUBSETS_TREE]);
  expect(right.program.summary().firstLeftBehind).toBeUndefined();

  const noUndo = await judged(source.replace(t("lab-undo", { language }), ""));
  expect([noUndo.calls, treeOf(noUndo.program)]).toEqual([8, SUBSETS_TREE]);
  expect(noUndo.words).toContain("It includes [1, 2, 3, 3, 2]");
  expect(noUndo.program.summary().firstLeftBehind).toBe(8);
  expect(JSON.parse(noUndo.answer)[4]).toEqual([1, 2, 3, 3]);

  const wrongStart = await judged(source.replace("i + 1", "start + 1"));
  expect([wrongStart.calls, wrongStart.words]).toEqual([16, expect.stringContaining("It includes [1, 3, 3]")]);
});

test("in C, a missing undo first shows in the size, although the two runs draw different lengths of the path", async () => {
  const { fix } = await mended(programOf("subsets", "c").replace(t("lab-undo", { language: "c" }), ""));
  expect(fix.effect).toMatchObject({ step: 8, variable: ["size", "3", "2"] });
});

test.each(LAB_LANGUAGES)("Combinations makes 10 calls in %s, and 15 without pruning", async (language) => {
  const source = programOf("combinations", language);
  expect(await judged(source)).toMatchObject({ verdict: "right", calls: 10 });
  expect(await judged(source.replace("< needed", "< 0"))).toMatchObject({ verdict: "right", calls: 15 });
});

// program-verdicts.test.js runs the empty methods of the other languages.
test("the empty method in C is judged as Combinations", async () => {
  const found = await judged(emptyMethodOf("combinations", "c"));
  expect(found).toMatchObject({ verdict: "wrong-output", assignment: { language: "c" } });
});
