import { describe, expect, test, vi } from "vitest";
import { readLink } from "../../www/app/link";
import { DEFAULTS } from "../../www/app/settings";
import { Timeline } from "../../www/engine/core";
import { LENGTHS, readHomework, TASKS, writeHomework } from "../../www/features/homework/entry/link";
import { handInFile, readHandIn } from "../../www/features/homework/hand-in";
import { normalisedId, whyNoId } from "../../www/features/homework/ids";
import { markHandIn, percentOf } from "../../www/features/homework/marking";
import { commonErrors, markClass } from "../../www/features/homework/teacher/class-marks";
import { gradebookFile } from "../../www/features/homework/teacher/exports";
import { variantOf } from "../../www/features/homework/variant";
import { range } from "../../www/ui/lists";
import { rightMoves, written } from "./homework-support.js";
import { dice, fixture, read, shortSlices } from "./support.js";

const HOMEWORK = readHomework("v1.dry-run.predict.puzzle.short.row.482130");

function handIn(id, changes = {}, homework = HOMEWORK) {
  const boards = variantOf({ ...homework, by: "row" }, id, DEFAULTS);
  const turned = (moves) => moves.map((move) => (move === "b" || homework.by === "row" ? move : move.toReversed()));
  const moves = {
    "dry-run": turned(rightMoves(boards["dry-run"]).dryRun),
    predict: turned(rightMoves(boards.predict).predict),
    puzzle: rightMoves(boards.puzzle).queens,
  };
  return { homework, id, saved: new Date(0), ...changes, moves: { ...moves, ...changes.moves } };
}

const received = async (name, ...args) => ({ name, text: await handInFile(handIn(...args)).text() });
const marked = (files, own = HOMEWORK, report = () => {}) =>
  markClass(files, own, DEFAULTS, new AbortController().signal, report);
const marksOf = ({ tasks }) => tasks.map(({ right, total }) => `${right}/${total}`);

describe("what a release has promised", () => {
  test.each(fixture("variants"))("$homework gives $id the same boards", ({ homework, id, ...boards }) => {
    const { "dry-run": dryRun, predict, puzzle } = variantOf(readHomework(homework), id, DEFAULTS);
    expect({
      dryRun: written(dryRun.blocked),
      predict: written(predict.blocked),
      puzzle: written(puzzle.given),
    }).toEqual(boards);
  });

  test("a hand-in file of version 1 opens, and gets the same marks", () => {
    const student = markHandIn(readHandIn(read("tests/fixtures/hand-in-1.json")), DEFAULTS);
    expect([student.id, ...marksOf(student)]).toEqual(["S 007", "15/16", "16/17", "1/1"]);
  });
});

test("the right moves of any ID get every mark, through a small file that holds no score", async () => {
  const { below, pick } = dice(1848);
  for (const _ of range(120)) {
    const homework = {
      tasks: [...TASKS],
      length: pick(LENGTHS),
      by: pick(["row", "column"]),
      set: 100_000 + below(900_000),
    };
    const text = await handInFile(handIn(`${pick(["s", "Zoë ", "学生", "="])}${below(1e6)}`, {}, homework)).text();
    expect(text.length).toBeLessThan(700);
    expect(Object.keys(JSON.parse(text))).toEqual(["format", "version", "homework", "id", "saved", "moves"]);
    const { tasks } = markHandIn(readHandIn(text), DEFAULTS);
    expect([percentOf(tasks), tasks.flatMap(({ errors }) => errors)]).toEqual([100, []]);
    expect(tasks[0].total).toBe({ short: 15, medium: 21, long: 32 }[homework.length]);
  }
});

test("what is left undone counts against a hand-in", () => {
  const { moves } = handIn("s1");
  const part = {
    "dry-run": moves["dry-run"].slice(0, 6),
    predict: moves.predict.slice(0, 3),
    puzzle: moves.puzzle.slice(1),
  };
  const student = markHandIn(handIn("s1", { moves: part }), DEFAULTS);
  expect(marksOf(student)).toEqual(["6/15", `3/${moves.predict.length}`, "0/1"]);
  expect(student.tasks).toMatchObject(range(3).map(() => ({ isFinished: false, errors: [] })));
  expect(
    percentOf(markHandIn(handIn("s1", { moves: { "dry-run": [], predict: [], puzzle: [] } }), DEFAULTS).tasks),
  ).toBe(0);
});

test("answers past the end of Predict earn nothing", () => {
  const { predict } = handIn("s1").moves;
  const padded = markHandIn(handIn("s1", { moves: { predict: ["b", ...predict, "b", "b", "b"] } }), DEFAULTS);
  expect(marksOf(padded)[1]).toBe(`${predict.length - 1}/${predict.length}`);
});

