// The run, the stage and the table that the marked, free and typed dry runs share.
import "./by-hand.css";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { offered, useExportable, useOffer } from "../../../app/exportable";
import { subjectOf } from "../../../app/files";
import { Run } from "../../../app/run";
import type { Settings } from "../../../app/settings";
import { list, t } from "../../../locales";
import { DryRun, type Row } from "../../../panels/dry-run";
import { columnsOf, rowsOf } from "../../../problems/dry-run";
import { eventText, pickOf, problemText } from "../../../problems/narration";
import type { Problem, Question, WatchedScene } from "../../../problems/problem";
import { Pager, useTurnedPages } from "../../../watch/pager";
import { handSetupOf } from "../entry/tries";
import { OwnStage, useRun } from "../own-stage";
import { handProblem } from "./state";

/** The tree gets less width than in Watch, because the table takes the right of the screen. */
const TREE = { share: 0.26, least: 180 };
/** The table shows this many rows at a time, because to draw a thousand would freeze the page at every move. */
const PAGE = 100;

export interface HandRun {
  run: Run;
  problem: Problem;
  settings: Settings;
}

/**
 * Returns the task to print on a worksheet. Only a free dry run has one, since the moves of a marked run may be wrong
 * and so cannot serve as an answer key.
 */
function taskOf({ free, tries }: Settings, problem: Problem): string | undefined {
  const picks = tries.map((tried) => (tried === "b" ? t("hand-backtrack") : pickOf(problem, tried)));
  return free && picks.length > 0 ? problemText(problem, "hand-task", { tries: list(picks) }) : undefined;
}

/** Plays a script up to `step`, and makes its moves available for export. */
export function useHandRun(wanted: Settings, script: number[], step: number): HandRun {
  // In a marked run the student may place an attacked queen, and the nodes below it may have no position in the
  // unpruned tree. So nodes are labelled by their choice instead.
  const labels = wanted.labels === "position" && !wanted.free ? "choice" : wanted.labels;
  const settings = useMemo(() => ({ ...wanted, labels, mistake: undefined }), [wanted]);
  const problem = useMemo(() => handProblem(settings), [settings]);
  const run = useRun(() => Run.of(handSetupOf(settings), step, script), [settings, script, step]);
  useOffer(
    offered.moves,
    useMemo(() => ({ settings, problem, script, task: taskOf(settings, problem) }), [run]),
  );
  return { run, problem, settings };
}

type HandStageProps = { played: HandRun; scene: WatchedScene; onGoToStep?: (step: number) => void } & Partial<Question>;

export function HandStage({ played, scene, onGoToStep, onPick, unjudged }: HandStageProps): VNode {
  const question = { resumes: false, wrong: undefined, onPick, unjudged };
  const picture = played.problem.picture({ scene, question: { ...question, onPick: undefined } });
  useExportable({ ...subjectOf(played), picture });
  return (
    <OwnStage
      {...played}
      {...{ scene, onGoToStep }}
      room={TREE}
      picture={played.problem.picture({ scene, question })}
    />
  );
}

interface HandTableProps {
  played: HandRun;
  /** Returns the row with its mark in place of the reason for its choice. */
  withMark?: (row: Row) => Row;
  onGo?: (step: number) => void;
}

export function HandTable({ played: { run, problem, settings }, withMark, onGo }: HandTableProps): VNode {
  const [step, steps] = [run.step.value, run.end.value?.steps ?? 0];
  const entries = useMemo(() => run.entries("tries", 0, steps, steps), [run]);
  const [turned, turnTo] = useTurnedPages(step);
  const lastStart = Math.max(0, entries.length - PAGE);
  const fitted = (start: number): number => Math.max(0, Math.min(start, lastStart));
  const aroundStep = fitted(entries.findIndex(({ frame }) => frame.step >= step) - PAGE / 2);
  const start = fitted(aroundStep + turned * PAGE);
  const rows = useMemo(() => rowsOf(problem, "tries", entries.slice(start, start + PAGE), start), [entries, start]);
  const columns = columnsOf(problem, true).with(2, t(withMark ? "hand-mark" : "column-choice"));
  const current = entries.find(({ frame }) => frame.step >= step)?.frame.step ?? 0;
  const box = useCurrentInView([run, step]);
  return (
    <section
      class={`dry-run hand-side ${settings.free ? "" : "plain"}`}
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      aria-label={t("hand-table")}
    >
      <Pager
        earlier={start > 0 ? () => turnTo(turned - 1) : undefined}
        later={start < lastStart ? () => turnTo(turned + 1) : undefined}
      />
      <DryRun columns={columns} rows={withMark ? rows.map(withMark) : rows} step={step && current} onGo={onGo} />
      {rows.length > 0 && settings.free && <p class="state-key">{eventText(problem, "state-key")}</p>}
      {rows.length === 0 && <p class="tab-note">{t("hand-table.empty")}</p>}
    </section>
  );
}

/**
 * Returns a ref for a box that keeps its current row in the middle. It avoids `scrollIntoView`, which on a phone would
 * also scroll the board off the screen.
 */
function useCurrentInView(content: unknown[]): RefObject<HTMLElement | null> {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [view, row] = [box.current, box.current?.querySelector("[aria-current]")];
    if (!view || !row) return;
    view.scrollTop += row.getBoundingClientRect().top - view.getBoundingClientRect().top - view.clientHeight / 2;
  }, content);
  return box;
}
