// Every C++ header is included here, so a name of the program may also be a name in a header that it never includes.
// Such a name gets a suffix wherever it means the program's own thing.
import { childIn, type SyntaxNode } from "../../syntax/parse";
import type { Variable } from "./declarations";
import { enclosing } from "./functions";
import type { Program } from "./program";

const SUFFIX = "__own";
const CLASH =
  /^(?:reference to|redefinition of|declaration of) '(\w+)' (?:is ambiguous|as different kind|conflicts with)|^must use '\w+' tag to refer to type '(\w+)'/;

/**
 * Clang reports no clash for these names, or none that names them. The library's function would silently win a call, or
 * its macro would replace the name. Each pattern comes with the header that makes the name the library's under gcc too.
 */
const SILENT_CLASHES: [names: RegExp, header: RegExp][] = [
  [
    /^(pow|log\d*|exp2?|sqrt|cbrt|floor|ceil|round|trunc|hypot|fm(ax|in|od)|remainder|INFINITY|NAN|M_[A-Z]+)$/,
    /<c?math/,
  ],
  [/^(gcd|lcm|midpoint)$/, /<numeric/],
  [/^(U?(INT|LONG|LLONG)|CHAR|SHRT)_M(AX|IN)$/, /<climits|<limits\.h/],
];
/** The C library calls its own functions of these names, and would call the program's instead. */
const LINKED_NAMES = ["read", "write", "close"];

/** Takes the suffixes out of a message. */
export const withoutSuffixes = (message: string): string => message.replaceAll(SUFFIX, "");

export class Renaming {
  readonly names = new Set<string>();
  readonly #own: Set<string>;
  /** A program that includes every header itself has the same clashes under gcc. */
  readonly #mayRename: boolean;

  constructor(private readonly program: Program) {
    const { source, language, needsJudge } = program;
    [this.#own, this.#mayRename] = [program.outermostNames, !source.includes("bits/stdc++.h")];
    const isSilent = (name: string): boolean =>
      SILENT_CLASHES.some(([names, header]) => names.test(name) && !header.test(source));
    for (const name of this.#own) {
      if (LINKED_NAMES.includes(name) || (language === "cpp" && this.#mayRename && !needsJudge && isSilent(name)))
        this.names.add(name);
    }
  }

  learnFrom(message: string): void {
    const name = CLASH.exec(message)?.slice(1).find(Boolean);
    if (name && this.#mayRename && this.#own.has(name)) this.names.add(name);
  }

  spelled(name: string): string {
    return this.names.has(name) ? name + SUFFIX : name;
  }

  /** A member of a class keeps its name. */
  spelledVariable({ name, declaration }: Variable): string {
    return declaration.type === "field_declaration" ? name : this.spelled(name);
  }

  /** Returns the source of a name. */
  apply(node: SyntaxNode): string {
    return this.names.has(node.text) && this.#isOwn(node) ? node.text + SUFFIX : node.text;
  }

  #isOwn(node: SyntaxNode): boolean {
    const [{ functions, declarations, scopes }, { parent, field, text }] = [this.program, node];
    const scope = field === "name" ? childIn(parent, "scope")?.text : undefined;
    if (declarations.types.has(text)) return scope !== "std";
    if (scope || parent?.type === "template_type") return false;
    if (field !== "function") return scopes.variableOf(node)?.declaration.type !== "field_declaration";
    const around = enclosing(node, ["function_definition"]);
    const named = functions.all.filter(({ name }) => name === text);
    return named.length > 0 && !named.some(({ owner }) => owner && around && owner === functions.at(around)?.owner);
  }
}
