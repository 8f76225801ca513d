// Reads declarations: which variables a node declares, and how their types are built from arrays and pointers.
import { childIn, descendantsOf, partsOf, type SyntaxNode } from "../../syntax/parse";

export type Level = "array" | "pointer";
type Step = Level | "reference" | "function";

export interface Declarator {
  /** The node that holds the name, unless the declarator has none. */
  name: SyntaxNode | undefined;
  /** The parts that make the type, from the name outwards. Those of `int *a[3]` are an array and then a pointer. */
  steps: { kind: Step; node: SyntaxNode }[];
}

export interface Variable {
  name: string;
  /** The node that holds the name. It identifies the variable. */
  node: SyntaxNode;
  declaration: SyntaxNode;
  /** The arrays and pointers that lead to the items, with typedefs followed. An array parameter is a pointer. */
  levels: Level[];
  /** The type of the items. */
  base: SyntaxNode | undefined;
  isReference: boolean;
}

const STEP = /^(?:abstract_)?(array|pointer|reference|function)_declarator$/;
export const PARAMETERS = ["parameter_declaration", "optional_parameter_declaration"];

export function readDeclarator(node: SyntaxNode | undefined): Declarator {
  if (!node?.type.endsWith("declarator") || node.type.startsWith("structured")) return { name: node, steps: [] };
  const hasNoField = /reference|parenthesized/.test(node.type);
  const inner = readDeclarator(hasNoField ? partsOf(node)[0] : childIn(node, "declarator"));
  const kind = STEP.exec(node.type)?.[1] as Step | undefined;
  return kind ? { ...inner, steps: [...inner.steps, { kind, node }] } : inner;
}

export const declaratorsOf = (node: SyntaxNode): SyntaxNode[] =>
  node.children.filter(({ field }) => field === "declarator");

export const hasWord = (node: SyntaxNode, word: string): boolean =>
  node.children.some(({ text, field }) => text === word && !field);

/** Returns `public`, `protected` or `private` for a field. */
export function accessOf({ declaration: { parent: body, start } }: Variable): string {
  const written = body?.children.findLast(({ type, end }) => type === "access_specifier" && end <= start);
  return written?.text ?? (body?.parent?.type === "class_specifier" ? "private" : "public");
}

/** Tree-sitter takes `vector<int> cols(n);` for the declaration of a function with a parameter of the type `n`. */
function isConstructed(declaration: SyntaxNode, call: SyntaxNode, types: Set<string>): boolean {
  const [type, given] = [childIn(declaration, "type"), partsOf(childIn(call, "parameters"))];
  const isValue = (it: SyntaxNode): boolean => {
    const { type, text } = childIn(it, "type") ?? it;
    return type === "type_identifier" && text !== "string" && !types.has(text);
  };
  return declaration.type === "declaration" && type?.text !== "void" && given.length > 0 && given.every(isValue);
}

export class Declarations {
  /** The structs and classes that have a body, by their names. */
  readonly classes = new Map<string, SyntaxNode>();
  /** The names of all the types that the program declares. */
  readonly types = new Set<string>();
  readonly #aliases = new Map<string, Pick<Variable, "levels" | "base">>();
  readonly #variables = new Map<SyntaxNode, Variable[]>();

  constructor(root: SyntaxNode) {
    for (const node of descendantsOf(root)) {
      const name = childIn(node, "name")?.text ?? "";
      if (/^(class|struct)_specifier$/.test(node.type) && childIn(node, "body")) this.classes.set(name, node);
      if (/_specifier$|^alias_/.test(node.type)) this.types.add(name);
      const described = node.type === "alias_declaration" ? childIn(node, "type") : undefined;
      if (described) this.#aliases.set(name, this.typeOf(described, readDeclarator(childIn(described, "declarator"))));
      for (const declarator of node.type === "type_definition" ? declaratorsOf(node).map(readDeclarator) : []) {
        this.#aliases.set(declarator.name?.text ?? "", this.typeOf(node, declarator));
        this.types.add(declarator.name?.text ?? "");
      }
    }
  }

  /** A pointer to a function has no base, as nothing can be shown of it. */
  typeOf(declaration: SyntaxNode, { steps }: Pick<Declarator, "steps">): Pick<Variable, "levels" | "base"> {
    if (steps.some(({ kind }) => kind === "function")) return { levels: [], base: undefined };
    const own = steps.flatMap(({ kind }) => (kind === "array" || kind === "pointer" ? kind : []));
    const written = childIn(declaration, "type");
    const { levels, base } = this.#aliases.get(written?.text ?? "") ?? { levels: [], base: written };
    return { levels: [...own, ...levels], base };
  }

  /** Returns the variables of a declaration, a field, a parameter or the head of a range loop. */
  variablesOf(declaration: SyntaxNode): Variable[] {
    const known =
      this.#variables.get(declaration) ?? declaratorsOf(declaration).flatMap((it) => this.#read(declaration, it));
    this.#variables.set(declaration, known);
    return known;
  }

  #read(declaration: SyntaxNode, declarator: SyntaxNode): Variable[] {
    const { name, steps } = readDeclarator(declarator);
    const [first] = steps;
    if (!name) return [];
    if (name.type.startsWith("structured")) {
      const parts = partsOf(name);
      return parts.map((node) => ({ name: node.text, node, declaration, levels: [], base: node, isReference: true }));
    }
    const isFunction = first?.kind === "function";
    if (!/^(field_)?identifier$/.test(name.type)) return [];
    if (isFunction && !isConstructed(declaration, first.node, this.types)) return [];
    const { levels, base } = this.typeOf(declaration, { steps: steps.slice(isFunction ? 1 : 0) });
    const [isReference, isParameter] = [first?.kind === "reference", PARAMETERS.includes(declaration.type)];
    const hasNoSize =
      first?.kind === "array" &&
      !childIn(first.node, "size") &&
      !declaration.text.includes("{") &&
      !declaration.text.includes("=");
    if (isParameter && !isReference && levels[0]) levels[0] = "pointer";
    const isKnown = isParameter || !hasNoSize;
    return [
      {
        name: name.text,
        node: name,
        declaration,
        levels: isKnown ? levels : [],
        base: isKnown ? base : undefined,
        isReference,
      },
    ];
  }

  /** Returns the struct or class that the program defines for a type, if it defines one. */
  classOf(type: SyntaxNode | undefined): SyntaxNode | undefined {
    return childIn(type, "body") ? type : this.classes.get((childIn(type, "name") ?? type)?.text ?? "");
  }

  /** Returns the fields that the methods of a class can name, those that it inherits included. */
  fieldsOf(owner: SyntaxNode | undefined): Variable[] {
    const members = childIn(owner, "body")?.children ?? [];
    const bases = partsOf(owner?.children.find(({ type }) => type === "base_class_clause")).map((it) =>
      this.classOf(it),
    );
    const inherited = bases.filter((it) => it && owner && it.end < owner.start).flatMap((it) => this.fieldsOf(it));
    return [
      ...inherited.filter((it) => accessOf(it) !== "private"),
      ...members.flatMap((it) => (it.type === "field_declaration" ? this.variablesOf(it) : [])),
    ];
  }
}
