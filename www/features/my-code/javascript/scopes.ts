// Finds the variables that a probe can name at a place in a JavaScript program.
import { childIn, descendantsOf, type SyntaxNode } from "../syntax/parse";

/** Returns the names that a parameter list or a pattern binds. */
export function namesIn(pattern: SyntaxNode | undefined): string[] {
  if (!pattern) return [];
  if (["identifier", "shorthand_property_identifier_pattern"].includes(pattern.type)) return [pattern.text];
  const parts = pattern.children.filter(({ field }) => field !== "right" && field !== "key");
  return /pattern|parameters/.test(pattern.type) ? parts.flatMap(namesIn) : [];
}

export const parametersOf = (node: SyntaxNode): SyntaxNode[] =>
  childIn(node, "parameters")?.children.filter(({ type }) => /identifier|pattern/.test(type)) ??
  node.children.filter(({ field }) => field === "parameter");

function declaredBy(node: SyntaxNode): string[] {
  if (node.type === "export_statement") return node.children.flatMap(declaredBy);
  const declarators = node.type.endsWith("_declaration") ? node.children : [];
  return declarators.flatMap((it) => (it.type === "variable_declarator" ? namesIn(childIn(it, "name")) : []));
}

/** Returns the names that `scope` has bound by the position `until` of the source. */
function boundIn(scope: SyntaxNode, until: number): string[] {
  const before = scope.children.filter(({ end }) => end <= until);
  const ofLoop = scope.type === "for_in_statement" && (childIn(scope, "body")?.start ?? 0) <= until;
  return [
    ...parametersOf(scope).flatMap(namesIn),
    ...(ofLoop ? namesIn(childIn(scope, "left")) : []),
    ...before.flatMap(declaredBy),
  ];
}

/** Returns the locals of the function `search` that have a value at the position `until`, inside `scope`. */
export function localsAt(scope: SyntaxNode | undefined, until: number, search: SyntaxNode): string[] {
  if (!scope) return [];
  return [...(scope === search ? [] : localsAt(scope.parent, until, search)), ...boundIn(scope, until)];
}

/** Returns the variables that are declared around a function, or that the program assigns and never declares. */
export function namesAround(search: SyntaxNode): string[] {
  const scopes: SyntaxNode[] = [];
  for (let scope = search.parent; scope; scope = scope.parent) scopes.push(scope);
  const all = scopes.slice(-1).flatMap(descendantsOf);
  const declaredIn = (nodes: SyntaxNode[]): string[] => nodes.flatMap((node) => boundIn(node, Infinity));
  const declared = new Set(declaredIn(all));
  const assigned = all.flatMap((it) => (it.type === "assignment_expression" ? namesIn(childIn(it, "left")) : []));
  const own = new Set(declaredIn(descendantsOf(search)));
  return [...declaredIn(scopes), ...assigned.filter((name) => !declared.has(name))].filter((name) => !own.has(name));
}
