// How Watch's tree panel labels the nodes of a program's tree.
import { t } from "../../../locales";
import type { PlacedNode } from "../../../panels/tree/layout";
import type { FigureStyle } from "../../../panels/tree/tree-figure";
import { shortened } from "../verdict/wording";
import type { Playback } from "./playback";

/** Every node keeps room for the longest label, so a longer one than this is cut. */
const MAX_LABEL = 8;

export function treeStyleOf(playback: Playback, crosses: boolean): FigureStyle {
  const optionLabel = (node: number): string => {
    const label = playback.label(node);
    const compact =
      /^[([].+[)\]]$/.test(label) && label.includes(",") ? label.slice(1, -1).replaceAll(", ", ",") : label;
    return shortened(/^(true|false)$/i.test(compact) ? compact.charAt(0).toUpperCase() : compact, MAX_LABEL);
  };
  return {
    ...{ labels: "choice", boards: false, crosses, optionLabel, split: (choice) => choice },
    levels: { count: Math.max(1, playback.summary.levels), aligned: true, inOrder: true, passed: [] },
    mini: () => <span />,
  };
}

export function describeNode(playback: Playback, { kind, choice, folded, solved }: PlacedNode): string[] {
  const [call = "", turn = ""] = choice ? playback.program.describe(choice[1]) : [];
  const what = !choice
    ? t("node-root")
    : kind === "reject"
      ? t("node-rejected", { turn: turn || undefined })
      : [call, turn].filter(Boolean).join(", ");
  return [what, solved !== undefined && t("node-answer"), folded && t("node-folded", { ...folded })].filter(
    (it) => typeof it === "string",
  );
}
