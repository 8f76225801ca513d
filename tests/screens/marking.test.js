// Work that is marked: a dry run by hand, and a homework.
import { fireEvent, screen, within } from "@testing-library/dom";
import { expect, test, vi } from "vitest";
import { chooseLocale, openLink } from "../../www/app/state";
import { range } from "../../www/ui/lists";
import handIn from "../fixtures/hand-in-1.json?raw";
import { all, byRole, click, doing, eventually, finished, open, pick, sentence, text, textOf, type } from "./screen.js";

const DRY_RUN = "view=practise&activity=dry-run";
const SET = "view=practise&activity=homework&homework=v1.dry-run.predict.puzzle.short.row.482130";

const marks = () => all("tbody tr", byRole("table", /Marks/));
const choose = (files) => doing(() => fireEvent.change(all("[type=file]")[0], { target: { files } }));

/** The file that a button saves. */
async function downloaded(target) {
  const saving = vi.spyOn(URL, "createObjectURL").mockReturnValue("blob:saved").mockClear();
  vi.spyOn(HTMLAnchorElement.prototype, "click").mockReturnValue();
  await click(target);
  await eventually(() => expect(saving).toHaveBeenCalledOnce());
  return saving.mock.calls[0][0];
}

async function signIn(id) {
  await type(screen.getByLabelText(/Your ID/), id);
  await click("Start");
}

test("a dry run that ends at the first solution can be marked as that", async () => {
  await open(`${DRY_RUN}&tries=0.0,1.2,b,1.3,2.1,b,b,b,0.1,1.3,2.0,3.2&marked=1`);
  expect(sentence()).toBe(
    "All 12 moves so far are right. 20 are still to come. After your last move, the search takes the queen off (3, 2).",
  );
  expect(document.querySelector(".controls .note").textContent).toBe("Mark so far: 12 of 32.");
  expect(document.querySelector(".moves .fail")).toBeNull();
  await click("Mark up to the first solution");
  expect(sentence()).toContain("All 12 moves are right.");
});

test("the last line of a typed run that only stops early is not marked as wrong", async () => {
  await open(`${DRY_RUN}&typed=1`);
  await type(byRole("textbox"), "Place (0,0)\nPlace (1,2)");
  await eventually(() => expect(sentence()).toContain("All 2 moves so far are right."));
  expect(document.querySelector(".text-box").classList.contains("fault")).toBe(false);
});

test("the page's own export is marked as right, and what is no dry run is named", async () => {
  await open("n=5&given=0.1&base=1&detail=summary");
  await click("Share");
  const file = await downloaded(within(byRole("group", "Dry run")).getByText("CSV"));
  await open(`n=5&given=0.1&${DRY_RUN}&typed=1`);
  await choose([file]);
  await eventually(() => expect(sentence()).toContain("No mark yet."));
  await click("Switch to counting from 1");
  await eventually(() => expect(sentence()).toMatch(/All \d+ moves are right\. That is the whole search/));
  await type(byRole("textbox"), "2 4 1 3");
  await finished();
  expect(sentence()).toContain("Not marked. No line has a square");
});

test("an ID keeps its boards and moves however it is spelt, and the next student has their own", async () => {
  await open(SET);
  await click("Start");
  expect(text(".refusal")).toBe("Type an ID first.");
  for (const [id, earlier] of [
    ["AB 12", 0],
    ["ab13", 0],
    [" ab12 ", 1],
  ]) {
    await signIn(id);
    expect(all("tr[data-kind]")).toHaveLength(earlier);
    if (!earlier) await pick(0, 0);
    await click("Change ID");
  }
});

test("a student is told that the file is the safe copy, until it holds their moves", async () => {
  await open(SET);
  await signIn("s1");
  await pick(0, 0);
  expect(text(".saved")).toContain("The file is the safe copy");
  await downloaded("Save file to hand in");
  expect(text(".saved")).toMatch(/^Saved as/);
  await click("Backtrack");
  expect(text(".saved")).toContain("Save the file again");
});

test("the teacher chooses among a student's files, removes them, and brings them back", async () => {
  const later = JSON.stringify({
    ...JSON.parse(handIn),
    saved: "2030-01-01",
    moves: { "dry-run": "", predict: "", puzzle: "" },
  });
  const total = () => textOf(all("td", marks()[0])[3]);
  const press = (name) => click(name).then(finished);
  await open(`${SET}&teacher=1`);
  await choose([new File([handIn], "finished.json"), new File([later], "empty.json")]);
  await eventually(() => expect(total()).toBe("95%"));
  expect(text(".files")).toContain("Handed in 2 files: 95%, 0%.");
  expect(text(".computer")).toContain("Is this computer your own?");
  await press("Count this one");
  expect(total()).toBe("0%");
  await press("Remove empty.json");
  expect([total(), marks().length]).toEqual(["95%", 1]);
  await press("Remove the files");
  expect(all(".results table")).toEqual([]);
  await press("Bring back the files");
  await press("Bring back the files");
  expect([total(), marks().length, screen.queryByText("Bring back the files")]).toEqual(["0%", 2, null]);
});

