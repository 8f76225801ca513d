// A parsed program, and what is known about it before any probe is placed.
import { descendantsOf, type SyntaxNode } from "../../syntax/parse";
import type { ClangLanguage } from "../bundle-data";
import type { Unit } from "../compiler/commands";
import { Amendments } from "./amendments";
import { Declarations } from "./declarations";
import { Functions } from "./functions";
import { Scopes } from "./scopes";

export class Program implements Unit {
  readonly declarations: Declarations;
  readonly functions: Functions;
  readonly scopes: Scopes;
  readonly amendments: Amendments;
  readonly hasMain: boolean;
  readonly needsJudge: boolean;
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
    this.hasOddSyntax = nodes.some(({ type, isMissing }) => type === "ERROR" || isMissing);
    this.amendments = new Amendments(this);
  }

  /** The names of the variables, functions and classes that the program declares outside all functions. */
  get outermostNames(): Set<string> {
    const variables = this.scopes.declaredIn(this.root, Infinity);
    const functions = this.functions.all.filter(({ owner }) => !owner);
    return new Set([...[...variables, ...functions].map(({ name }) => name), ...this.declarations.types]);
  }
}
