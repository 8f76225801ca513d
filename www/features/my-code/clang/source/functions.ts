// Finds a program's functions, and which of them each call may start.
import type { Call, FunctionHead } from "../../syntax/grammar";
import { childIn, descendantsOf, isInside, partsOf, type SyntaxNode } from "../../syntax/parse";
import { type Declarations, declaratorsOf, hasWord, PARAMETERS, readDeclarator } from "./declarations";
import { type Supply, suppliesOf } from "./supplies";

export const FUNCTIONS = ["function_definition", "lambda_expression"];

export interface Definition extends FunctionHead {
  node: SyntaxNode;
  /** The declarations of all its parameters, and where an entry gets the value of each. */
  declared: SyntaxNode[];
  supplies: Supply[];
}

export const enclosing = (node: SyntaxNode | undefined, types: string[]): SyntaxNode | undefined =>
  !node || types.includes(node.type) ? node : enclosing(node.parent, types);

/** Returns the part of a function's head that holds its parameters. */
export const signatureOf = (node: SyntaxNode): SyntaxNode | undefined =>
  readDeclarator(childIn(node, "declarator")).steps.find(({ kind }) => kind === "function")?.node;

export const parametersOf = (node: SyntaxNode): SyntaxNode[] =>
  // Old C lists only the names here.
  partsOf(childIn(signatureOf(node), "parameters")).filter(
    (it) => [...PARAMETERS, "identifier"].includes(it.type) && it.text !== "void",
  );

export const nameOfParameter = (node: SyntaxNode): string =>
  node.type === "identifier" ? node.text : (readDeclarator(childIn(node, "declarator")).name?.text ?? "_");

const isRequired = ({ type }: SyntaxNode): boolean => type !== "optional_parameter_declaration";

export const argumentsOf = (call: SyntaxNode): SyntaxNode[] => partsOf(childIn(call, "arguments"));

/** Returns the last name of something like `Solution::solve` or `solve<int>`, and the name before the last `::`. */
function splitName(node: SyntaxNode | undefined, scope = ""): [name: string, scope: string] {
  const inner = childIn(node, "name") ?? childIn(node, "field");
  return inner
    ? splitName(inner, childIn(node, "scope")?.text.replace(/<.*/s, "") ?? scope)
    : [node?.text ?? "", scope];
}

/** A lambda has the name of the variable that it is given to. */
function nameOfLambda({ field, parent }: SyntaxNode): string | undefined {
  if (field === "right") return childIn(parent, "left")?.text;
  return field === "value" ? readDeclarator(parent).name?.text : undefined;
}

export class Functions {
  readonly #definitions = new Map<SyntaxNode, Definition>();
  /** The names of the functions that are declared apart from their definitions, with a default for a parameter. */
  readonly #withDefaults = new Set<string>();
  /** What each call names. */
  readonly #callees: SyntaxNode[];
  /** Every call of one of the program's own functions. */
  readonly calls: { node: SyntaxNode; targets: SyntaxNode[] }[];

  constructor(
    root: SyntaxNode,
    private readonly declarations: Declarations,
  ) {
    const nodes = descendantsOf(root);
    this.#callees = nodes.filter(({ field }) => field === "function");
    for (const node of nodes) {
      const definition = FUNCTIONS.includes(node.type) && childIn(node, "body") && this.#read(node);
      if (definition) this.#definitions.set(node, definition);
      const isDefault = node.type === "optional_parameter_declaration" && !enclosing(node, FUNCTIONS);
      if (isDefault) this.#withDefaults.add(childIn(node.parent?.parent, "declarator")?.text ?? "");
    }
    this.calls = nodes.flatMap((node) => this.callsAt(node).map(({ targets = [] }) => ({ node, targets })));
  }

