// Shows the solutions found so far as small pictures. They are also what Watch shows at the end of a search.
import "./found.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useFeed } from "../app/feed";
import { change, goToStep } from "../app/state";
import { t } from "../locales";
import { Button, IconButton } from "../ui/button";
import { range } from "../ui/lists";
import { useSize } from "../ui/use-size";
import { Pager } from "./pager";

/** With more on a page, the pictures would be too small to see. */
const PAGE = 12;
/** The first of these captions for which the pictures stay at least `side` wide is used. */
const CAPTIONS = [
  { says: "all", height: 48, side: 170 },
  { says: "number", height: 24, side: 80 },
  { says: "nothing", height: 0, side: 0 },
] as const;

/** Returns the side of the largest squares of which `count` fit the box, each with `extra` height under it. */
function cellOf(count: number, width: number, height: number, extra: number): number {
  const sides = range(count).map((more) =>
    Math.min(width / (more + 1), height / Math.ceil(count / (more + 1)) - extra),
  );
  return Math.floor(Math.max(0, ...sides));
}

/** `isPicture` is set at the end of a search, when the solutions replace the board or the problem's own picture. */
export function FoundSolutions({ isPicture }: { isPicture?: true }): VNode {
  const { paced, problem, run } = useFeed();
  const [shown, { counts, step }] = [problem.value, paced.tabs.value.frame];
  const [turned, turnTo] = useState(0);
  const page = Math.min(turned, Math.max(0, Math.ceil(counts.solutions / PAGE) - 1));
  const [first, count] = [page * PAGE + 1, Math.min(PAGE, counts.solutions - page * PAGE)];
  // A faulty program's records can change at any step.
  const found = useMemo(() => run.found(first, count), [run.key.value, first, count, shown.isFaulty && step]);
  const [measure, { width = 0, height = 0 } = {}] = useSize();
  const sideWith = (caption: number): number => cellOf(found.length, width, height, caption);
  const caption = CAPTIONS.find(({ height, side }) => sideWith(height) >= side) ?? CAPTIONS[2];
  const last = first + count - 1;
  return (
    <div class="found column">
      <div class="found-head">
        <h2 class="heading">
          {t("found", { count: counts.solutions, first, last, isAll: count === counts.solutions })}
        </h2>
        <Pager
          earlier={page > 0 ? () => turnTo(page - 1) : undefined}
          later={last < counts.solutions ? () => turnTo(page + 1) : undefined}
        />
      </div>
      <ul ref={measure} data-picture={isPicture} style={{ "--side": sideWith(caption.height) }}>
        {found.map(({ number, step, chosen }) => (
          <li key={number}>
            <Button title={t("found-title.how", { number, step })} onClick={() => goToStep(step)}>
              {shown.mini({ chosen })}
              <span class={caption.says === "nothing" ? "unseen" : "found-caption"}>
                <b>{t("found-title", { number, step })}</b>
                <span class={caption.says === "all" ? undefined : "unseen"}>
                  {t("found-title.rest", { step })} <i>{shown.vector(chosen)}</i>
                </span>
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/**
 * A link opens this tab with `tab=found`. The controls have no button for the tab, so it has a close button of its own.
 */
export const FoundTab = (): VNode => (
  <>
    <div class="tab-tools">
      <IconButton name="close" label={t("close")} onClick={() => change({ tab: "auto", panels: undefined })} />
    </div>
    <FoundSolutions />
  </>
);
