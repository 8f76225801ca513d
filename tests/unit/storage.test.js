// Each `visit` is a new page, which shares only the browser's storage with those before it.
import { beforeEach, expect, test, vi } from "vitest";
import { fixture } from "./support.js";

let items;
function storeIn(contents, fails = () => false) {
  items = contents;
  const methods = {
    getItem: (name) => items[name] ?? null,
    removeItem: (name) => delete items[name],
    setItem(name, value) {
      if (fails(value)) throw new DOMException("full", "QuotaExceededError");
      items[name] = value;
    },
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
}
beforeEach(() => storeIn({}));

async function visit(link, isReload = false) {
  vi.resetModules();
  await (await import("../../www/engine/core")).load();
  const page = {
    ...(await import("../../www/app/state")),
    ...(await import("../../www/app/storage")),
    ...(await import("../../www/app/hand")),
    ...(await import("../../www/app/quiz")),
    ...(await import("../../www/app/clear")),
    ...(await import("../../www/app/homework")),
    ...(await import("../../www/app/homework/class")),
    puzzle: await import("../../www/app/puzzle"),
    answer: (await import("../../www/app/answer")).answer,
    program: (await import("../../www/app/program")).program,
  };
  page.openLink(link, isReload);
  return page;
}

const DRY_RUN = "view=practise&activity=dry-run";
const PUZZLE = "view=practise&activity=puzzle&n=5&blocked=0.0";

test("what version 1 stored opens whole", async () => {
  storeIn(fixture("storage-1"));
  const page = await visit("view=practise");
  page.resumeQuiz();
  expect(page.searchQuiz.value.score).toMatchObject({ answered: 2, firstTime: 1, turn: { step: 4 } });
  expect([page.answer.text.value, page.answer.hints.value, page.program.text.value, page.typedRun.text.value]).toEqual([
    "1 3 0 2",
    { n: 5 },
    "print(2)",
    "place 0 0",
  ]);
  const after = (link) => {
    page.openLink(link);
    return page.link.value;
  };
  expect(after(DRY_RUN)).toContain("tries=0.0,1.2,b");
  expect(after(`${DRY_RUN}&free=1`)).toContain("tries=0.3");
  expect(after(`${DRY_RUN}&problem=subset-sum&items=3,5&target=8`)).toContain("tries=0.1,1.0");
  expect(after(PUZZLE)).toContain("queens=1.1");
  expect(after("view=practise&activity=homework")).toContain("homework=v1.dry-run.predict.puzzle.short.row.482130");
  const { homework } = page.settings.value;
  const { id, moves } = page.handInOf(homework, page.idFor(homework).value);
  expect([id, moves]).toEqual(["S 1", { "dry-run": [[0, 1]], predict: ["b"], puzzle: [[2, 2]] }]);
  expect(page.pile.value).toEqual([{ name: "essay.txt", fault: "foreign" }]);
  expect(page.storageFaults.value).toEqual([]);
});

test("a link with moves of its own shows those, and loses no saved ones", async () => {
  (await visit(DRY_RUN)).setTries([
    [0, 0],
    [1, 2],
  ]);
  expect((await visit(`${DRY_RUN}&tries=0.0`)).link.value).toMatch(/tries=0.0$/);
  expect((await visit(`${DRY_RUN}&tries=0.3`, true)).link.value).toMatch(/tries=0.3$/);
  expect((await visit(`${DRY_RUN}&n=5`)).link.value).not.toContain("tries");
  expect((await visit(`${DRY_RUN}&method=permutation&stop=first`)).link.value).toMatch(/tries=0.0,1.2$/);
});

test("a reload that comes before the address is written loses nothing", async () => {
  const page = await visit(DRY_RUN);
  page.setTries([
    [0, 0],
    [1, 2],
  ]);
  page.change({ activity: "predict" });
  for (const guess of [
    [0, 0],
    [1, 2],
  ])
    page.searchQuiz.value.answer(guess);
  expect((await visit(`${DRY_RUN}&tries=0.0`, true)).link.value).toMatch(/tries=0.0,1.2$/);
  const again = await visit("view=practise&step=1", true);
  again.resumeQuiz();
  expect([again.run.step.value, again.searchQuiz.value.score.answered]).toEqual([4, 2]);
});

test("a puzzle's blocked squares stay, and a student's own can be freed, also after a reload", async () => {
  const blockedAfter = ({ puzzle, settings }, ...squares) => {
    puzzle.chooseTool("block");
    for (const square of squares) puzzle.pick(square);
    return settings.value.blocked.join(" ");
  };
  expect(blockedAfter(await visit(PUZZLE), [0, 0], [1, 1], [2, 2], [2, 2])).toBe("0,0 1,1");
  expect(blockedAfter(await visit(`${PUZZLE},1.1`, true), [0, 0], [1, 1])).toBe("0,0");
  // The same link, handed out.
  const student = await visit(`${PUZZLE},1.1`);
  expect(blockedAfter(student, [0, 0], [1, 1])).toBe("0,0 1,1");
  expect(student.puzzle.aside.value.rest).toContain("part of the puzzle");
});

test("a puzzle's number is in the link for as long as it is that puzzle", async () => {
  const page = await visit("view=practise&activity=puzzle&n=8");
  page.puzzle.openPuzzle("42");
  expect((await visit(page.link.value, true)).puzzle.shownNumber.value).toBe(42);
  page.change({ given: [] });
  expect(page.link.value).not.toContain("number");
  page.puzzle.undo();
  expect(page.puzzle.shownNumber.value).toBe(42);
  expect((await visit("view=practise&activity=puzzle&n=8&given=0.0&number=42")).puzzle.shownNumber.value).toBe(
    undefined,
  );
});

test("a puzzle's queens are found again from the first screen, until they are taken off", async () => {
  async function comeBack() {
    const page = await visit("");
    page.change({ view: "practise", activity: "puzzle" });
    return page;
  }
  const first = await comeBack();
  first.puzzle.pick([0, 1]);
  for (const n of [5, 4]) first.change({ n });
  const second = await comeBack();
  expect(second.settings.value.queens).toEqual([[0, 1]]);
  second.change({ queens: [] });
  expect((await comeBack()).settings.value.queens).toEqual([]);
});

test("the lesson's boards start empty for every class", async () => {
  const lesson = "view=practise&activity=puzzle&tour=2";
  (await visit("view=practise&activity=puzzle")).puzzle.pick([0, 1]);
  (await visit(lesson)).puzzle.pick([0, 0]);
  expect((await visit(lesson)).settings.value.queens).toEqual([]);
  expect((await visit("view=practise&activity=puzzle")).settings.value.queens).toEqual([[0, 1]]);
});

test("how to read a text lasts through typing, and ends with that text", async () => {
  const { answer } = await visit("");
  const sizeAfter = (text) => {
    answer.accept(text);
    return answer.hints.value.n;
  };
  answer.setHint("n", 8);
  expect(["1 3 0 2", "1 3 0 2 ", "1 3 0 2", "1 4 0 2", "2 4 1 3"].map(sizeAfter)).toEqual([8, 8, 8, 8, undefined]);
  answer.setHint("n", 8);
  expect(["2 4 1 3", ""].map(sizeAfter)).toEqual([8, undefined]);
});

test("clearing removes all that Queenstep keeps, and nothing of the site's other pages", async () => {
  storeIn({ ...fixture("storage-1"), course: "kept" });
  const page = await visit(DRY_RUN);
  expect(page.answer.text.value).not.toBe("");
  page.clearWork();
  expect([{ ...items }, page.link.value, page.answer.text.value]).toEqual([{ course: "kept" }, "#", ""]);
  page.openLink(DRY_RUN);
  expect(page.settings.value.tries).toEqual([]);
});

test("full storage is told once, and the work goes on", async () => {
  storeIn({}, (value) => value.length > 10);
  const page = await visit(DRY_RUN);
  page.answer.accept("2 4 1 3");
  expect(page.storageFaults.value).toEqual([]);
  page.answer.accept("a text that does not fit");
  expect([page.storageFaults.value, page.answer.text.value]).toEqual([["unsaved"], "a text that does not fit"]);
  page.storageFaults.value = [];
  page.program.accept("another that does not fit");
  expect(page.storageFaults.value).toEqual([]);
});

test("a damaged item is told, and left where it is", async () => {
  storeIn({ "queenstep/1/marked/#": "0.0,?" });
  const page = await visit(DRY_RUN);
  expect([page.storageFaults.value, page.settings.value.tries]).toEqual([["unreadable"], []]);
  expect(items["queenstep/1/marked/#"]).toBe("0.0,?");
});
