// Opening a link, working in another tab or a visit by the next user never loses moves, scores or a teacher's class.
import { beforeEach, describe, expect, test } from "vitest";
import { storeIn, visit } from "./tabs.js";

let items;
beforeEach(() => {
  items = storeIn({});
});

const DRY_RUN = "view=practise&activity=dry-run";
const PUZZLE = "view=practise&activity=puzzle&n=5&given=0.0";
const squares = (text) => text.split(",").map((square) => square.split(".").map(Number));

describe.each([
  [DRY_RUN, "tries", (page) => page.savedTries, ["0.0,1.2", "0.3", "0.3,1.1"]],
  [PUZZLE, "queens", (page) => page.puzzle.savedWork, ["1.2,2.4", "1.3", "1.3,2.1"]],
])("%s", (link, key, savedOf, [own, linked, movedOn]) => {
  const move = (page, text) => page.change({ [key]: text ? squares(text) : [] });
  const shown = (page) => page.settings.value[key].map((square) => square.join(".")).join();
  const onNextVisit = async () => shown(await visit(link));

  test("looking at a link's moves saves nothing, and a move there leaves a way back", async () => {
    move(await visit(link), own);
    const before = { ...items };
    const page = await visit(`${link}&${key}=${linked}`);
    for (const changes of [{ lines: true }, { theme: "dark" }]) page.change(changes);
    expect([{ ...items }, shown(page), savedOf(page).otherCount]).toEqual([before, linked, 1]);
    move(page, movedOn);
    const later = await visit(link);
    expect(shown(later)).toBe(movedOn);
    for (const expected of [own, movedOn, own]) {
      savedOf(later).bringBack();
      expect([shown(later), await onNextVisit()]).toEqual([expected, expected]);
    }
  });

  test("a tab that has not heard of a newer tab's moves sets them aside", async () => {
    const old = await visit(link);
    move(await visit(link), own);
    move(old, linked);
    savedOf(old).bringBack();
    expect(shown(old)).toBe(own);
  });

  test("moves that were wiped come back after a reload", async () => {
    const page = await visit(link);
    move(page, own);
    move(page, "");
    const reloaded = await visit(link, "reload");
    expect(shown(reloaded)).toBe("");
    savedOf(reloaded).bringBack();
    expect(shown(reloaded)).toBe(own);
  });

  test("a link's moves that are wiped come back too", async () => {
    const page = await visit(`${link}&${key}=${own}`);
    move(page, "");
    savedOf(page).bringBack();
    expect(shown(page)).toBe(own);
  });

  test("Back saves the user's own moves again, but not those of a link", async () => {
    const page = await visit(link);
    move(page, own);
    move(page, "");
    page.openLink(`${link}&${key}=${own}`, "history");
    for (const [moves, by] of [
      [linked, "link"],
      [own, "history"],
      [linked, "history"],
    ]) {
      page.openLink(`${link}&${key}=${moves}`, by);
      expect([shown(page), await onNextVisit()]).toEqual([moves, own]);
    }
  });

  test("the link on a student's empty mark does not show the teacher's moves", async () => {
    move(await visit(link), own);
    expect(shown(await visit(`${link}&marked=1`))).toBe("");
  });
});

test.each(["", "0.3"])("a link's moves come back with their board, and the user's own (%s) stay saved", async (own) => {
  if (own) (await visit(DRY_RUN)).setTries(squares(own));
  const before = { ...items };
  const page = await visit(`${DRY_RUN}&tries=0.0,1.2`);
  const awayAndBack = (away) => {
    page.change(away);
    page.change({ n: 4, free: false, view: "practise", activity: "dry-run" });
    return page.settings.value.tries;
  };
  for (const away of [{ n: 5 }, { free: true }, { activity: "predict" }, { view: "watch" }]) {
    expect(awayAndBack(away)).toEqual(squares("0.0,1.2"));
  }
  expect([{ ...items }, page.savedTries.otherCount]).toEqual([before, own ? 1 : 0]);
  page.clearWork();
  expect(awayAndBack({ n: 5 })).toEqual([]);
});

