// The teacher's screen: marking a class's hand-ins, saving the marks, and opening the page again with them.
import { homeworkVariant, randomPuzzle } from "../../www/engine/core.js";
import init, { Search } from "../../www/engine/index.js";
import { click, open, seededRandom, sleep, textOf, timed, until } from "../page.js";

/** @typedef {import("../race.js").Row} Row */
/** @typedef {import("../../www/engine/core.js").Workload} Workload */
/** @typedef {import("../../www/engine/core.js").Try} Try */

const SET = 731_904;
/** This many wrong answers bring a file close to its limit of 100,000 bytes. */
const MOST_WRONG = 24_000;
/** The page sets this item before it reloads itself. */
const RELOADING = "bench/reloading";

/** @param {Workload} length */
const homeworkOf = (length) => `v1.dry-run.predict.puzzle.${length}.row.${SET}`;

/** @param {Try[]} moves */
const written = (moves) => moves.map((move) => (move === "b" ? move : move.join("."))).join();

/**
 * What a student without a slip does in each task, up to the first solution.
 * @param {import("../../www/engine/index.js").Setup} setup
 */
function rightMoves(setup) {
  const [dryRun, predict, queens] = /** @type {[Try[], Try[], Try[]]} */ ([[], [], []]);
  const search = new Search({ ...setup, stop: "first" });
  let resumes = false;
  for (const event of search) {
    if (event.kind === "place") for (const moves of [dryRun, predict, queens]) moves.push([event.row, event.col]);
    if (event.kind === "undo") {
      for (const moves of [dryRun, predict]) moves.push("b");
      queens.pop();
    }
    // After a backtrack, Predict asks for the very next square, safe or not.
    if (event.kind === "reject" && resumes) predict.push([event.row, event.col]);
    resumes = event.kind === "undo";
  }
  search.free();
  return { dryRun, predict, queens };
}

/**
 * The files of a class. Every third student is right. The others slip or stop early, and if `isHuge` they also repeat
 * a wrong answer until the file is nearly too large.
 * @param {number} count @param {Workload} length
 */
function classOf(count, length, isHuge = false) {
  const random = seededRandom();
  return Array.from({ length: count }, (_, student) => {
    const id = `s${student}`;
    const { n, dryRun, predict, puzzleSize, puzzleNumber } = homeworkVariant(length, "row", SET, id);
    const below = (/** @type {number} */ bound) => Math.floor(random() * bound);
    /** @type {Try[][]} */
    let [moves = [], answers = [], queens = []] = [
      rightMoves({ n, blocked: dryRun }).dryRun,
      rightMoves({ n, blocked: predict }).predict,
      rightMoves({ n: puzzleSize, given: randomPuzzle(puzzleSize, puzzleNumber) }).queens,
    ];
    if (student % 3 > 0) {
      /** @returns {Try} */
      const anySquare = () => [below(n), below(n)];
      moves = moves
        .slice(0, 5 + below(moves.length))
        .map((move) => (move === "b" || below(8) ? move : [move[0], below(n)]));
      answers = answers.flatMap((answer) => (below(5) ? [answer] : [anySquare(), anySquare(), answer]));
      if (isHuge)
        answers = [...Array.from({ length: MOST_WRONG }, () => /** @type {Try} */ ([n - 1, below(n)])), ...answers];
      queens = queens.slice(below(2));
    }
    const content = {
      ...{ format: "queenstep-hand-in", version: 1, homework: homeworkOf(length), id, saved: new Date(0) },
      moves: { "dry-run": written(moves), predict: written(answers), puzzle: written(queens) },
    };
    return new File([JSON.stringify(content, null, 2)], `queenstep-${SET}-${id}.json`);
  });
}

/** Waits until the table is drawn, and checks its first row, whose student is right. @param {number} count */
async function tableOf(count) {
  await until(() => textOf(".results .reading"));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const [marked, first] = [textOf(".results .reading"), textOf(".results tbody tr")];
  if (!marked.startsWith(`${count.toLocaleString("en")} students`) || !first.includes("100%"))
    throw new Error(`wrong marks: ${marked} ${first}`);
}

/** @param {number} count @param {Workload} length @param {boolean} isHuge */
export async function markFiles(count, length, isHuge) {
  await init();
  const [files, dataTransfer] = [classOf(count, length, isHuge), new DataTransfer()];
  for (const file of files) dataTransfer.items.add(file);
  await open(`view=practise&activity=homework&homework=${homeworkOf(length)}&teacher=1`);
  await until(() => textOf(".drop-here"));
  const marking = await timed(() => {
    document.querySelector(".homework")?.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    return tableOf(count);
  });
  const { time } = await timed(async () => {
    for (const file of files) JSON.parse(await file.text());
  });
  return { ...marking, baseline: { name: "only reading the files, one by one", time } };
}

export const saveMarks = () => timed(async () => click("Save marks as CSV"));

/** @param {number} count */
export function reload(count) {
  sessionStorage.setItem(RELOADING, String(count));
  setTimeout(() => location.reload());
}

/** This module runs again as the page reloads, which is when this time starts. */
const reloaded = sessionStorage.getItem(RELOADING) && timed(() => tableOf(Number(sessionStorage.getItem(RELOADING))));
export const timeOfReload = () => reloaded;

/** @type {[count: number, length: Workload, isHuge: boolean][]} */
const CLASSES = [
  [30, "short", false],
  [30, "long", false],
  [30, "long", true],
  [2000, "short", false],
  [2000, "long", false],
];

/** @param {import("../race.js").Context} context @returns {Promise<Row[]>} */
export async function measure({ openTab, callInPage }) {
  /** @type {Row[]} */
  const rows = [];
  /** @param {string} measure @param {unknown} figures */
  const add = (measure, figures) => rows.push({ measure, through: "page", ...Object(figures) });
  for (const [count, length, isHuge] of CLASSES) {
    await openTab("");
    const measure = `Mark ${count.toLocaleString("en")} hand-ins of a ${length} homework`;
    add(isHuge ? `${measure}, 20 of them of 96 KB` : measure, await callInPage("markFiles", count, length, isHuge));
  }
  add("Save those marks as CSV", await callInPage("saveMarks"));
  await callInPage("reload", 2000);
  await sleep(3000);
  add("Reload the page with those marks", await callInPage("timeOfReload"));
  return rows;
}
