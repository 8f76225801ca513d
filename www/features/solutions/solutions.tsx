import "./solutions.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { offered, useOffer } from "../../app/exportable";
import { listenToClicker } from "../../app/keyboard";
import { change, notify, settings } from "../../app/state";
import { useTask } from "../../app/task";
import { limits } from "../../engine/core";
import { gap, sentenceOf, sentences, t } from "../../locales";
import { ClearBoard } from "../../problems/queens/tools";
import { Toggle } from "../../ui/menu";
import { GoTo } from "../../watch/controls/go-to";
import { GALLERY_EXPORTS } from "./exports";
import { Gallery } from "./gallery";
import { runJob } from "./jobs/run";
import { total as knownTotal, search, useCount } from "./state";
import { Count, TaskBar } from "./tasks";

/** How many solutions the gallery offers while their number is unknown. */
const UNCOUNTED = 1000;

export function Solutions(): VNode {
  useOffer(offered.solutions, GALLERY_EXPORTS);
  const { n, given, blocked, stop, mistake, group, solution } = settings.value;
  const [setup, total, count] = [search.value, knownTotal.value, useCount()];
  const size = total ?? UNCOUNTED;
  const grouped = group && n <= limits().group;
  const grouping = useTask<number[][]>(grouped && setup, grouped, (cancel) => runJob("classes", setup, cancel));
  const classes = grouping.value;

  const isSettled = total !== undefined || count.state !== "running" || count.value !== undefined;
  const lacks = (number: number): boolean => number < 1 || number > size;
  const marked = solution === undefined || lacks(solution) ? undefined : solution;
  const isMissing = isSettled && marked !== solution;
  const [jumps, setJumps] = useState(0);
  const place = useMemo(() => ({ number: marked ?? 1, screens: 0 }), [marked, jumps, setup]);
  const isGrouping = grouped && !classes;
  useLayoutEffect(() => (isGrouping ? listenToClicker((direction) => (place.screens += direction)) : undefined));
  const jump = (number: number): void => {
    const isRefused = number < 1 || (total !== undefined && lacks(number));
    change({ solution: isRefused ? marked : number });
    if (isRefused) notify(t("solutions-no-such", { solution: number }));
    else setJumps(jumps + 1);
  };

  const plain = given.length + blocked.length === 0;
  const notes = sentences(
    total === undefined && isSettled && t("solutions-first-few", { most: UNCOUNTED }),
    group && (grouped ? t("group.meaning", { plain }) : t("group.limit", { most: limits().group })),
    stop === "first" && t("solutions-switches"),
    mistake && t("solutions-without-bug"),
  );
  const { lead, rest } = sentenceOf("", "solutions-headline", {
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
            <strong class={total === 0 ? "fail" : undefined}>{lead}</strong>
            {gap()}
            {rest}
            {gap()}
            {isMissing && <strong class="fail">{t("solutions-no-such", { solution })}</strong>}
          </p>
          <p class="muted">{notes}</p>
        </div>
        <ClearBoard settings={settings.value} onChange={change} />
      </div>
      <div class="gallery-tools row">
        <Toggle
          label={t("group")}
          value={group}
          onChange={(group) => change({ group, solution: isMissing ? undefined : solution })}
        />
        <GoTo what="solution" onGo={jump} />
        <Count n={n} task={count} />
      </div>
      {isGrouping ? (
        <div class="gallery">
          <TaskBar task={grouping} label={t("solutions-grouping")} />
        </div>
      ) : (
        <Gallery key={setup} size={size} classes={classes} marked={marked} place={place} />
      )}
    </div>
  );
}
