// Lists the sites of a source for src/program/outline.rs.
import type { Site } from "../sandbox/protocol";
import type { Grammar } from "./grammar";
import { childIn, type SyntaxNode } from "./parse";

const MAX_TEST_LENGTH = 80;

export interface Sites {
  list: Site[];
  /** The number of the site that each function, loop and call is, and that each branch's condition is. */
  numbers: Map<SyntaxNode, number>;
  tests: Map<SyntaxNode, number>;
}

function testText({ text, type }: SyntaxNode): string {
  const words = (/^parenthesized|^condition_clause/.test(type) ? text.slice(1, -1) : text).trim().replace(/\s+/g, " ");
  return words.length > MAX_TEST_LENGTH ? `${words.slice(0, MAX_TEST_LENGTH)}…` : words;
}

export function sitesOf(root: SyntaxNode, grammar: Grammar): Sites {
  const sites: Sites = { list: [], numbers: new Map(), tests: new Map() };
  const used = new Set<string>();
  const targetsOf = new Map<number, SyntaxNode[]>();
  const aliases = new Map<string, string>();

  function visit(node: SyntaxNode, parent: number | undefined): void {
    const add = (site: Omit<Site, "parent" | "line" | "lastLine">): number =>
      sites.list.push({ parent, line: node.line, lastLine: node.lastLine, ...site }) - 1;
    const [head, loop] = [grammar.functionAt(node), grammar.loopAt(node)];
    if (node.field === "condition" && grammar.branches.includes(node.parent?.type ?? "")) {
      sites.tests.set(node, add({ kind: "test", name: testText(node) }));
    }
    for (const { name, isMember, targets } of grammar.callsAt(node).toReversed()) {
      const site = add({ kind: isMember ? "member-call" : "call", name: aliases.get(name) ?? name });
      sites.numbers.set(node, site);
      if (targets) targetsOf.set(site, targets);
    }
    if (grammar.names.includes(node.type) && !used.has(`${parent} ${node.text}`)) {
      used.add(`${parent} ${node.text}`);
      add({ kind: "use", name: node.text });
    }
    if (head?.alias) aliases.set(head.alias, head.name);
    if (head) {
      const { name, owner, parameters, required } = head;
      sites.numbers.set(node, add({ kind: "function", name, detail: owner, parameters, required }));
    } else if (loop) sites.numbers.set(node, add({ kind: "loop", name: loop.variable, detail: loop.over }));
    const body = head || loop ? childIn(node, "body") : undefined;
    for (const child of node.children) visit(child, child === body ? sites.numbers.get(node) : parent);
  }
  visit(root, undefined);
  // A function may be called before it is defined, so its number is known only now.
  for (const [number, site] of sites.list.entries()) {
    const targets = targetsOf.get(number)?.flatMap((it) => sites.numbers.get(it) ?? []);
    if (targets) site.targets = targets;
  }
  return sites;
}
