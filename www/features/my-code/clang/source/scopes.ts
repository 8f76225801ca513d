// Finds the variables that a probe can name at a place in a program.
import { childIn, isInside, type SyntaxNode } from "../../syntax/parse";
import type { Declarations, Variable } from "./declarations";
import { FUNCTIONS, type Functions, parametersOf } from "./functions";

export class Scopes {
  constructor(
    private readonly declarations: Declarations,
    private readonly functions: Functions,
  ) {}

  /** Returns the variables that `scope` itself has declared by the position `until` of the source. */
  declaredIn(scope: SyntaxNode, until: number): Variable[] {
    const of = (nodes: SyntaxNode[]): Variable[] => nodes.flatMap((it) => this.declarations.variablesOf(it));
    const isInBody = (childIn(scope, "body")?.start ?? 0) <= until;
    if (scope.type === "for_range_loop") return isInBody ? of([scope]) : [];
    if (!FUNCTIONS.includes(scope.type)) {
      return of(scope.children.filter(({ type, end }) => type === "declaration" && end <= until));
    }
    const owner = this.declarations.classes.get(this.functions.at(scope)?.owner || "?");
    return [...this.declarations.fieldsOf(owner), ...of(parametersOf(scope))];
  }

  /** Returns the variables that are visible at the position `until` inside `scope`, the outermost first. */
  visibleAt(scope: SyntaxNode | undefined, until: number): Variable[] {
    const all = (it: SyntaxNode | undefined): Variable[] =>
      it ? [...all(it.parent), ...this.declaredIn(it, until)] : [];
    return [...new Map(all(scope).map((it) => [it.name, it])).values()];
  }

  /** Returns the variable or the field that an expression such as `board` or `state->board` names. */
  variableOf(node: SyntaxNode | undefined): Variable | undefined {
    if (node?.type === "identifier")
      return this.visibleAt(node.parent, node.start).find(({ name }) => name === node.text);
    if (node?.type !== "field_expression") return undefined;
    const object = childIn(node, "argument");
    const method =
      object?.type === "this" ? this.functions.all.find((it) => it.owner && isInside(node, it.node)) : undefined;
    const owner = method
      ? this.declarations.classes.get(method.owner)
      : this.declarations.classOf(this.variableOf(object)?.base);
    return this.declarations.fieldsOf(owner).find(({ name }) => name === childIn(node, "field")?.text);
  }
}
