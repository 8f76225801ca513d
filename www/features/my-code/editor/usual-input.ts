// What an empty Input box stands for.
import type { Example } from "../examples";
import type { Report } from "../judge";
import { sized } from "../judge/example";
import { takesSize } from "../judge/queens";

/**
 * `example` is the one whose method the source defines, and `report` is about the last run. A script for queens may have
 * its size as a constant, and only a run shows whether it takes the link's `n`.
 */
export function usualInput(
  source: string,
  example: Example | undefined,
  report: Report | undefined,
  n: number,
): string | undefined {
  if (report?.assignment.source === source && report.subject.kind === "queens")
    return takesSize(report.onScreen, report.subject.method, source) ? sized(n) : undefined;
  return example?.isQueens ? sized(n) : example?.inputs[0];
}
