import "./pictures.css";
import type { VNode } from "preact";
import type { Method, Scene } from "../../engine/core";
import { useInTurn } from "../../hurry";
import type { Notation } from "../../notation";
import type { Problem } from "../../settings";
import { notation, run } from "../../state";
import { Arrays } from "./arrays";
import { Domains } from "./domains";
import { MaskRows } from "./masks";
import { Scan, Slope } from "./reads";
import { Savings } from "./savings";

export interface PictureProps {
  scene: Scene;
  problem: Problem;
  notation: Notation;
}

const PICTURES: Record<Method, (props: PictureProps) => VNode> = {
  arrays: Arrays,
  permutation: Arrays,
  slope: Slope,
  scan: Scan,
  bitmask: MaskRows,
  forward: Domains,
  mrv: Domains,
  brute: Savings,
};

/** The state that the current method keeps. */
export function MethodPicture(): VNode {
  const { scene, problem } = run.value;
  const Picture = PICTURES[problem.method];
  return (
    <div class={`picture ${problem.n > 5 ? "dense" : ""}`}>
      <Picture scene={useInTurn("picture", scene)} problem={problem} notation={notation.value} />
    </div>
  );
}
