// What every way of doing a dry run shares: its run, its stage and its table.
import "./by-hand.css";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { handProblem, handRun } from "../../../app/hand";
import { Run } from "../../../app/run";
import { handSetupOf, type Settings } from "../../../app/settings";
import { subjectOf } from "../../../export/file";
import { useExportable } from "../../../export/on-show";
import { t } from "../../../locales";
import { DryRun, type Row } from "../../../panels/dry-run";
import { columnsOf, rowsOf } from "../../../problems/dry-run";
import type { Problem, Question, Shown } from "../../../problems/problem";
import { OwnStage, useRun } from "../own-stage";

/** The table takes the right of the screen. */
const TREE = { share: 0.26, least: 180 };

export interface Played {
  run: Run;
  problem: Problem;
  settings: Settings;
}

/** Plays a script up to `step`, and offers it to the exports. */
export function usePlayed(wanted: Settings, script: number[], step: number): Played {
  // The unpruned tree has no position below a queen that is attacked.
  const labels = wanted.labels === "position" && !wanted.free ? "choice" : wanted.labels;
  const settings = useMemo(() => ({ ...wanted, labels, mistake: undefined }), [wanted]);
  const problem = useMemo(() => handProblem(settings), [settings]);
  const run = useRun(() => Run.of(handSetupOf(settings), step, script), [settings, script, step]);
  useLayoutEffect(() => {
    const shown = { settings, problem, script };
    handRun.value = shown;
    return () => {
      if (handRun.peek() === shown) handRun.value = undefined;
    };
  }, [run]);
  return { run, problem, settings };
}

type StageProps = { played: Played; scene: Shown; onGoToStep?: (step: number) => void } & Partial<Question>;

export function HandStage({ played, scene, onGoToStep, onPick, unjudged }: StageProps): VNode {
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

interface TableProps {
  played: Played;
  /** Gives each row its mark, in place of the reason for its choice. */
  withMark?: (row: Row) => Row;
  onGo?: (step: number) => void;
}

export function HandTable({ played: { run, problem, settings }, withMark, onGo }: TableProps): VNode {
  const [step, steps] = [run.step.value, run.end.value?.steps ?? 0];
  const rows = useMemo(() => rowsOf(problem, "tries", run.entries("tries", 0, steps, steps)), [run]);
  const columns = columnsOf(problem, true).with(2, t(withMark ? "hand-mark" : "column-choice"));
  const current = rows.find((row) => row.step >= step)?.step ?? 0;
  const box = useCurrentInView([run, step]);
  return (
    <section
      class={`dry-run hand-side ${settings.free ? "" : "plain"}`}
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      aria-label={t("hand-table")}
    >
      <DryRun columns={columns} rows={withMark ? rows.map(withMark) : rows} step={step && current} onGo={onGo} />
      {rows.length === 0 && <p class="tab-note">{t("hand-table.empty")}</p>}
    </section>
  );
}

/** Not scrollIntoView, which on a phone would take the board off the screen. */
function useCurrentInView(content: unknown[]): RefObject<HTMLElement | null> {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [view, row] = [box.current, box.current?.querySelector("[aria-current]")];
    if (!view || !row) return;
    view.scrollTop += row.getBoundingClientRect().top - view.getBoundingClientRect().top - view.clientHeight / 2;
  }, content);
  return box;
}
