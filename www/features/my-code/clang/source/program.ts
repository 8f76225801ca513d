// A parsed program, and what is known about it before any probe is placed.
import { descendantsOf, type SyntaxNode } from "../../syntax/parse";
import type { ClangLanguage } from "../bundle-data";
import type { Unit } from "../compiler/commands";
import { Amendments } from "./amendments";
import { Declarations } from "./declarations";
import { Functions } from "./functions";
import { Scopes } from "./scopes";

/**
 * C assumes that a function returns an `int` if its header is not included. These functions do not, and in WebAssembly
 * a call with the wrong type fails.
 */
const FORGOTTEN_HEADERS: [header: string, functions: RegExp][] = [
  ["stdlib.h", /^(srand|qsort|atoll|atof)$/],
  ["time.h", /^(time|clock|difftime)$/],
];

export class Program implements Unit {
  readonly declarations: Declarations;
  readonly functions: Functions;
  readonly scopes: Scopes;
  readonly amendments: Amendments;
  readonly hasMain: boolean;
  /** Whether it relies on what an online judge puts before it. */
  readonly needsJudge: boolean;
  readonly headers: string[];
  /** Whether it deals with a read that fails by itself, or has a `cin` of its own. */
  readonly looksForEnd: boolean;
  /** Whether tree-sitter has found something that it cannot parse. Only Clang knows whether that is an error. */
  readonly hasOddSyntax: boolean;

  constructor(
    readonly language: ClangLanguage,
    readonly source: string,
    readonly root: SyntaxNode,
  ) {
    const nodes = descendantsOf(root);
    this.declarations = new Declarations(root);
    this.functions = new Functions(root, this.declarations);
    this.scopes = new Scopes(this.declarations, this.functions);
    this.hasMain = this.functions.callsAt(root).length > 0;
    this.needsJudge = !this.hasMain || !nodes.some(({ type }) => type === "preproc_include");
    const called = nodes.filter(
      ({ field, text }) => field === "function" && !this.functions.all.some(({ name }) => name === text),
    );
    const forgotten = FORGOTTEN_HEADERS.filter(
      ([, names]) => language === "c" && called.some(({ text }) => names.test(text)),
    );
    this.headers = [...(this.needsJudge ? ["judge.h"] : []), ...forgotten.map(([header]) => header)];
    this.looksForEnd =
      /\bfeof\b|\bcin\s*\(|\.(eof|fail|good)\s*\(|(\b(if|while)\s*\(|[!&;])\s*(std::)?cin\s*[)&|;]/.test(source);
    this.hasOddSyntax = nodes.some(({ type, isMissing }) => type === "ERROR" || isMissing);
    this.amendments = new Amendments(this);
  }

  /** The names of the variables, functions, types and constants that the program declares outside all functions. */
  get outermostNames(): Set<string> {
    const variables = this.scopes.declaredIn(this.root, Infinity);
    const functions = this.functions.all.filter(({ owner }) => !owner);
    const constants = descendantsOf(this.root).filter(
      ({ parent, field }) => parent?.type === "enumerator" && field === "name",
    );
    return new Set([
      ...[...variables, ...functions].map(({ name }) => name),
      ...constants.map(({ text }) => text),
      ...this.declarations.types,
    ]);
  }
}
