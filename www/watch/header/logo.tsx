import type { VNode } from "preact";
import { PROBLEMS, type ProblemName } from "../../problems";

export const Logo = ({ problem }: { problem: ProblemName }): VNode => (
  <svg class="logo" viewBox="6 8 88 82" aria-hidden="true">
    <path d={PROBLEMS[problem].icon} />
  </svg>
);
