// What the analyser does with a program in JavaScript.
import type { Role } from "../../../engine/core";
import { Recent } from "../analyser/recent";
import { descendantsOf, parse, type SyntaxNode } from "../syntax/parse";
import { withProbes } from "../syntax/probes";
import { type Sites, sitesOf } from "../syntax/sites";
import { JAVASCRIPT, PROBES } from "./grammar";

/** A student's program and the example that judges it are open at the same time. */
const programs = new Recent<{ root: SyntaxNode; sites: Sites }>(2);

const programOf = (source: string) =>
  programs.get(source, () => {
    const root = parse("javascript", source);
    return { root, sites: sitesOf(root, JAVASCRIPT) };
  });

/** `oddLine` is the line of the last part that tree-sitter cannot parse. */
export function readJavaScript(source: string): { sites: string; oddLine: number | undefined } {
  const { root, sites } = programOf(source);
  const odd = descendantsOf(root).findLast(({ type, isMissing }) => type === "ERROR" || isMissing);
  return { sites: JSON.stringify(sites.list), oddLine: odd?.line };
}

export function probeJavaScript({ source, roles }: { source: string; roles: Role[] }): string {
  const { root, sites } = programOf(source);
  return withProbes(source, root, JAVASCRIPT, PROBES, sites, roles);
}