test("a wrong answer that is repeated 24,000 times costs one mark, and no more work than once", () => {
  const { predict } = handIn("s1").moves;
  const mark = (times) => {
    const judge = vi.spyOn(Timeline.prototype, "judge").mockClear();
    const wrong = range(times).flatMap(() => ["b", [4, 4]]);
    const student = markHandIn(handIn("s1", { moves: { predict: [...wrong, ...predict] } }), DEFAULTS);
    const errors = student.tasks[1].errors.map(({ name, link }) => [name, readLink(link).settings.slip]);
    return { marks: marksOf(student)[1], errors, judged: judge.mock.calls.length };
  };
  expect(mark(12_000)).toEqual(mark(1));
  expect(mark(1)).toEqual({
    marks: `${predict.length - 1}/${predict.length}`,
    errors: [
      ["Gave up on a row too soon", 1],
      ["Chose the wrong row to fill", 2],
    ],
    judged: predict.length + 2,
  });
});

test("a file is marked again only for another appearance", async () => {
  const files = [await received("a", "a"), await received("b", "b")];
  await marked(files);
  const judge = vi.spyOn(Timeline.prototype, "judge").mockClear();
  expect((await marked(files.slice(1))).students).toHaveLength(1);
  expect(judge).not.toHaveBeenCalled();
  const { students } = await markClass(
    files,
    HOMEWORK,
    { ...DEFAULTS, base: 1 },
    new AbortController().signal,
    () => {},
  );
  expect(students[0].tasks[0].link).toContain("base=1");
});

test("spaces, case and full-width letters make no new student, and a leading zero does", () => {
  expect(new Set([" AB 12", "ab12\t", "Ab\u00a012", "ＡＢ１２", "\ufeffab12\u200b"].map(normalisedId))).toEqual(
    new Set(["ab12"]),
  );
  expect(normalisedId("007")).not.toBe(normalisedId("7"));
  expect(variantOf(HOMEWORK, " S 001", DEFAULTS)).toEqual(variantOf(HOMEWORK, "s001", DEFAULTS));
  expect([" ", "x".repeat(65), "a\0b"].map(whyNoId)).toEqual([
    "Type an ID first.",
    "An ID has at most 64 characters, and this one has 65.",
    "That ID has a character that cannot be printed.",
  ]);
});

test("a homework link that is cut short or altered is refused", () => {
  const whole = writeHomework(HOMEWORK);
  const cuts = range(whole.length).map((end) => whole.slice(0, end));
  for (const value of [...cuts, whole.replace("v1", "v2"), whole.replace("predict", "essay")]) {
    expect(readLink(`homework=${value}`).notices, value).toEqual([
      expect.stringContaining("not a whole homework link"),
    ]);
  }
});

test("a broken, foreign or repeated file is named, and the rest are marked", async () => {
  const good = await received("good", "s1");
  const edited = (name, from, to) => ({ name, text: good.text.replace(from, to) });
  const { students, leftOut } = await marked([
    good,
    { ...good, name: "good (1)" },
    await received("old", "S 2", { moves: { puzzle: [] } }),
    await received("new", "s2", { saved: new Date(1000) }),
    await received("last-week", "s3", {}, { ...HOMEWORK, set: 100_000 }),
    await received("off-board", "s4", { moves: { predict: [[9, 9]] } }),
    await received("out-of-turn", "s5", { moves: { "dry-run": [[3, 0]] } }),
    await received("twice", "s6", {
      moves: {
        puzzle: [
          [0, 0],
          [0, 0],
        ],
      },
    }),
    { name: "cut", text: good.text.slice(0, 150) },
    { name: "empty", text: "\n" },
    { name: "essay", text: "[1, 2]" },
    { name: "null", text: "null" },
    { name: "archive", fault: "too-large" },
    edited("future", '"version": 1', '"version": 2'),
    edited("garbled", '"s1"', '"Zo\uFFFD"'),
    edited("number", '"s1"', "1"),
    edited("no-task", '"puzzle":', '"other":'),
  ]);
  expect(students.map(({ id, tasks }) => [id, percentOf(tasks)])).toEqual([
    ["s1", 100],
    ["s2", 100],
  ]);
  expect(Object.fromEntries(leftOut.map(({ file, why }) => [file.name, why]))).toEqual({
    ...{ "good (1)": "copy", garbled: "garbled", "last-week": "other-homework", future: "newer", archive: "too-large" },
    ...{
      "off-board": "misfit",
      "out-of-turn": "misfit",
      twice: "misfit",
      empty: "empty",
      essay: "foreign",
      null: "foreign",
    },
    ...{ cut: "damaged", number: "damaged", "no-task": "damaged" },
  });
});

