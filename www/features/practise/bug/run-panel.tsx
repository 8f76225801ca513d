import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useExportable } from "../../../app/exportable";
import { subjectOf } from "../../../app/files";
import { run, settings } from "../../../app/state";
import { gap, t } from "../../../locales";
import { narrate } from "../../../problems/narration";
import { queens } from "../../../problems/queens";
import { Board } from "../../../problems/queens/board/board";
import { pictureOf, type QueensScene } from "../../../problems/queens/board/picture";
import { notationOf } from "../../../problems/queens/notation";
import { rightRun } from "./state";

/**
 * Only this many recorded boards are shown, which is as many as fit on one line. Later ones would also be slow to find:
 * with the bug `cells` they lie millions of steps into the search.
 */
const SHOWN = 5;

/**
 * Shows the faulty program's run or the right one's. With `foretold`, it also says how many boards the program will
 * have recorded by its end.
 */
export function RunPanel({ faulty, foretold }: { faulty: boolean; foretold: boolean }): VNode {
  const [own, source] = faulty ? [settings.value, run] : [{ ...settings.value, mistake: undefined }, rightRun];
  const [problem, scene] = [queens.problemOf(own), source.scene.value as QueensScene];
  const { event, counts, step, done, chosen } = scene.frame;
  const count = Math.min(counts.solutions, SHOWN);
  const found = useMemo(() => source.found(1, count), [source.key.value, count, own.mistake === "live-board" && step]);
  const { tone, lead, rest } = narrate(problem, scene.frame);
  const title = t(faulty ? "bug-faulty" : "bug-right");
  const board = (): VNode => (
    <Board
      {...pictureOf(scene, own, notationOf(own))}
      {...(faulty && { attacked: scene.facts.refused })}
      label={problem.vector(chosen)}
    />
  );
  useExportable(faulty && { ...subjectOf({ problem, step }), picture: board() });
  return (
    <section class="program" aria-label={title}>
      <h2>{title}</h2>
      {board()}
      <p>
        {event && <b class={tone}>{lead}</b>}
        {gap()}
        {!event ? t("bug-crosses") : event.kind === "fault" && own.hide ? t("bug-crash", event) : rest}
      </p>
      <h3>
        {t("bug-recorded", {
          count: counts.solutions,
          last: done || !foretold ? undefined : source.end.value?.solutions,
        })}
      </h3>
      <ul>
        {found.map(({ number, chosen, valid }) => (
          <li key={number} class={valid ? "solution" : "fail"}>
            {problem.mini({ chosen })}
            <span class="unseen">{problem.vector(chosen)}</span>
            {t(valid ? "bug-valid" : "bug-invalid")}
          </li>
        ))}
      </ul>
    </section>
  );
}
