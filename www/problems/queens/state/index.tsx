import "./state.css";
import type { VNode } from "preact";
import type { QueensProps } from "../board/picture";
import { METHODS } from "../methods";
import { Arrays } from "./arrays";
import { Domains } from "./domains";
import { MaskRows } from "./masks";
import { Scan, Slope } from "./reads";
import { Savings } from "./savings";

const PICTURES = { arrays: Arrays, slope: Slope, scan: Scan, masks: MaskRows, domains: Domains, savings: Savings };

/** Draws the state that the current method keeps. */
export function MethodState(props: QueensProps): VNode {
  const Picture = PICTURES[METHODS[props.settings.method].state];
  return (
    <div class={`picture ${props.settings.n > 5 ? "dense" : ""}`}>
      <Picture {...props} />
    </div>
  );
}