test("the file with the higher mark counts, unless the teacher chooses another, and the CSV says so", async () => {
  const finished = await received("finished", "Li Wei");
  const emptier = await received("emptier", "Liwei", { saved: new Date(1000), moves: { predict: [], puzzle: [] } });
  const other = await received("other", "Zoe");
  const csv = async (files) => (await gradebookFile(await marked(files)).text()).trim().split("\r\n");
  const files = "Handed in 2 files: 100% as “Li Wei”, 33% as “Liwei”.";
  const merged = "These IDs differ, and were merged: “Li Wei”, “Liwei”. Check that they are one student.";
  expect(await csv([finished, emptier, other])).toEqual([
    '"ID","Dry run by hand (%)","Predict (%)","Puzzle (%)","Total (%)","Note"',
    `"Li Wei",100,100,100,100,"${files} The highest mark counts. ${merged}"`,
    '"Zoe",100,100,100,100,""',
  ]);
  expect((await csv([finished, emptier, { ...emptier, chosen: true }]))[1]).toBe(
    `"Liwei",100,0,0,33,"${files} The one that the teacher chose counts. ${merged}"`,
  );
  // The same moves under two spellings may come from two students.
  expect((await csv([finished, await received("same moves", "Liwei")]))[1]).toContain("These IDs differ");
});

test("files are marked for the homework that most are for, unless one is for the desk's own", async () => {
  const other = { ...HOMEWORK, set: 100_000 };
  const files = [await received("a", "a", {}, other), await received("b", "b"), await received("c", "c")];
  expect((await marked(files, { ...HOMEWORK, set: 999_999 })).homework).toEqual(HOMEWORK);
  expect((await marked(files, other)).students.map(({ id }) => id)).toEqual(["a"]);
});

test("300 files are marked in slices, and each common error leads to its board", async () => {
  const early = (id) => ({ moves: { predict: ["b", ...handIn(id).moves.predict] } });
  function clash(id) {
    const [[row, col]] = variantOf(HOMEWORK, id, DEFAULTS).puzzle.given;
    return { moves: { puzzle: [[row, col ? 0 : 1]] } };
  }
  const changes = (number) => (number % 3 ? (number % 10 ? {} : clash(`s${number}`)) : early(`s${number}`));
  const files = await Promise.all(range(300).map((number) => received(`${number}`, `s${number}`, changes(number))));
  const report = vi.fn();
  shortSlices();
  const { students } = await marked(files, HOMEWORK, report);
  expect(report.mock.calls.at(-1)[0]).toBeGreaterThan(0.9);
  expect(students.map(({ id }) => id)).toEqual(range(300).map((number) => `s${number}`));
  const errors = commonErrors(students);
  expect(errors.map(({ task, name, boards }) => [task, name, boards.length])).toEqual([
    ["predict", "Gave up on a row too soon", 100],
    ["puzzle", "Left queens that attack each other", 20],
  ]);
  const { id, link } = errors[0].boards[1];
  const settings = { ...variantOf(HOMEWORK, id, DEFAULTS).predict, answers: early(id).moves.predict };
  expect(readLink(link)).toEqual({ settings, step: 0, notices: [] });
});

test("in the CSV an ID is text, and no cell is a formula", async () => {
  const ids = ["007", '=1+"1"', "(x), y"];
  const files = await Promise.all(ids.map((id) => received(id, id, id === "007" ? { moves: { puzzle: [] } } : {})));
  expect((await gradebookFile(await marked(files)).text()).trim().split("\r\n")).toEqual([
    '"ID","Dry run by hand (%)","Predict (%)","Puzzle (%)","Total (%)","Note"',
    '"(x), y",100,100,100,100,""',
    `"'=1+""1""",100,100,100,100,"The exact ID is “=1+""1""”."`,
    '"007",100,100,0,66,"The exact ID is “007”."',
  ]);
});

test.each([
  ...["1E5", "3-4", "MAR1", "202612345678901234"].map((id) => [id, true]),
  ...["s001", "20261234", "Mae"].map((id) => [id, false]),
])("the CSV repeats %s in a note only if a spreadsheet may change it", async (id, isRepeated) => {
  const csv = await gradebookFile(await marked([await received("file", id)])).text();
  expect([csv.includes(`“${id}”`), csv.includes("Note")]).toEqual([isRepeated, isRepeated]);
});
