// What a function returns.
import { childIn, descendantsOf, partsOf, type SyntaxNode } from "../../syntax/parse";
import { readDeclarator, type Variable } from "./declarations";
import { type Definition, enclosing, FUNCTIONS, signatureOf } from "./functions";
import type { Program } from "./program";

export interface Result extends Pick<Variable, "levels" | "base"> {
  /** The source of the type, which is `auto` if the program does not write it. */
  type: string;
}

/** Returns `undefined` if the function returns nothing. */
export function resultOf({ node, name }: Definition, { declarations, amendments }: Program): Result | undefined {
  const trailing = signatureOf(node)
    ?.children.find(({ type }) => type === "trailing_return_type")
    ?.children.at(-1);
  if (node.type === "lambda_expression" && !trailing) {
    const returns = descendantsOf(node).filter(
      (it) => it.type === "return_statement" && enclosing(it, FUNCTIONS) === node,
    );
    const isVoid = returns.length === 0 || returns.some((it) => partsOf(it).length === 0);
    const declared = childIn(node.parent?.parent, "type")?.text ?? "";
    return isVoid || /<\s*void\s*\(/.test(declared) ? undefined : { type: "auto", levels: [], base: node };
  }
  const holder = trailing ?? node;
  const steps = readDeclarator(childIn(holder, "declarator")).steps.slice(trailing ? 0 : 1);
  const { levels, base } = declarations.typeOf(holder, { steps });
  if (name === "constructor" || !base || (base.text === "void" && levels.length === 0)) return undefined;
  const words = holder.children.filter(({ field, text }) => field === "type" || text === "const");
  const marks = steps.map(({ kind }) => (kind === "pointer" ? "*" : "&")).toReversed();
  return { type: words.map((it) => amendments.inline(it)).join(" ") + marks.join(""), levels, base };
}

/** Whether anything uses a value that the function returns. A program may leave out a `return` whose value nobody uses. */
export function isResultUsed(definition: Definition, program: Program, asked = [definition]): boolean {
  const { functions } = program;
  const isUsed = (value: SyntaxNode): boolean => {
    const { parent, field } = value;
    if (!parent || parent.type === "expression_statement" || field === "initializer" || field === "update")
      return false;
    if (parent.type === "cast_expression" && childIn(parent, "type")?.text === "void") return false;
    if (/^(parenthesized|comma|conditional)_/.test(parent.type) && field !== "condition")
      return parent.field === "condition" || isUsed(parent);
    const returner = parent.type === "return_statement" && functions.at(enclosing(parent, FUNCTIONS) ?? parent);
    return !returner || (!asked.includes(returner) && isResultUsed(returner, program, [...asked, returner]));
  };
  const calls = functions.calls.filter(({ targets }) => targets.includes(definition.node));
  // A function that the program never calls may be called by the page, or through a pointer.
  return functions.callersOf(definition).length === 0 || calls.some(({ node }) => isUsed(node));
}