test("a puzzle's link finds the queens and the squares that were blocked on it", async () => {
  const { puzzle } = await visit(`${PUZZLE}&blocked=4.4`);
  for (const [tool, square] of [
    ["queen", [1, 2]],
    ["block", [3, 3]],
    ["queen", [2, 4]],
  ]) {
    puzzle.chooseTool(tool);
    puzzle.pick(square);
  }
  const next = (await visit(`${PUZZLE}&blocked=4.4`)).puzzle;
  expect(next.board.value).toMatchObject({ queens: squares("1.2,2.4"), blocked: squares("4.4,3.3") });
  next.chooseTool("block");
  for (const square of squares("4.4,3.3")) next.pick(square);
  expect(next.board.value.blocked).toEqual([[4, 4]]);
});

test("the first answer at a link's other step sets the score aside", async () => {
  const first = await visit("view=practise");
  for (const guess of squares("0.0,1.2")) first.searchQuiz.value.answer(guess);
  (await visit("view=practise&step=1")).searchQuiz.value.answer([1, 0]);
  const quiz = (await visit("view=practise")).searchQuiz.value;
  for (const score of [
    { answered: 1, firstTime: 0 },
    { answered: 2, firstTime: 2 },
  ]) {
    quiz.bringBack();
    expect(quiz.score).toMatchObject(score);
  }
});

describe("a teacher's class", () => {
  const file = (name) => ({ name, fault: "foreign" });
  const classOf = ({ classFiles, classList }) => [classFiles.value.map(({ name }) => name), classList.value];
  const NONE = [[], ""];
  async function withClass() {
    const page = await visit("");
    page.classFiles.value = [...page.classFiles.value, file("new")];
    page.editClassList("Bo");
    return page;
  }

  test("stays in its tab unless the computer is the teacher's own", async () => {
    await withClass();
    expect({ ...items }).toEqual({});
    const reloaded = await visit("", "reload");
    expect(classOf(reloaded)).toEqual([["new"], "Bo"]);
    reloaded.setComputerOwner("own");
    const later = await visit("");
    expect(classOf(later)).toEqual([["new"], "Bo"]);
    later.removeFiles(later.classFiles.value);
    later.setComputerOwner("shared");
    expect(Object.keys(items)).toEqual(["queenstep/1/computer"]);
  });

  test.each(["own", "shared"])(
    "that was stored before is hidden until the answer, and whole after %s",
    async (whose) => {
      storeIn({ "queenstep/1/class": JSON.stringify([file("old")]), "queenstep/1/class-list": "Ana" });
      expect(classOf(await visit(""))).toEqual(NONE);
      const page = await withClass();
      expect([page.hasHiddenClass.value, classOf(page)]).toEqual([true, [["new"], "Bo"]]);
      page.setComputerOwner(whose);
      expect(page.asksBeforeClosing()).toBe(whose === "shared");
      const whole = classOf(await visit("", "reload"));
      expect([whole[0].toSorted(), whole[1].split("\n").sort()]).toEqual([
        ["new", "old"],
        ["Ana", "Bo"],
      ]);
      const next = await visit("");
      expect([next.hasHiddenClass.value, classOf(next)]).toEqual([false, whose === "own" ? whole : NONE]);
    },
  );

  test("stays in its tab if the computer has no room for it", async () => {
    storeIn({}, (value) => value.length > 5);
    const page = await withClass();
    page.setComputerOwner("own");
    expect([page.cannotSave.value, classOf(await visit("", "reload"))]).toEqual([true, [["new"], "Bo"]]);
  });
});

test("a cleared text comes back in its own tab, and is not there for the next user", async () => {
  const link = "view=practise&activity=program";
  const { program } = await visit(link);
  for (const text of ["Ana's first try", "a second, quite different"]) program.replace(text);
  program.clear();
  expect(JSON.stringify(items)).not.toMatch(/Ana|second/);
  const reloaded = (await visit(link, "reload")).program;
  expect(reloaded.versions.countOthers()).toBe(2);
  reloaded.bringBack();
  expect(reloaded.text.value).toBe("a second, quite different");
  reloaded.clear();
  expect((await visit(link)).program.versions.countOthers()).toBe(0);
});
