// Rewrites a source with the probes that a plan asks for. Every line stays on its line, so errors name the student's.
import type { Role } from "../../../engine/core";
import type { Grammar, Place, Probes } from "./grammar";
import type { SyntaxNode } from "./parse";
import type { Sites } from "./sites";

type Context = Omit<Place, "node">;

export function withProbes(
  source: string,
  root: SyntaxNode,
  grammar: Grammar,
  probes: Probes,
  sites: Sites,
  roles: Role[],
): string {
  const roleOf = (node: SyntaxNode): Role => roles[sites.numbers.get(node) ?? -1] ?? "skip";
  const probed = (site: number | undefined): number | undefined => (roles[site ?? -1] === "probe" ? site : undefined);

  /** Returns the context of the body of a function or a loop, or `undefined` for any other node. */
  function inside(node: SyntaxNode, { search, looks }: Context): Context | undefined {
    const isEntered = roleOf(node) !== "skip";
    if (grammar.functionAt(node)) return { search: isEntered ? node : undefined, looks: isEntered };
    const hasBody = grammar.loopAt(node) || grammar.functions.includes(node.type);
    return hasBody ? { search, looks: looks && isEntered } : undefined;
  }

  function rewrite(node: SyntaxNode, context: Context): string {
    // A probe that follows a statement must not end up in the comment at the end of its line.
    if (node.type.endsWith("comment")) return node.text.replace(/[^\n]+/g, " ");
    const [bodyContext, site] = [inside(node, context), probed(sites.numbers.get(node))];
    let [text, at] = ["", node.start];
    for (const child of node.children) {
      text += source.slice(at, child.start);
      if (child.field === "body" && bodyContext) {
        const kind = grammar.loopAt(node) ? "loopBody" : "functionBody";
        text += probes[kind](rewrite(child, bodyContext), { node, ...bodyContext }, site);
      } else text += rewrite(child, context);
      at = child.end;
    }
    const place = { node, ...context };
    text = probes.other(text + source.slice(at, node.end), place);
    if (site !== undefined && !bodyContext && context.search) text = probes.call(text, place);
    const test = probed(sites.tests.get(node));
    if (test !== undefined) text = probes.test(text, place, test);

    const isWholeLoop = !grammar.functions.includes(node.type) && !!grammar.loopAt(node) && roleOf(node) === "skip";
    const isInRow = grammar.blocks.includes(node.parent?.type ?? "");
    const isBranch = ["body", "consequence"].includes(node.field ?? "") || node.parent?.type === "else_clause";
    const canBeFollowed = isInRow || (isBranch && node.parent?.type !== "labeled_statement");
    if (!context.looks || !canBeFollowed || !(isWholeLoop || grammar.statements.includes(node.type))) return text;
    return isInRow ? probes.statement(text, place) : `{${probes.statement(text, place)}}`;
  }
  return rewrite(root, { search: undefined, looks: false });
}
