import { beforeEach, expect, test, vi } from "vitest";
import { sharedLength } from "../../www/app/restorable";
import { fixture } from "./support.js";
import { storeIn, visit } from "./tabs.js";

beforeEach(() => void storeIn({}));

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
  const { id, moves } = page.handInOf(homework, "S 1");
  expect([id, moves]).toEqual(["S 1", { "dry-run": [[0, 1]], predict: ["b"], puzzle: [[2, 2]] }]);
  expect([page.idFor(homework).value, page.classFiles.value, page.hasHiddenClass.value]).toEqual(["", [], true]);
  page.setComputerOwner("own");
  expect(page.classFiles.value).toEqual([{ name: "essay.txt", fault: "foreign" }]);
  expect([page.cannotSave.value, page.foundDamage.value]).toEqual([false, false]);
});

test("a link with moves of its own shows those, and loses no saved ones", async () => {
  (await visit(DRY_RUN)).setTries([
    [0, 0],
    [1, 2],
  ]);
  expect((await visit(`${DRY_RUN}&tries=0.0`)).link.value).toMatch(/tries=0.0$/);
  expect((await visit(`${DRY_RUN}&tries=0.3`, "reload")).link.value).toMatch(/tries=0.3$/);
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
  expect((await visit(`${DRY_RUN}&tries=0.0`, "reload")).link.value).toMatch(/tries=0.0,1.2$/);
  const again = await visit("view=practise&step=1", "reload");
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
  expect(blockedAfter(await visit(`${PUZZLE},1.1`, "reload"), [0, 0], [1, 1])).toBe("0,0");
  // For a student who is given the same link, both squares are part of the puzzle.
  const student = await visit(`${PUZZLE},1.1`);
  expect(blockedAfter(student, [0, 0], [1, 1])).toBe("0,0 1,1");
  expect(student.puzzle.remarkOrHint.value.rest).toContain("part of the puzzle");
});

test("a puzzle's number is in the link for as long as it is that puzzle", async () => {
  const page = await visit("view=practise&activity=puzzle&n=8");
  page.puzzle.openPuzzle("42");
  expect((await visit(page.link.value, "reload")).puzzle.shownNumber.value).toBe(42);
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
  const items = storeIn({ ...fixture("storage-1"), course: "kept" });
  const page = await visit(DRY_RUN);
  expect(page.answer.text.value).not.toBe("");
  page.answer.clear();
  sessionStorage.setItem("queenstep/1/student", "S 1");
  page.clearWork();
  expect([{ ...sessionStorage }, page.answer.versions.countOthers()]).toEqual([{}, 0]);
  expect([{ ...items }, page.link.value, page.answer.text.value]).toEqual([{ course: "kept" }, "#", ""]);
  page.openLink(DRY_RUN);
  expect(page.settings.value.tries).toEqual([]);
});

test("the page says that it cannot save until all that failed has been saved", async () => {
  let isFull = true;
  const items = storeIn({}, (value) => isFull && value.length > 10);
  const page = await visit(DRY_RUN);
  page.answer.accept("2 4 1 3");
  expect(page.cannotSave.value).toBe(false);
  page.answer.accept("a text that does not fit");
  expect([page.cannotSave.value, page.answer.text.value]).toEqual([true, "a text that does not fit"]);
  page.program.accept("fits");
  expect(page.cannotSave.value).toBe(true);
  isFull = false;
  page.program.accept("fits!");
  expect([page.cannotSave.value, items["queenstep/1/answer"]]).toEqual([false, "a text that does not fit"]);
});

test("replaced work gives up its room to current work, and can still be brought back", async () => {
  const items = storeIn({}, (value) => Object.values(items).join("").length + value.length > 150);
  const page = await visit("");
  page.answer.accept("a".repeat(100));
  page.answer.clear();
  page.program.accept("b".repeat(100));
  expect([page.cannotSave.value, items["queenstep/1/program"]]).toEqual([false, "b".repeat(100)]);
  const { answer } = await visit("", "reload");
  answer.bringBack();
  expect(answer.text.value).toBe("a".repeat(100));
});

test("the browser is asked once for lasting storage, when there is work to keep", async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { languages: [], storage: { persist } });
  const page = await visit("");
  page.chooseLocale("en");
  expect(persist).not.toHaveBeenCalled();
  for (const text of ["1", "1 3"]) page.answer.accept(text);
  expect(persist).toHaveBeenCalledOnce();
});

