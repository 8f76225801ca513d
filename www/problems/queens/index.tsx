import type { QueensFacts, QueensRejection, SearchEvent, Setup } from "../../engine/core";
import { t } from "../../locales";
import { LANGUAGES } from "../../panels/code/listing";
import { has, range } from "../../ui/lists";
import type { BookSettings, Problem, ProblemKind } from "../problem";
import { objectionTo } from "../refusal";
import { resultsOf } from "../results";
import { Board } from "./board/board";
import { MiniBoard } from "./board/mini-board";
import { SearchBoard } from "./board/picture";
import { QUEEN } from "./board/queen";
import { BOOKS, keptByBack } from "./books";
import { held } from "./held";
import { keys, type QueensSettings } from "./keys";
import { canCount, listing } from "./listing";
import { bugNumber, METHODS, movesOf } from "./methods";
import { callWords, explain, stepArgs } from "./narration";
import { MAX_CHESS_N, notationOf } from "./notation";
import { MethodState } from "./state";
import { nameOf, Size, Tools } from "./tools";

export function setupOf({ n, method, stop, by, blocked, given, mistake }: QueensSettings): Setup {
  return { n, method, stop, by, blocked, given, mistake };
}

function problemOf(
  settings: QueensSettings & BookSettings,
): Problem<QueensSettings, SearchEvent, QueensFacts, QueensRejection> {
  const { n, by, method, mistake, stop, given, blocked, hide, chess } = settings;
  const { tests, state, deadEnds = false, choosesLine = false } = METHODS[method];
  const [setup, notation] = [setupOf(settings), notationOf(settings)];
  const { split, option, vector } = notation;
  const ghosts = settings.ghosts && n <= 4;
  const inOrder = !choosesLine && mistake !== "cells";
  const passed = inOrder ? given.map((queen) => split(queen)[0]).sort((a, b) => a - b) : [];
  return {
    name: "queens",
    args: {
      n,
      base: notation.base,
      by: notation.lines,
      method,
      mistake,
      stop,
      hide,
      ruled: settings.ruled,
      chess,
      tests,
      state,
      deadEnds,
      given: given.length,
      blocks: blocked.length,
    },
    fileName: `queens-${n}`,
    pictureName: "board",
    levels: { count: n, inOrder, aligned: inOrder && by === "row", passed },
    options: range(n),
    split,
    vector,
    levelLabel: notation.line,
    optionLabel: option,
    choiceArgs: (square) => ({ at: notation.square(square) }),
    stepArgs: (frame, facts) => stepArgs(settings, notation, frame, facts),
    explain: (rejection) => explain(rejection, notation),
    call: (call, caller) => callWords(settings, notation, call, caller),
    results: resultsOf(settings, settings.program === "count" && canCount(settings)),
    held: (chosen, facts) => held(settings, notation, chosen, facts),
    tested: (counts) => (tests === "board" ? counts.failed + counts.solutions : counts.placed + counts.rejected),
    listing: (language) => listing(language, settings),
    canCount: canCount(settings),
    isFaulty: !!mistake,
    ghosts,
    treeCaveat:
      (settings.labels === "position" && n > 8 && t("queens-no-positions")) ||
      (settings.ghosts && !ghosts && t("queens-no-ghosts")),
    picture: (props) => <SearchBoard {...props} settings={settings} setup={setup} notation={notation} />,
    state: (props) => <MethodState {...props} settings={settings} setup={setup} notation={notation} />,
    move: ({ chosen, made, rejection, label }) => (
      <Board
        {...{ notation, given, blocked, label }}
        queens={chosen}
        spot={made && { square: made[1], kind: made[0], key: String(chosen) }}
        attacks={made && rejection?.attackers.map(({ row, col }) => [[row, col], made[1]])}
      />
    ),
    mini: ({ chosen, ...props }) => (
      <MiniBoard
        {...props}
        n={n}
        blocked={blocked}
        queens={[...given, ...chosen.filter((queen) => !has(given, queen))]}
      />
    ),
  };
}

export const queens: ProblemKind<QueensSettings> = {
  catalogues: [import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true })],
  capabilities: ["board", "methods", "reader"],
  ideas: ["diagonals", "cost", "pattern"],
  books: BOOKS,
  keptByBack,
  altersMoves: ({ before, after, alters }) =>
    alters("n", "given", "blocked", "by") || movesOf(before.method) !== movesOf(after.method),
  resetsAfter: ({ alters }) => (alters("n", "given") ? { queens: [] } : {}),
  // While the faulty line is hidden, the link must not give it away by naming the mistake.
  linkValuesOf: ({ hide, mistake }) => (hide && mistake ? { mistake: bugNumber(mistake) } : {}),
  keys,
  setupOf,
  stepsOf: (settings) => setupOf(METHODS[settings.method].everySquare ? { ...settings, method: "arrays" } : settings),
  problemOf,
  nameOf,
  Size,
  Tools,
  icon: QUEEN,
  languages: LANGUAGES,
  objection(settings) {
    const why = objectionTo(setupOf(settings), settings.queens);
    if (why) return why;
    return settings.chess && settings.n > MAX_CHESS_N
      ? t("queens-no-letters", { n: settings.n, most: MAX_CHESS_N })
      : undefined;
  },
};