test("a large class is shown a page at a time, and the CSV has every student", async () => {
  const fileOf = (id, predict = "") =>
    new File([JSON.stringify({ ...JSON.parse(handIn), id, moves: { "dry-run": "", predict, puzzle: "" } })], id);
  await open(`${SET}&teacher=1`);
  await choose([...range(102).map((number) => fileOf(`s${number}`)), fileOf("s101", "b")]);
  await eventually(() => expect(all(".results tbody th")).toHaveLength(100));
  const [menu] = all(".page-menu select");
  expect(all("option", menu).map(textOf)).toEqual(["s0 to s99", "s100 to s101 (1 to check)"]);
  await doing(() => fireEvent.change(menu, { target: { value: "1" } }));
  expect(all(".results tbody th").map(textOf)).toEqual(["s100", "s101"]);
  expect((await (await downloaded("Save marks as CSV")).text()).trim().split("\n")).toHaveLength(103);
});

test("the link on a Predict mark shows what the student picked, and saves nothing", async () => {
  const file = JSON.parse(handIn);
  await open(`${SET}&teacher=1`);
  await choose([new File([JSON.stringify({ ...file, moves: { ...file.moves, predict: "0.4,b" } })], "mine.json")]);
  await eventually(() => expect(marks()).toHaveLength(1));
  await open(all("a", marks()[0])[1].getAttribute("href"));
  expect(sentence()).toContain("Wrong answer 1 of 2: picked (0, 4).");
  await click("Next wrong answer");
  expect(sentence()).toContain("Wrong answer 2 of 2: chose to backtrack.");
  expect(Object.keys(localStorage).filter((name) => name.includes("/predict/"))).toEqual([]);
  await click("Answer it myself");
  expect(sentence()).not.toContain("Wrong answer");
});

test("printed keys are not drawn again when the page changes", async () => {
  const print = vi.fn();
  vi.stubGlobal("print", print);
  await open(`${SET}&teacher=1`);
  await type(byRole("textbox", "IDs of the class"), "s001");
  await click("Print keys");
  await eventually(() => expect(print).toHaveBeenCalled());
  const printed = all(".sheet").map(textOf);
  await doing(() => chooseLocale("zh"));
  expect([printed.length, all(".sheet").map(textOf)]).toEqual([2, printed]);
  await doing(() => chooseLocale("en"));
  // The pages are dropped when the user next uses the page.
  fireEvent.pointerDown(document.body);
  expect(all(".sheet")).toEqual([]);
});

test("a class list of two columns prints nothing until one is chosen", async () => {
  await open(`${SET}&teacher=1`);
  await type(byRole("textbox", "IDs of the class"), "s001,Ana\ns002,Bo\n");
  await click("Print keys");
  expect([text(".refusal"), all(".sheet")]).toEqual(["Choose the column that holds the IDs first.", []]);
  await click("s001, s002");
  expect(text(".teacher")).toContain("2 IDs. The IDs are: s001, s002");
  await type(byRole("textbox", "IDs of the class"), "Cy,s003\nDi,s004");
  expect(text(".teacher")).not.toContain("2 IDs.");
  await click("Bring back my list");
  expect(byRole("textbox", "IDs of the class").value).toBe("s001,Ana\ns002,Bo\n");
});

test("a damaged link does not open another homework", async () => {
  await open(SET);
  await doing(() => openLink(`#${SET.slice(0, -2)}`));
  await click("Dismiss");
  expect(sentence()).toContain("This homework link is damaged.");
  expect(screen.queryByLabelText(/Your ID/)).toBeNull();
});

test("an ID that is half typed outlasts a change of language", async () => {
  await open(SET);
  await type(byRole("textbox", /Your ID/), "s00");
  await doing(() => chooseLocale("zh"));
  expect(all("input[name=id]")[0].value).toBe("s00");
  await doing(() => chooseLocale("en"));
  await type(byRole("textbox", /Your ID/), "");
});

test("files that are dropped on the students' link are marked, and the class's link has no teacher in it", async () => {
  await open(SET);
  const files = [new File([handIn], "mine.json"), new File([new Uint8Array(200_000)], "all.zip")];
  await doing(() => fireEvent.drop(byRole("status"), { dataTransfer: { files } }));
  await eventually(() => expect(marks().map(textOf)).toEqual([expect.stringContaining("S 007")]));
  expect(text(".results")).toContain("all.zip is not a hand-in: it is over 100,000 bytes.");
  await click("Share");
  expect(byRole("textbox", "link").value).toMatch(/482130$/);
});
