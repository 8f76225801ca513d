// The table for C and C++: which nodes are functions, loops and calls. ./probes.ts has the source of each probe.
import type { Grammar, LoopHead } from "../../syntax/grammar";
import { childIn, descendantsOf, type SyntaxNode } from "../../syntax/parse";
import { FUNCTIONS } from "../source/functions";
import type { Program } from "../source/program";

/** Returns the names whose values a turn of a loop tries. */
export function countersOf(loop: SyntaxNode, { declarations }: Program): string[] {
  if (loop.type === "for_range_loop") return declarations.variablesOf(loop).map(({ name }) => name);
  const parts = ["update", "initializer"].flatMap((field) => childIn(loop, field) ?? []).flatMap(descendantsOf);
  const counter = parts.find(
    ({ type, field }) => type === "identifier" && /argument|left|declarator/.test(field ?? ""),
  );
  return counter ? [counter.text] : [];
}

function loopAt(node: SyntaxNode, program: Program): LoopHead | undefined {
  if (!/^(for|while|do)_statement$|^for_range_loop$/.test(node.type)) return undefined;
  const names = countersOf(node, program);
  const over = node.text.slice(0, (childIn(node, "body")?.start ?? node.end) - node.start);
  return { variable: names.length > 1 ? `[${names.join(", ")}]` : (names[0] ?? ""), over };
}

export const grammarOf = (program: Program): Grammar => ({
  functionAt: (node) => program.functions.at(node),
  loopAt: (node) => loopAt(node, program),
  callsAt: (node) => program.functions.callsAt(node),
  names: ["identifier", "field_identifier"],
  branches: ["if_statement", "conditional_expression"],
  blocks: ["compound_statement", "case_statement"],
  statements: ["expression_statement", "declaration"],
  functions: FUNCTIONS,
});
