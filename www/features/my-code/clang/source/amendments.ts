// Changes a program in the places where gcc would accept it and Clang would not. The changes keep its meaning, and
// every line stays on its line.
import { childIn, descendantsOf, partsOf, type SyntaxNode } from "../../syntax/parse";
import type { Diagnostic } from "../compiler/diagnostics";
import { declaratorsOf, readDeclarator } from "./declarations";
import type { Program } from "./program";

const SUFFIX = "__own";
/** The C library calls its own functions of these names, and would call the program's instead. */
const TAKEN_IN_C = ["read", "write", "close"];
/** Every header is included here, so a name of the program may also be one of a header that it never includes. */
const CLASH =
  /^(?:reference to|redefinition of|declaration of) '(\w+)' (?:is ambiguous|as different kind|conflicts with)|^must use '\w+' tag to refer to type '(\w+)'/;

/** LeetCode defines these for a solution that uses them. */
const JUDGE_TYPES = {
  ListNode: "struct ListNode{int val;struct ListNode*next;ONLY_CPP(ListNode(int v=0,ListNode*n=0):val(v),next(n){})};",
  TreeNode:
    "struct TreeNode{int val;struct TreeNode*left,*right;ONLY_CPP(TreeNode(int v=0,TreeNode*l=0,TreeNode*r=0):val(v),left(l),right(r){})};",
};

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, " ");
const lineEndsOf = (text: string): string => text.replace(/[^\n]/g, "");

export class Amendments {
  readonly #renamed = new Set<string>();
  /** The lines on which an array whose length is a variable has an initialiser, which Clang refuses. */
  readonly #initialisedLines = new Set<number>();
  /** What is put before a node. */
  readonly #prefixes = new Map<SyntaxNode, () => string>();

  constructor(private readonly program: Program) {
    const { root, functions, language, declarations, needsJudge, source } = program;
    const missing = Object.entries(JUDGE_TYPES).filter(
      ([name]) => source.includes(name) && !declarations.classes.has(name),
    );
    const [first] = partsOf(root).filter((it) => !it.type.startsWith("preproc"));
    const types = missing.map(([, text]) => text.replace(/ONLY_CPP\((.*)\)/, language === "c" ? "" : "$1"));
    if (first && needsJudge) this.#prefixes.set(first, () => types.join(""));
    if (language !== "c") return;
    for (const name of TAKEN_IN_C) if (functions.all.some((it) => it.name === name)) this.#renamed.add(name);
    for (const definition of functions.all) this.#declareBeforeUse(definition.node, functions.callersOf(definition));
  }

  /** In C, gcc lets a program call a function that is declared only further down. */
  #declareBeforeUse(definition: SyntaxNode, calls: SyntaxNode[]): void {
    const { root, functions } = this.program;
    const [call] = calls.filter((it) => it !== root);
    const holder = call && root.children.find(({ end }) => end >= call.end);
    if (!holder || holder.start >= definition.start) return;
    const isDeclared = descendantsOf(root).some(
      (it) =>
        it.type === "function_declarator" &&
        it.end < call.start &&
        childIn(it, "declarator")?.text === functions.at(definition)?.name,
    );
    const [before, head] = [this.#prefixes.get(holder), definition.children.filter(({ field }) => field !== "body")];
    if (!isDeclared)
      this.#prefixes.set(holder, () => `${before?.() ?? ""}${head.map((it) => this.inline(it)).join(" ")};`);
  }

  /** Takes Clang's errors, and returns whether they lead to an amendment that is new. */
  learnFrom(diagnostics: Diagnostic[]): boolean {
    const { language, outermostNames, source, needsJudge } = this.program;
    const count = (): number => this.#renamed.size + this.#initialisedLines.size;
    const before = count();
    // A program that includes every header itself has the same clash under gcc.
    const mayRename = !source.includes("bits/stdc++.h") && (language === "cpp" || needsJudge);
    for (const { line, message } of diagnostics) {
      const name = CLASH.exec(message)?.slice(1).find(Boolean);
      if (name && mayRename && outermostNames.has(name)) this.#renamed.add(name);
      if (line && language === "cpp" && message.startsWith("variable-sized object may not"))
        this.#initialisedLines.add(line);
    }
    return count() > before;
  }

  spelled(name: string): string {
    return this.#renamed.has(name) ? name + SUFFIX : name;
  }

  /** Takes the changed names out of a message. */
  static unspelled(message: string): string {
    return message.replaceAll(SUFFIX, "");
  }

  /** Amends one node, given its source with its children amended. */
  apply(text: string, node: SyntaxNode): string {
    if (/^(type_|field_)?identifier$/.test(node.type) && this.#renamed.has(text))
      return this.#isOwn(node) ? text + SUFFIX : text;
    if (node.type === "init_declarator" && this.#isInitialised(node))
      return this.inline(childIn(node, "declarator") ?? node) + lineEndsOf(text);
    const initialised = node.type === "declaration" ? declaratorsOf(node).filter((it) => this.#isInitialised(it)) : [];
    return (this.#prefixes.get(node)?.() ?? "") + text + initialised.map((it) => this.#assignmentsFor(it)).join("");
  }

  /** Whether a name means something that the program declares, and not a part of the library. */
  #isOwn({ parent, field, text }: SyntaxNode): boolean {
    if (parent?.type === "template_type" || childIn(parent, "scope")?.text === "std") return false;
    if (field === "function")
      return this.program.functions.all.some(({ name }) => name === text) || this.program.declarations.types.has(text);
    return (
      parent?.type !== "field_expression" || field !== "field" || this.program.scopes.variableOf(parent) !== undefined
    );
  }

  #isInitialised(declarator: SyntaxNode): boolean {
    const { name, steps } = readDeclarator(declarator);
    const hasVariableLength = steps.some(({ node }) => /[a-z]/i.test(childIn(node, "size")?.text ?? ""));
    const isList = /^(initializer_list|string_literal)$/.test(childIn(declarator, "value")?.type ?? "");
    return this.#initialisedLines.has(name?.line ?? 0) && hasVariableLength && isList;
  }

  /** The array starts filled with zeros, so only the values that its initialiser names are assigned. */
  #assignmentsFor(declarator: SyntaxNode): string {
    const { name, steps } = readDeclarator(declarator);
    const assign = (value: SyntaxNode, target: string, depth: number): string => {
      if (value.type === "string_literal") return `strcpy(${target},${value.text});`;
      const items = partsOf(value);
      const flat = `(&${target}${"[0]".repeat(depth)})`;
      const write = (item: SyntaxNode, at: number): string =>
        item.type === "initializer_list" && depth > 1
          ? assign(item, `${target}[${at}]`, depth - 1)
          : `${flat}[${at}]=${this.inline(item)};`;
      return items.map(write).join("");
    };
    const depth = steps.filter(({ kind }) => kind === "array").length;
    return assign(childIn(declarator, "value") ?? declarator, this.spelled(name?.text ?? ""), depth);
  }

  /** Returns the amended source of a node, without its comments. */
  textOf(node: SyntaxNode): string {
    if (node.type === "comment") return ` ${lineEndsOf(node.text)}`;
    let [text, at] = ["", node.start];
    for (const child of node.children) {
      text += this.program.source.slice(at, child.start) + this.textOf(child);
      at = child.end;
    }
    return this.apply(text + this.program.source.slice(at, node.end), node);
  }

  /** The same on one line, for a copy that a probe holds. */
  inline(node: SyntaxNode): string {
    return oneLine(this.textOf(node));
  }
}
