// Writes the probes that tell the page where a variable is and what type it has, and numbers those variables.
import { descendantsOf, isInside, type SyntaxNode } from "../../syntax/parse";
import { accessOf, declaratorsOf, hasWord, type Level, type Variable } from "../source/declarations";
import type { Program } from "../source/program";
import type { Table } from "./table";

const MAX_DIMENSIONS = 3;
const C_NUMBER = /^(primitive_type|sized_type_specifier|enum_specifier)$/;

/** A value that the page can read. `expression` is its source, and `guard` must be true for that to be valid. */
export interface Readable extends Pick<Variable, "name" | "levels" | "base"> {
  expression: string;
  guard?: string;
}

export interface Note {
  variable: number;
  source: string;
}

export const sourceOf = (notes: Note[]): string => notes.map(({ source }) => source).join("");
export const numbersOf = (notes: Note[]): number[] => notes.map(({ variable }) => variable);

export class Notes {
  readonly #notes = new Map<SyntaxNode, Note[]>();

  constructor(
    private readonly program: Program,
    private readonly table: Table,
    /** The names that the search and its helpers use. */
    private readonly names: Set<string>,
  ) {}

  /** Returns the levels that the probe must describe, or `undefined` if the type cannot be shown. */
  #levelsOf({ levels, base }: Readable): Level[] | undefined {
    if (!base || levels.lastIndexOf("array") >= MAX_DIMENSIONS) return undefined;
    // C++ describes a type by a template, which can take any type but an array whose length is a variable.
    if (this.program.language === "cpp") return levels.slice(0, levels.lastIndexOf("array") + 1);
    return base.text !== "void" && (C_NUMBER.test(base.type) || /^(_Bool|uint)$/.test(base.text)) ? levels : undefined;
  }

  /** `describe` is the macro that gives the type of the items. */
  noteOf(value: Readable, describe = "__q_TYPE"): Note | undefined {
    const [levels, { name, expression, guard }] = [this.#levelsOf(value), value];
    if (!levels) return undefined;
    const variable = this.table.variables.push({ name, levels }) - 1;
    const item = (depth: number): string => `(${"*".repeat(depth)}${expression})`;
    const sizes = Array.from({ length: MAX_DIMENSIONS }, (_, at) =>
      levels[at] === "array" ? `sizeof${item(at)}` : "0",
    );
    const type = `${describe}(${item(levels.length)})`;
    return {
      variable,
      source: `${guard ? `if(${guard})` : ""}__q_note(${variable},(const void*)&${expression},${type},${sizes});`,
    };
  }

  /** Returns the note of a variable, or those of its fields if it is one of the program's own structs. */
  of(variable: Variable): Note[] {
    const known = this.#notes.get(variable.node) ?? this.#readablesOf(variable).flatMap((it) => this.noteOf(it) ?? []);
    this.#notes.set(variable.node, known);
    return known;
  }

  #readablesOf(variable: Variable): Readable[] {
    const { declarations, amendments } = this.program;
    const [{ name, levels, base }, expression] = [variable, amendments.renaming.spelledVariable(variable)];
    const owner = base?.type === "enum_specifier" ? undefined : declarations.classOf(base);
    if (!hasAddress(variable)) return [];
    if (!owner || levels.length > 1 || levels[0] === "array") return [{ ...variable, expression }];
    const isPointer = levels.length === 1;
    const fields = declarations
      .fieldsOf(owner)
      .filter((it) => this.names.has(it.name) && hasAddress(it) && accessOf(it) === "public");
    return fields.map((field) => ({
      ...field,
      name: `${name}.${field.name}`,
      expression: `${expression}${isPointer ? "->" : "."}${field.name}`,
      ...(isPointer && { guard: expression }),
    }));
  }

  /** Returns the probe that may fill a local variable with garbage, if the program gives it no value. */
  leaveUnset({ name, node, declaration, levels, base }: Variable): string {
    const isPlain = this.program.language === "c" || levels.includes("pointer") || C_NUMBER.test(base?.type ?? "");
    const declarator = declaratorsOf(declaration).find((it) => isInside(node, it));
    // Another part of the same declaration may already have set it.
    const isUsedHere = descendantsOf(declaration).some(
      (it) => it !== node && it.text === name && it.children.length === 0,
    );
    const isSet =
      /^(init|function)_/.test(declarator?.type ?? "") || ["static", "extern"].some((it) => hasWord(declaration, it));
    const expression = this.program.amendments.renaming.spelled(name);
    return base && isPlain && !isSet && !isUsedHere ? `__q_leaveUnset(&${expression},sizeof ${expression});` : "";
  }

  /** Returns the probe that gives a pointer to a variable a known length, if the program can make such a pointer. */
  keep(variable: Variable, scope: SyntaxNode): string {
    const { name, levels, isReference, base } = variable;
    const isPointedAt = (): boolean =>
      descendantsOf(scope).some((it) => it.type === "pointer_expression" && it.text === `&${name}`);
    const isArray = levels[0] === "array";
    if (isReference || !base || hasWord(variable.declaration, "extern") || !(isArray || isPointedAt())) return "";
    const expression = this.program.amendments.renaming.spelled(name);
    return `__q_keep(&${expression},sizeof ${expression},${isArray ? 0 : 1});`;
  }
}

/** A bit field has no address, and a constant of a class may have none. */
const hasAddress = ({ declaration }: Variable): boolean =>
  !declaration.children.some(({ type }) => type === "bitfield_clause") &&
  !(declaration.type === "field_declaration" && hasWord(declaration, "static") && hasWord(declaration, "const"));
