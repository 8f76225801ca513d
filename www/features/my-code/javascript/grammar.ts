// JavaScript's table: which nodes are functions, loops and calls, and the source of each probe. The probes call
// ../recording/recorder.ts, as `__probes`. Inside a recursive function, `__call` is the record of the running call, or is
// undefined while nothing is recorded.
import type { FunctionHead, Grammar, LoopHead, Place, Probes } from "../syntax/grammar";
import { childIn, descendantsOf, type SyntaxNode } from "../syntax/parse";
import { localsAt, namesAround, namesIn, parametersOf } from "./scopes";

const FUNCTIONS = [
  ...["function_declaration", "generator_function_declaration", "method_definition"],
  ...["function_expression", "generator_function", "arrow_function"],
];
/** These methods of an array call a function for each item, so that function is the body of a loop. */
const LOOP_METHODS = ["forEach", "map", "flatMap", "filter", "some", "every", "find", "reduce"];

const unwrapped = (node: SyntaxNode | undefined): SyntaxNode | undefined =>
  node?.type === "parenthesized_expression" ? unwrapped(node.children[1]) : node;
const methodOf = (call: SyntaxNode | undefined): string => childIn(childIn(call, "function"), "property")?.text ?? "";

/** Returns the name and the class or object that a function gets from the place where it stands. */
function givenName(node: SyntaxNode): [name: string, owner: string] | undefined {
  const { parent } = node;
  const holderOf = (member: SyntaxNode): string => {
    const holder = member.parent?.parent;
    return childIn(holder, "name")?.text ?? childIn(holder?.parent, "name")?.text ?? "Object";
  };
  if (node.type === "method_definition") return [childIn(node, "name")?.text ?? "", holderOf(node)];
  // A wrapper such as `memoize(n => …)` gives its name to the function that it wraps.
  if (
    parent?.type === "arguments" &&
    parent.children.length === 3 &&
    childIn(parent.parent, "function")?.type === "identifier"
  ) {
    return parent.parent?.parent?.type === "variable_declarator" ? givenName(parent.parent) : undefined;
  }
  if (!parent || !["value", "right"].includes(node.field ?? "")) return undefined;
  const target = parent.children.find(({ field }) => /name|left|key|property/.test(field ?? ""));
  if (!target) return undefined;
  if (["pair", "field_definition"].includes(parent.type)) return [target.text, holderOf(parent)];
  if (target.type !== "member_expression") return [target.text, ""];
  if (target.text === "module.exports") return undefined;
  return [childIn(target, "property")?.text ?? "", childIn(target, "object")?.text.replace(".prototype", "") ?? ""];
}

function functionAt(node: SyntaxNode): FunctionHead | undefined {
  if (!FUNCTIONS.includes(node.type)) return undefined;
  const own = childIn(node, "name")?.text;
  const [name, owner] = givenName(node) ?? [own, ""];
  if (!name) return undefined;
  const parameters = parametersOf(node);
  return {
    name,
    alias: own !== name ? own : undefined,
    owner,
    parameters: parameters.map((it) => (childIn(it, "left") ?? it).text.replace(/\s+/g, " ")),
    required: parameters.filter(({ type }) => type !== "assignment_pattern" && type !== "rest_pattern").length,
  };
}

const expressionOf = (names: string[]): string => (names.length > 1 ? `[${names.join(", ")}]` : (names[0] ?? ""));

function loopAt(node: SyntaxNode): LoopHead | undefined {
  const head = node.text.slice(0, (childIn(node, "body")?.start ?? node.end) - node.start);
  if (["while_statement", "do_statement"].includes(node.type)) return { variable: "", over: head };
  if (node.type === "for_in_statement") return { variable: expressionOf(namesIn(childIn(node, "left"))), over: head };
  if (node.type === "for_statement") {
    const parts = ["increment", "initializer"].flatMap((field) => childIn(node, field) ?? []).flatMap(descendantsOf);
    const counter = parts.find(({ type, field }) => type === "identifier" && /argument|left|name/.test(field ?? ""));
    return { variable: counter?.text ?? "", over: head };
  }
  const method = node.parent?.type === "arguments" ? methodOf(node.parent.parent) : "";
  if (!FUNCTIONS.includes(node.type) || !LOOP_METHODS.includes(method) || functionAt(node)) return undefined;
  return {
    variable: expressionOf(namesIn(parametersOf(node)[method === "reduce" ? 1 : 0])),
    over: node.parent?.parent?.text ?? "",
  };
}

function callsAt(node: SyntaxNode): ReturnType<Grammar["callsAt"]> {
  if (node.type !== "call_expression" && node.type !== "new_expression") return [];
  const callee = unwrapped(childIn(node, "function") ?? childIn(node, "constructor"));
  const method = methodOf(node);
  const passed = LOOP_METHODS.includes(method) ? childIn(node, "arguments")?.children[1] : undefined;
  const called = [["call", "apply"].includes(method) ? childIn(callee, "object") : callee, passed];
  return called.flatMap((it) => {
    const name = it?.type === "identifier" ? it.text : it && (functionAt(it)?.name ?? childIn(it, "property")?.text);
    return name ? [{ name, isMember: it?.type === "member_expression" }] : [];
  });
}

/** Returns the source of an object with the locals that have a value at the position `until`, inside `scope`. */
function locals(scope: SyntaxNode | undefined, until: number, search: SyntaxNode): string {
  const usesThis = search.text.includes("this.") && childIn(search, "name")?.text !== "constructor";
  return `{${[...new Set(localsAt(scope, until, search)), ...(usesThis ? ["this:this"] : [])]}}`;
}

