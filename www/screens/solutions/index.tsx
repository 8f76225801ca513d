import "./solutions.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { total as knownTotal, search, useCount } from "../../app/gallery";
import { runJob } from "../../app/jobs";
import { change, settings } from "../../app/state";
import { useTask } from "../../app/task";
import { limits } from "../../engine/core";
import { said, sentences, t } from "../../locales";
import { ClearBoard } from "../../problems/queens/tools";
import { GoTo } from "../controls/go-to";
import { SettingToggle } from "../setting";
import { Gallery } from "./gallery";
import { Count, TaskBar } from "./tasks";

/** How many solutions the gallery offers while their number is unknown. */
const UNCOUNTED = 1000;

export function Solutions(): VNode {
  const { n, given, blocked, stop, mistake, group, solution } = settings.value;
  const [setup, total, count] = [search.value, knownTotal.value, useCount()];
  const size = total ?? UNCOUNTED;
  const grouped = group && n <= limits().group;
  const grouping = useTask<number[][]>(grouped && setup, grouped, (cancel) => runJob("classes", setup, cancel));
  const classes = grouping.value;

  const [jumps, setJumps] = useState(0);
  const target = useMemo(() => ({ number: solution }), [solution, jumps]);
  const jump = (solution: number): void => {
    change({ solution });
    setJumps(jumps + 1);
  };

  const plain = given.length + blocked.length === 0;
  const isSettled = total !== undefined || count.state !== "running" || count.value !== undefined;
  const notes = sentences(
    total === undefined && isSettled && t("solutions-first-few", { most: UNCOUNTED }),
    group && (grouped ? t("group.meaning", { plain }) : t("group.limit", { most: limits().group })),
    stop === "first" && t("solutions-switches"),
    mistake && t("solutions-without-bug"),
  );
  const { lead, rest } = said("", "solutions-headline", {
    n,
    given: given.length,
    blocks: blocked.length,
    total,
    classes: classes?.length ?? 0,
  });
  return (
    <div class="solutions column">
      <div class="view-head row">
        <div>
          <p class="headline solution" role="status">
            <strong class={total === 0 ? "fail" : undefined}>{lead}</strong> {rest}{" "}
            {solution !== undefined && isSettled && (solution < 1 || solution > size) && (
              <strong class="fail">{t("solutions-no-such", { solution })}</strong>
            )}
          </p>
          <p class="muted">{notes}</p>
        </div>
        <ClearBoard settings={settings.value} onChange={change} />
      </div>
      <div class="gallery-tools row">
        <SettingToggle name="group" />
        <GoTo what="solution" onGo={jump} />
        <Count n={n} task={count} />
      </div>
      {grouped && !classes ? (
        <div class="gallery">
          <TaskBar task={grouping} label={t("solutions-grouping")} />
        </div>
      ) : (
        <Gallery key={setup} size={size} classes={classes} target={target} />
      )}
    </div>
  );
}