  get all(): Definition[] {
    return [...this.#definitions.values()];
  }

  at(node: SyntaxNode): Definition | undefined {
    return this.#definitions.get(node);
  }

  #read(node: SyntaxNode): Definition | undefined {
    const isLambda = node.type === "lambda_expression";
    const [written, scope] = splitName(readDeclarator(childIn(node, "declarator")).name);
    const holder = childIn(enclosing(node, ["class_specifier", "struct_specifier"]), "name")?.text;
    const owner =
      isLambda || node.parent?.type === "friend_declaration"
        ? ""
        : (holder ?? (this.declarations.classes.has(scope) ? scope : ""));
    const name = isLambda ? nameOfLambda(node) : written === owner ? "constructor" : written;
    // Clang may run a `constexpr` function while it compiles, where no probe can run.
    if (!name || hasWord(node, "constexpr") || hasWord(node, "consteval")) return undefined;

    const all = parametersOf(node);
    const own = all[0] && isLambda && /\bauto\b/.test(all[0].text) ? nameOfParameter(all[0]) : undefined;
    const callsItself = (alias: string): boolean =>
      descendantsOf(childIn(node, "body") ?? node).some((it) => it.field === "function" && it.text === alias);
    // A lambda can call itself only through a parameter, as in `auto solve = [&](auto&& self, int row)`.
    const alias = own && callsItself(own) ? own : undefined;
    const declared = all.slice(alias ? 1 : 0);
    const isHelper =
      isLambda || (callsItself(name) && this.#callees.some((it) => it.text === name && !isInside(it, node)));
    const supplies = suppliesOf(declared, this.declarations, !isHelper);
    const typed = declared.filter((_, at) => supplies[at]?.kind === "argument");
    const required = typed.filter(isRequired).length;
    return { node, name, alias, owner, declared, supplies, parameters: typed.map(nameOfParameter), required };
  }

  callsAt(node: SyntaxNode): Call[] {
    const named = (name: string, fitting: Definition[]): Call[] =>
      fitting.length > 0 ? [{ name, isMember: false, targets: fitting.map((it) => it.node) }] : [];
    if (!node.parent)
      return named(
        "main",
        this.all.filter(({ name, owner }) => name === "main" && !owner),
      );
    const makesObject =
      node.type === "new_expression" || (node.type === "declaration" && declaratorsOf(node).length > 0);
    if (!makesObject && node.type !== "call_expression") return [];
    const callee = childIn(node, makesObject ? "type" : "function");
    const [name, scope] = splitName(callee);
    const constructors = this.all.filter((it) => it.name === "constructor" && it.owner === name);
    if (makesObject || constructors.length > 0) return named(name, constructors);
    if (scope === "std") return [];

    const count = argumentsOf(node).length;
    const fitting = this.all.filter((it) => {
      const isInReach =
        it.node.type !== "lambda_expression" ||
        enclosing(it.node, ["function_definition"]) === enclosing(node, ["function_definition"]);
      const isItself = it.alias === name && isInside(node, it.node);
      const least = this.#withDefaults.has(name) ? 0 : it.declared.filter(isRequired).length;
      return (
        isInReach && (isItself || it.name === name) && (!!it.alias || (least <= count && count <= it.declared.length))
      );
    });
    const around = enclosing(node, ["function_definition"]);
    const isOfObject = callee?.type === "field_expression" && childIn(callee, "argument")?.text !== "this";
    const owner = scope || (around && this.at(around)?.owner);
    // The nearest definition hides the others.
    const nearestFirst = isOfObject
      ? [fitting.filter((it) => it.owner)]
      : [
          fitting.filter((it) => it.node.type === "lambda_expression"),
          fitting.filter((it) => it.owner === owner),
          fitting.filter((it) => !it.owner),
          fitting,
        ];
    return named(name, nearestFirst.find((it) => it.length > 0) ?? []);
  }

  /** Returns the calls of a function from outside itself. */
  callersOf({ node }: Definition): SyntaxNode[] {
    return this.calls.filter((it) => it.targets.includes(node) && !isInside(it.node, node)).map((it) => it.node);
  }
}
