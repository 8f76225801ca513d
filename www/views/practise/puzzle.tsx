import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { attackedSquares, clashesOf, type Square } from "../../engine/core";
import { runJob, runJobAtOnce } from "../../jobs";
import type { Outlook, PuzzleBoard } from "../../jobs/completions";
import { stageAt } from "../../lesson";
import { sameSquare } from "../../notation";
import { change, linked, notation, playing, run, settings } from "../../state";
import { text } from "../../text";
import type { Said } from "../../text/practise";
import { Board, type BoardPicture } from "../board/board";
import { useSquareGrid } from "../board/use-square-grid";
import { Choice, Toggle } from "../parts/menu";
import { Progress } from "../parts/progress";
import { useTask } from "../parts/use-task";
import { describeSquare } from "../watch/stage";
import { Button, Say } from "./parts";
import { PuzzlePicker } from "./puzzle-picker";

const words = text.puzzle;
/** Up to this size, every count takes a few milliseconds. */
const MAX_QUICK_N = 10;

/** Every board shown so far, as JSON. It outlives the view, so that Undo works after a visit to Watch. */
const trail = signal<string[]>([]);

function undo(): void {
  const before = trail.value.at(-2);
  if (before && change(JSON.parse(before))) trail.value = trail.value.slice(0, -1);
}

const has = (squares: Square[], square: Square): boolean => squares.some((other) => sameSquare(other, square));
const without = (squares: Square[], square: Square): Square[] => squares.filter((other) => !sameSquare(other, square));
const toggled = (squares: Square[], square: Square): Square[] =>
  has(squares, square) ? without(squares, square) : [...squares, square];

export function Puzzle(): VNode {
  const { n, given, blocked, queens, lines, quiet, tour } = settings.value;
  const key = JSON.stringify({ n, given, blocked, queens });
  const all = [...given, ...queens];
  const [board, clashes] = useMemo(() => [JSON.parse(key) as PuzzleBoard, clashesOf(all)] as const, [key]);
  const attacked = useMemo(() => attackedSquares(n, all), [key]);
  const peaceful = clashes.length === 0;
  const quick = useMemo(() => (peaceful && n <= MAX_QUICK_N ? runJobAtOnce("completions", board) : undefined), [key]);
  const work = useTask<Outlook>(
    key,
    (report, cancel) => runJob("completions", board, report, cancel),
    peaceful && !quick,
  );
  const [outlook, running] = [quick ?? work.value, work.state === "running"];
  const drawing = useRef<HTMLDivElement>(null);
  const [tool, setTool] = useState<"queen" | "block">("queen");
  // A remark, or a wish for a hint, lasts until the board changes.
  const [aside, setAside] = useState<{ board: PuzzleBoard; said?: Said }>();
  const asked = aside?.board === board ? aside : undefined;

  useLayoutEffect(() => {
    // A link to a board that is new here starts afresh.
    if (linked.peek() && !trail.value.includes(key)) trail.value = [];
    if (trail.value.at(-1) !== key) trail.value = [...trail.value, key];
  }, [key]);

  const pick = (square: Square): void => {
    if (has(given, square)) setAside({ board, said: words.fixed(notation.value.square(square)) });
    else if (tool === "block") change({ blocked: toggled(blocked, square), queens: without(queens, square) });
    else if (has(blocked, square)) setAside({ board, said: words.isBlocked(notation.value.square(square)) });
    else change({ queens: toggled(queens, square) });
  };
  /** The engine takes only queens that do not clash. */
  const fix = (view: "watch" | "practise"): void => {
    if (clashes.length) setAside({ board, said: words.mendFirst });
    else if (change({ given: all, view }) && view === "watch") {
      run.value.go("step", 0);
      playing.value = true;
    }
  };

  const culprit = clashes[0]?.queens[1];
  const hint = asked && !asked.said && (culprit ? ({ kind: "clash", square: culprit } as const) : outlook?.hint);
  const solved = all.length === n && peaceful;
  const stuck = new Set([...all, ...blocked, ...attacked].map(String)).size === n * n;
  const withheld = quiet && !stuck && !(asked && !asked.said);
  const picture: BoardPicture = {
    notation: notation.value,
    queens: all,
    given,
    blocked,
    attacked: lines ? attacked : [],
    attacks: clashes.map((clash) => clash.queens),
    spot:
      hint && "square" in hint
        ? { square: hint.square, kind: hint.kind === "place" ? "place" : "tried", key }
        : undefined,
    solved,
  };
  const grid = useSquareGrid({ ...picture, describe: (square) => describeSquare(picture, square), onPick: pick });
  const verdict = solved
    ? words.solved(n)
    : clashes.length
      ? words.clash(clashes, notation.value)
      : withheld
        ? words.goal(n, all.length)
        : words.outlook(outlook, running, stuck);
  const hopeless = !withheld && outlook?.hint?.kind === "hopeless";
  const advice = hopeless ? words.hopeless : queens.length ? stuck && peaceful && words.takeBack : words.how[tool];
  const prompt = hint ? words.hints(hint, notation.value) : asked ? words.noHint : advice;

  return (
    <div class="activity">
      <Say said={asked?.said ?? verdict} prompt={!asked?.said && !solved && prompt} />
      <div class="desk puzzle">
        <div class="large-board" ref={drawing}>
          <Board {...picture} label={text.watch.board} grid={grid} />
        </div>
        <div class="side">
          <Choice
            label={words.tool}
            options={["queen", "block"] as const}
            value={tool}
            name={(option) => words.tools[option]}
            onChoose={setTool}
          />
          <div class="row">
            <Button primary onClick={() => setAside({ board })}>
              {words.hint}
            </Button>
            <button type="button" aria-disabled={trail.value.length < 2} onClick={undo}>
              {words.undo}
            </button>
            <Button onClick={() => fix("watch")}>{words.watch}</Button>
          </div>
          <div class="row">
            <Button onClick={() => change({ queens: [] })}>{words.restart}</Button>
            <Button onClick={() => change({ given: [], blocked: [] })}>{words.empty}</Button>
            <Button onClick={() => fix("practise")}>{words.fix}</Button>
          </div>
          <div class="row switches">
            <Toggle label={words.lines} value={lines} onChange={(lines) => change({ lines })} />
            <Toggle label={words.quiet} value={quiet} onChange={(quiet) => change({ quiet })} />
          </div>
          {!stageAt(tour) && <PuzzlePicker onOpen={() => drawing.current?.scrollIntoView({ block: "nearest" })} />}
          {running && !withheld && (
            <Progress label={words.counting(outlook?.count ?? 0)} fraction={undefined} onCancel={work.cancel} />
          )}
        </div>
      </div>
    </div>
  );
}
