// What is written on a node of the tree, and around it.
import type { Choice, TreeNode } from "../../engine/core";
import { compact } from "../../locales";

export const NODE_LABELS = ["choice", "placed", "tested", "position", "sums"] as const;

/** Whether the nodes show their numbers in some order. If not, they show what the problem says about them. */
export const isNumbering = (labels: Wording["labels"]): boolean => labels !== "choice" && labels !== "sums";

export interface DrawnNode extends TreeNode {
  /** Whether the node stands for several siblings, which are folded into it. */
  gathers?: true | undefined;
}

export interface Wording {
  labels: (typeof NODE_LABELS)[number];
  split(choice: Choice): [level: number, option: number];
  optionLabel(option: number): string;
  /** Returns a shorter label for an option, to stand under a cross. */
  optionTag?(option: number): string;
  /**
   * Returns the label of the node at the end of `path`, in place of its option. Rejections and the root get one too.
   */
  nodeLabel?(path: Choice[], isRejected: boolean): string;
  /** Returns the caption of the edge that leads to a choice. */
  edgeLabel?(choice: Choice): string;
}

export interface Writing {
  /** The text inside the node. */
  label: string;
  /** The node's option, which is written beside its edge when the label is a number instead. */
  note: string;
  /** The lines that are written along its edge, on the side that faces away from its siblings. */
  caption: string[];
  /**
   * The option of a cross that has no note or caption. It is shown while its call is on the stack,
   * or when it is pointed at.
   */
  tag: string;
  /** The count of a folded node. */
  badge: string;
}

function numberOf(node: TreeNode, labels: Wording["labels"]): number | undefined {
  if (node.kind === "ghost") return undefined;
  if (labels === "placed") return node.kind === "reject" ? undefined : node.placed;
  return labels === "tested" ? node.tested + 1 : labels === "position" ? node.position : undefined;
}

export function writingOf(node: DrawnNode, wording: Wording, path: () => Choice[]): Writing {
  const { labels, split, optionLabel, optionTag = optionLabel, nodeLabel, edgeLabel } = wording;
  const badge = node.folded ? compact(node.folded.placed + node.folded.rejected) : "";
  if (node.gathers) return { label: "…", note: "", caption: [], tag: "", badge };
  const edge = node.choice && edgeLabel?.(node.choice);
  const option = node.choice ? optionLabel(split(node.choice)[1]) : "";
  const own = nodeLabel?.(path(), node.kind === "reject") ?? (node.kind === "place" ? option : "");
  const note = !isNumbering(labels) || edge ? "" : option;
  return {
    label: isNumbering(labels) ? String(numberOf(node, labels) ?? "") : own,
    note,
    caption: edge ? [edge] : [],
    tag: node.choice && node.kind === "reject" && !note && !edge ? optionTag(split(node.choice)[1]) : "",
    badge,
  };
}