test("a damaged item is told, and left where it is", async () => {
  const items = storeIn({ "queenstep/1/marked/#": "0.0,?" });
  const page = await visit(DRY_RUN);
  expect([page.foundDamage.value, page.settings.value.tries]).toEqual([true, []]);
  expect(items["queenstep/1/marked/#"]).toBe("0.0,?");
});

test("a text that no browser could store is kept in memory with a warning, and can be brought back", async () => {
  const { answer, cannotSave } = await visit("");
  const setItem = vi.spyOn(localStorage, "setItem");
  const long = "1 3 0 2\n".repeat(1_300_000);
  answer.replace(long);
  answer.accept("2 0 3 1");
  expect([answer.otherCount.value, cannotSave.value]).toEqual([1, false]);
  answer.bringBack();
  expect([answer.text.value === long, cannotSave.value]).toEqual([true, true]);
  expect(Math.max(...setItem.mock.calls.map(([, text]) => text.length))).toBeLessThan(100);
});

test.each([0, 1, 255, 256, 70_000, 140_000])("long texts that differ at %i share all the rest", (at) => {
  const text = "abcdefg".repeat(20_001);
  expect(sharedLength(text, `${text.slice(0, at)}#${text.slice(at + 1)}`)).toBe(text.length - 1);
  expect(sharedLength(text, `${text.slice(0, at)}#${text.slice(at)}`)).toBe(text.length);
});

test("no click stores more than one long text, and the other is stored a moment later", async () => {
  const [first, second] = ["1 3 0 2\n", "2 0 3 1\n"].map((line) => line.repeat(200_000));
  const { answer } = await visit("");
  const spies = [localStorage, sessionStorage].map((area) => vi.spyOn(Object.getPrototypeOf(area), "setItem"));
  function longWritesIn(action) {
    for (const spy of spies) spy.mockClear();
    action();
    return spies.flatMap(({ mock }) => mock.calls).filter(([, text]) => text.length >= first.length).length;
  }
  const afterAMoment = () => longWritesIn(() => vi.runOnlyPendingTimers());
  answer.replace(first);
  expect([longWritesIn(() => answer.replace(second)), answer.otherCount.value, afterAMoment()]).toEqual([1, 1, 1]);
  expect([longWritesIn(answer.bringBack), afterAMoment()]).toEqual([1, 1]);
  expect([longWritesIn(answer.clear), answer.otherCount.value, afterAMoment()]).toEqual([1, 2, 0]);

  const { answer: reloaded } = await visit("", "reload");
  for (const text of [first, second]) {
    reloaded.bringBack();
    expect(reloaded.text.value === text).toBe(true);
  }
});

test("a long text that is replaced just before all work is cleared is not stored afterwards", async () => {
  const items = storeIn({});
  const { answer, clearWork } = await visit("");
  for (const line of ["1 3 0 2\n", "2 0 3 1\n"]) answer.replace(line.repeat(200_000));
  clearWork();
  vi.runOnlyPendingTimers();
  expect([Object.keys(items), Object.keys(sessionStorage), answer.otherCount.value]).toEqual([[], [], 0]);
});

test("a long text that is replaced just before a reload can be brought back", async () => {
  const [first, second] = ["1 3 0 2\n", "2 0 3 1\n"].map((line) => line.repeat(200_000));
  const page = await visit("");
  for (const text of [first, second]) page.answer.replace(text);
  page.leave();
  const { answer } = await visit("", "reload");
  answer.bringBack();
  expect(answer.text.value === first).toBe(true);
});

test.each([
  ["cleared", (answer) => answer.clear()],
  ["replaced", (answer) => answer.replace("2 0 3 1")],
])("of earlier texts that do not fit together, a reload keeps the one that was %s last", async (_, remove) => {
  const [older, newer] = ["a", "b"].map((letter) => letter.repeat(3_000_000));
  const { answer } = await visit("");
  for (const change of [() => answer.replace(older), () => answer.replace(newer), () => remove(answer)]) {
    change();
    vi.runOnlyPendingTimers();
  }
  expect(answer.otherCount.value).toBe(2);
  const { answer: reloaded } = await visit("", "reload");
  reloaded.bringBack();
  expect(reloaded.text.value === newer).toBe(true);
});

test("an earlier text that could never be stored does not take older ones with it", async () => {
  const { answer } = await visit("");
  for (const text of ["1 3 0 2", "a".repeat(6_000_000), "2 0 3 1"]) answer.replace(text);
  vi.runOnlyPendingTimers();
  const { answer: reloaded } = await visit("", "reload");
  reloaded.bringBack();
  expect(reloaded.text.value).toBe("1 3 0 2");
});
