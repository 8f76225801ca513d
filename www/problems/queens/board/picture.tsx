import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import {
  type Attacker,
  arrayIndices,
  type QueensFacts,
  type QueensRejection,
  type SearchEvent,
  type Setup,
  type Square,
} from "../../../engine/core";
import { t } from "../../../locales";
import { has } from "../../../ui/lists";
import type { PictureProps, Question, WatchedScene } from "../../problem";
import type { QueensSettings } from "../keys";
import { METHODS } from "../methods";
import type { BoardNotation } from "../notation";
import { Board, type BoardPicture } from "./board";

export type QueensScene = WatchedScene<SearchEvent, QueensFacts>;

export interface QueensProps extends PictureProps<QueensSettings, SearchEvent, QueensFacts, QueensRejection> {
  settings: QueensSettings;
  setup: Setup;
  notation: BoardNotation;
}

const attacksOn = (square: Square | undefined, attackers: Attacker[] = []): [Square, Square][] =>
  square ? attackers.map(({ row, col }) => [[row, col], square]) : [];

/** Returns what the board shows at one step of a search. */
export function pictureOf(
  { frame, calls, facts, deadEnd, earlier = [] }: QueensScene,
  { method, given, blocked }: QueensSettings,
  notation: BoardNotation,
): BoardPicture {
  const { event, chosen, choice, step } = frame;
  const ranOut = event?.kind === "fail" && event.cause !== "clash" ? event : undefined;
  const refused = METHODS[method].setsDown && event?.kind === "reject" && !event.blocked ? "tried" : "reject";
  return {
    notation,
    given,
    blocked,
    queens: chosen,
    read: facts.read,
    // Brute force does not know what is attacked.
    attacked: METHODS[method].tests === "board" ? [] : facts.attacked,
    attacks: [
      ...attacksOn(choice, event?.kind === "reject" ? event.attackers : []),
      ...facts.clashes.map((clash) => clash.queens),
    ],
    spot: choice && {
      square: choice,
      kind: event?.kind === "place" || event?.kind === "undo" ? event.kind : refused,
      key: step,
    },
    lifted: earlier.flatMap(({ returned, choice }) => (returned && choice ? [choice] : [])),
    activeLine: event?.kind === "fail" ? undefined : calls.at(-1)?.level,
    failedLine: ranOut ? ("row" in ranOut ? ranOut.row : ranOut.col) : deadEnd ? calls.at(-1)?.level : undefined,
    solved: event?.kind === "solution" && facts.clashes.length === 0,
  };
}

/** Returns the changes to the picture that hide the answer to a question, and that show a wrong answer. */
function changesForQuestion(
  { frame }: QueensScene,
  { resumes, wrong, unjudged }: Question<QueensRejection>,
): Partial<BoardPicture> {
  return {
    attacked: [],
    read: [],
    // The student must notice unaided that a line has no square left.
    ...(frame.event?.kind === "reject" && { failedLine: undefined }),
    ...(unjudged && { attacks: [] }),
    // Highlighting the active line would give away which line resumes.
    ...(resumes && { activeLine: undefined }),
    // The last rejection of the failed call would look like a wrong answer.
    ...(resumes && frame.event?.kind === "reject" && { spot: undefined, attacks: [] }),
    ...(wrong && {
      spot: wrong.guess && { square: wrong.guess, kind: "reject", key: `${wrong.guess}` },
      attacks: attacksOn(wrong.guess, wrong.rejection?.attackers),
      lit: wrong.slip === "skipped" && wrong.choice ? [wrong.choice] : [],
    }),
  };
}

/** Returns the farthest of `squares` in each direction from `from`. They must all lie on the lines through `from`. */
function farthest(squares: Square[], from: Square): Square[] {
  const beyond = ([row, col]: Square): Square => [row + Math.sign(row - from[0]), col + Math.sign(col - from[1])];
  return squares.filter((square) => !has(squares, beyond(square)));
}

/** Returns each square's indices in the three arrays. The squares are listed row by row. */
export const useIndices = (setup: Setup): number[][] => useMemo(() => arrayIndices(setup), [setup]);

export function SearchBoard({
  scene,
  settings,
  setup,
  notation,
  pointed,
  onPoint,
  question,
  plain,
}: QueensProps): VNode {
  const { n } = settings;
  const indices = useIndices(setup);
  const [first = 0, second = 0] = pointed?.at ?? [];
  // Pointing at a square lights the three lines that the arrays record for it. Pointing at an
  // array's cell lights one line.
  const isLit = (index: number, array: number): boolean =>
    pointed?.part === "square" ? indices[first * n + second]?.[array] === index : array === first && index === second;
  const target = pointed?.part === "square" ? pointed.at : undefined;
  const lit =
    pointed &&
    indices.flatMap((own, cell): Square[] => {
      const square: Square = [Math.floor(cell / n), cell % n];
      return own.some(isLit) || (target && notation.split(square)[0] === notation.split(target)[0]) ? [square] : [];
    });
  const preview = target && lit && scene.frame.step === 0 ? { square: target, ends: farthest(lit, target) } : undefined;
  return (
    <Board
      {...pictureOf(scene, settings, notation)}
      lit={lit}
      preview={preview}
      {...(plain && { attacked: [], activeLine: undefined })}
      {...(question && changesForQuestion(scene, question))}
      label={t("queens-picture")}
      onPoint={onPoint && ((at) => onPoint(at && { part: "square", at }))}
      onPick={question?.onPick}
    />
  );
}
