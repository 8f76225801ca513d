// Explains the tree's marks. A menu lists all of them, and a note explains each at the step where it first appears.
import "./legend.css";
import type { VNode } from "preact";
import type { Settings } from "../app/settings";
import { problem, settings } from "../app/state";
import { t } from "../locales";
import { type Mark, type Meaning, Meanings } from "../panels/tree/marks";
import { problemText } from "../problems/narration";
import type { Problem, WatchedScene } from "../problems/problem";
import { Menu } from "../ui/menu";

const MARKS = ["root", "node", "path", "cross", "wedge", "diamond", "strip"] as const;
const TERMS = ["live", "e-node", "dead", "promising", "bounding"] as const;

export const meaningOf = (problem: Problem, { labels }: Settings, mark: Mark): Meaning => [
  mark,
  problemText(problem, `mark-${mark}`, { labels }),
];

export function newMarksOf(problem: Problem, settings: Settings, scene: WatchedScene): Meaning[] | undefined {
  const [{ event, counts }, pruned] = [scene.frame, scene.coverage?.pruned ?? 0];
  const isDrawn = event?.kind !== "reject" || settings.crosses;
  const marks: (Mark | false)[] = [
    event?.kind === "place" && counts.placed === 1 && "node",
    event?.kind === "reject" && counts.rejected === 1 && isDrawn && "cross",
    pruned > 0 && counts.rejected + counts.failed === 1 && isDrawn && "wedge",
    event?.kind === "solution" && counts.solutions === 1 && !scene.climb && "diamond",
  ];
  const meanings = marks.flatMap((mark) => (mark ? [meaningOf(problem, settings, mark)] : []));
  return meanings.length > 0 ? meanings : undefined;
}

function Contents(): VNode {
  return (
    <div class="tree-legend menu-columns wrap">
      <section>
        <h2 class="heading">{t("legend.marks")}</h2>
        <Meanings of={MARKS.map((mark) => meaningOf(problem.value, settings.value, mark))} />
      </section>
      <section>
        <h2 class="heading">{t("legend.terms")}</h2>
        <dl>
          {TERMS.map((term) => (
            <div key={term}>
              <dt>{t(`term-${term}`)}</dt> <dd>{t(`term-${term}.meaning`)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

export const Legend = (): VNode => (
  <Menu label={t("legend")} quiet>
    <Contents />
  </Menu>
);
