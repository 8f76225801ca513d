import type { VNode } from "preact";
import type { Notation } from "../../notation";
import type { Problem } from "../../settings";
import { text } from "../../text";
import { MiniBoard } from "../board/mini-board";
import { type Placed, pathTo } from "./layout";

/** What the node is, then what is folded below it. */
export function describeNode(node: Placed, notation: Notation): string[] {
  const { square, kind, folded } = node;
  const what =
    square && kind !== "root" && kind !== "ghost"
      ? text.tree.node(notation.square(square), text.tree.kinds[kind], node.step)
      : text.tree.root;
  const outcome = node.solved !== undefined ? `: ${text.tree.solved}` : node.failed ? `: ${text.tree.failed}` : "";
  return [
    `${what}${outcome}.`,
    ...(folded ? [text.tree.below(folded.placed, folded.rejected, folded.solutions), text.tree.open] : []),
  ];
}

export function NodePreview({
  node,
  problem,
  notation,
  side,
}: {
  node: Placed;
  problem: Problem;
  notation: Notation;
  side: "left" | "right";
}): VNode {
  const path = pathTo(node);
  const rejected = node.kind === "reject" ? path.pop() : undefined;
  return (
    <div class={`node-preview ${side}`} aria-hidden="true">
      <MiniBoard n={problem.n} queens={[...problem.given, ...path]} blocked={problem.blocked} rejected={rejected} />
      {describeNode(node, notation).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}