const localsBefore = ({ node, search }: Place): string => (search ? locals(node.parent, node.start, search) : "{}");

/** Returns the statements of a body, which may be one statement or, in an arrow function, an expression. */
function statementsOf(
  body: string,
  { node }: Place,
  returned = (value: string): string => `return (${value})`,
): string {
  const { type } = childIn(node, "body") ?? node;
  return type.endsWith("statement") || type === "statement_block" ? body : returned(body);
}

const resultOf = (value: string, line: number, names: string): string =>
  `return __probes.returns(__call,${line},(${value}),__call&&${names})`;

/** Returns the function without a name, or else the recursive function, that a `return` or a `yield` belongs to. */
const functionAround = (node: SyntaxNode | undefined): SyntaxNode | undefined =>
  !node || FUNCTIONS.includes(node.type) ? node : functionAround(node.parent);

/** Turns an `import` into a `require`, and drops an `export`. The program is run as a function's body, which has neither. */
function asScript(source: string, { type, children }: SyntaxNode): string {
  const lineEnds = source.replace(/[^\n]/g, "");
  if (type === "export_statement") {
    const isDeclaration = children.some(({ field }) => field === "declaration");
    const rest = source.replace(/^export(\s+default\b)?/, isDeclaration ? "" : "module.exports=");
    return source.startsWith("export default") || isDeclaration ? rest : lineEnds;
  }
  const [, clause = "", from = ""] = /^import\s*(.*?)\s*(?:from\s*)?(["'][^"']*["'])/s.exec(source) ?? [];
  const bindings = clause
    .replace(/\*\s*as/, "")
    .replace(/\bas\b/g, ":")
    .replace(/\s+/g, " ")
    .match(/{.*}|[^\s,]+/g);
  return `${bindings ? `const ${bindings.map((it) => `${it}=require(${from})`)}` : `require(${from})`};${lineEnds}`;
}

export const JAVASCRIPT: Grammar = {
  functionAt,
  loopAt,
  callsAt,
  names: ["identifier", "property_identifier", "shorthand_property_identifier"],
  branches: ["if_statement", "ternary_expression"],
  blocks: ["statement_block", "switch_case", "switch_default"],
  statements: ["expression_statement", "lexical_declaration", "variable_declaration"],
  functions: FUNCTIONS,
};

export const PROBES: Probes = {
  functionBody(body, place, site) {
    const { node } = place;
    const tick = `__probes.tick(${node.line});`;
    // The tick goes inside the body's own braces, and after a "use strict", so that neither changes its meaning.
    const start = /^{(\s*(["'])use strict\2;?)?/;
    if (site === undefined) {
      const isBlock = childIn(node, "body")?.type === "statement_block";
      return isBlock ? body.replace(start, `$&;${tick}`) : `{${tick}${statementsOf(body, place)}}`;
    }
    const own = locals(node, node.start, node);
    const values = parametersOf(node).map((it) => expressionOf(namesIn(it)) || "undefined");
    const shared = [...new Set(namesAround(node))].map((name) => `${name}:()=>${name}`);
    const enter = `const __call=__probes.isCounting?__probes.enter(${site},[${values}],${own},()=>({${shared}})):undefined;`;
    const statements = statementsOf(body, place, (value) => resultOf(value, node.line, own));
    return `{${tick}${enter}try{${statements}}catch(__error){__call?.raises();throw __error}finally{__call?.leave()}}`;
  },
  loopBody(body, place, site) {
    const { node, search } = place;
    const [value, start] = [loopAt(node)?.variable, childIn(node, "body")?.start ?? node.start];
    const record = search ? "__call" : "__probes.outside";
    const names = search ? locals(node, start, search) : "{}";
    const turn = site === undefined ? "" : `${record}?.turn(${site},${names}${value ? `,[${value}]` : ""});`;
    return `{__probes.tick(${node.line});${turn}${statementsOf(body, place)}}`;
  },
  statement: (statement, { node, search }) =>
    `${statement};__call?.look(${node.line},${search && locals(node.parent, node.end, search)});`,
  test(condition, place, site) {
    const { node, search } = place;
    // A test that calls something may change a variable or print.
    const mayAct = search && descendantsOf(node).some(({ type }) => type === "call_expression");
    const look = mayAct ? `,${node.line},__call&&${localsBefore(place)}` : "";
    const probe = `__probes.test(${search ? "__call" : "__probes.outside"},${site},(${condition})${look})`;
    return node.parent?.type === "if_statement" ? `(${probe})` : probe;
  },
  call: (call, place) => `__probes.second(__call?.beforeCall(${place.node.line},${localsBefore(place)}),${call})`,
  other(source, place) {
    const { node, search } = place;
    if (["import_statement", "export_statement"].includes(node.type)) return asScript(source, node);
    if (node.type === "hash_bang_line") return "";
    // Without this tick, a `catch` could swallow the exception that stops the program.
    if (node.field === "body" && node.parent?.type === "catch_clause") return `{__probes.tick(${node.line});${source}}`;
    if (!search || functionAround(node) !== search) return source;
    if (node.type === "return_statement") {
      const value = source.slice("return".length).replace(/;\s*$/, "");
      return `${resultOf(value.trim() ? value : `undefined${value}`, node.line, localsBefore(place))};`;
    }
    const isYield = node.type === "yield_expression" && node.children.length > 1 && node.children[1]?.type !== "*";
    return isYield ? `yield __probes.yields(__call,${node.line},(${source.slice("yield".length)}))` : source;
  },
};
