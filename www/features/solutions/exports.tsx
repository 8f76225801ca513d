// The exports of the Solutions view, which shows every true solution, whatever Watch searches for.
import { Refused } from "../../app/errors";
import type { OwnSolutions, Pictured, SolutionLimit } from "../../app/exportable";
import { subjectOf } from "../../app/files";
import { Run } from "../../app/run";
import { settings } from "../../app/state";
import { limits, type Square } from "../../engine/core";
import { t } from "../../locales";
import type { Problem } from "../../problems/problem";
import { queens } from "../../problems/queens";
import { Board } from "../../problems/queens/board/board";
import { notationOf } from "../../problems/queens/notation";
import { chunks, range } from "../../ui/lists";
import { runJob } from "./jobs/run";
import { search, total } from "./state";

/** The most boards that one picture may hold, which is enough for all solutions of n = 9. */
const MAX_BOARDS = 400;
const BOARDS_IN_A_LAYER = 100;
const COLUMNS = 8;
const CELL = { board: 100, width: 112, height: 128 };

/** Returns the problem on screen, but with no deliberate bug and with all solutions as its goal. */
const trueProblem = (): Problem => queens.problemOf({ ...settings.value, stop: "all", mistake: undefined });

const all = () => ({ setup: search.value, subject: subjectOf({ problem: trueProblem() }), size: total.value });

async function boardsOf(numbers: number[], cancel: AbortSignal): Promise<Map<number, Square[]>> {
  const [run, boards] = [Run.of(search.value, 0), new Map<number, Square[]>()];
  try {
    for (const number of numbers) {
      await run.reach("solution", number, cancel);
      if (run.scene.value.frame.counts.solutions === number) boards.set(number, run.scene.value.frame.chosen);
    }
    return boards;
  } finally {
    run.free();
  }
}

async function markedBoard(number: number, cancel: AbortSignal): Promise<Pictured> {
  const [{ given, blocked }, notation, problem] = [settings.value, notationOf(settings.value), trueProblem()];
  const found = (await boardsOf([number], cancel)).get(number);
  if (!found) throw new Refused(t("solutions-no-such", { solution: number }));
  const title = t("solutions-board", { number, vector: problem.vector(found) });
  const picture = <Board {...{ notation, given, blocked }} queens={found} solved label={title} />;
  return { picture, title, fileName: `${problem.fileName}-solution-${number}` };
}

/** Draws the solution that is marked, or else all solutions. If they are grouped, each symmetry class has a row. */
async function pictureOfSolutions(limit: SolutionLimit, cancel: AbortSignal): Promise<Pictured> {
  const [{ solution, group, n }, { mini }] = [settings.value, trueProblem()];
  const { setup, subject, size } = all();
  if (size === 0) throw new Refused(t("solutions-no-board"));
  if (solution !== undefined) return markedBoard(solution, cancel);
  limit(size, MAX_BOARDS, [t("narrow-solution")]);
  const numbers = range(size ?? 0).map((index) => index + 1);
  const boards = await boardsOf(numbers, cancel);
  const classes = group && n <= limits().group ? await runJob("classes", setup, cancel) : undefined;
  const rows = classes ?? chunks(numbers, COLUMNS);
  const width = Math.max(...rows.map(({ length }) => length)) * CELL.width;
  const drawn = rows.flatMap((members, row) =>
    members.map((number, column) => (
      <g key={number} class="numbered" transform={`translate(${column * CELL.width + 6} ${row * CELL.height})`}>
        {mini({ chosen: boards.get(number) ?? [], box: { width: CELL.board, height: CELL.board } })}
        <text x={CELL.board / 2} y={CELL.board + 15} text-anchor="middle">
          {number}
        </text>
      </g>
    )),
  );
  const picture = chunks(drawn, BOARDS_IN_A_LAYER).map((some, layer) => (
    <svg key={layer} role="img" aria-label={subject.title} viewBox={`0 0 ${width} ${rows.length * CELL.height}`}>
      {some}
    </svg>
  ));
  return { ...subject, picture, fileName: `${subject.fileName}-solutions` };
}

export const GALLERY_EXPORTS: OwnSolutions = { picture: pictureOfSolutions, all };
