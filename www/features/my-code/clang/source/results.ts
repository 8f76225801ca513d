// What a function returns.
import { childIn, descendantsOf, partsOf, type SyntaxNode } from "../../syntax/parse";
import { readDeclarator, type Variable } from "./declarations";
import { type Definition, signatureOf } from "./functions";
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
    const returns = descendantsOf(node).filter(({ type }) => type === "return_statement");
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
export function isResultUsed(definition: Definition, { functions }: Program): boolean {
  const calls = functions.calls.filter(({ targets }) => targets.includes(definition.node)).map(({ node }) => node);
  const isOwn = (call: SyntaxNode): boolean => !functions.callersOf(definition).includes(call);
  const isUsed = (call: SyntaxNode): boolean =>
    call.parent?.type !== "expression_statement" && !(call.parent?.type === "return_statement" && isOwn(call));
  // A function that the program never calls may be called by the page.
  return definition.name !== "main" && (calls.every(isOwn) || calls.some(isUsed));
}
