// Changes a program in the places where gcc would accept it and Clang would not. The changes keep its meaning, and
// every line stays on its line.
import { childIn, descendantsOf, partsOf, type SyntaxNode } from "../../syntax/parse";
import type { Diagnostic } from "../compiler/diagnostics";
import { declaratorsOf, readDeclarator } from "./declarations";
import { enclosing, FUNCTIONS } from "./functions";
import type { Program } from "./program";
import { Renaming } from "./renaming";

/** LeetCode defines these for a solution that uses them. */
const JUDGE_TYPES = {
  ListNode: "struct ListNode{int val;struct ListNode*next;ONLY_CPP(ListNode(int v=0,ListNode*n=0):val(v),next(n){})};",
  TreeNode:
    "struct TreeNode{int val;struct TreeNode*left,*right;ONLY_CPP(TreeNode(int v=0,TreeNode*l=0,TreeNode*r=0):val(v),left(l),right(r){})};",
};

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, " ");
const lineEndsOf = (text: string): string => text.replace(/[^\n]/g, "");

export class Amendments {
  readonly renaming: Renaming;
  /** Whether each `operator<` is made `const`. GCC's `sort` does not need that, and Clang's does. */
  #comparesConstants = false;
  /** The lines on which an array whose length is a variable has an initialiser, which Clang refuses. */
  readonly #initialisedLines = new Set<number>();
  /** What is put before a node. */
  readonly #prefixes = new Map<SyntaxNode, () => string>();

  constructor(private readonly program: Program) {
    const { root, functions, language, declarations, needsJudge, source } = program;
    this.renaming = new Renaming(program);
    const missing = Object.entries(JUDGE_TYPES).filter(
      ([name]) => source.includes(name) && !declarations.classes.has(name),
    );
    const [first] = partsOf(root).filter((it) => !it.type.startsWith("preproc"));
    const types = missing.map(([, text]) => text.replace(/ONLY_CPP\((.*)\)/, language === "c" ? "" : "$1"));
    if (first && needsJudge) this.#prefixes.set(first, () => types.join(""));
    if (language !== "c") return;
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
    const count = (): number =>
      this.renaming.names.size + this.#initialisedLines.size + Number(this.#comparesConstants);
    const [before, { language, source }] = [count(), this.program];
    for (const { line, message } of diagnostics) {
      this.renaming.learnFrom(message);
      if (line && language === "cpp" && message.startsWith("variable-sized object may not"))
        this.#initialisedLines.add(line);
      if (message.startsWith("invalid operands to binary expression ('const") && /operator\s*<\s*\(/.test(source))
        this.#comparesConstants = true;
    }
    return count() > before;
  }

  /** Amends one node, given its source with its children amended. */
  apply(text: string, node: SyntaxNode): string {
    const { type } = node;
    if (/^(type_|namespace_)?identifier$/.test(type)) return this.renaming.apply(node);
    if (type === "function_declarator" && this.#comparesConstants && /operator\s*<\s*\(/.test(text)) {
      const isMethod = partsOf(childIn(node, "parameters")).length === 1;
      return text.replace(/(?<=[(,]\s*)(?=\w+\s*&)/g, "const ").replace(/\)$/, isMethod ? ") const" : ")");
    }
    // A `void main` has been given the type `int`.
    const isInMain = (): boolean => this.program.functions.at(enclosing(node, FUNCTIONS) ?? node)?.name === "main";
    if (type === "return_statement" && partsOf(node).length === 0 && isInMain())
      return text.replace("return", "return 0");
    if (type === "init_declarator" && this.#isInitialised(node))
      return this.inline(childIn(node, "declarator") ?? node) + lineEndsOf(text);
    const initialised = type === "declaration" ? declaratorsOf(node).filter((it) => this.#isInitialised(it)) : [];
    return (this.#prefixes.get(node)?.() ?? "") + text + initialised.map((it) => this.#assignmentsFor(it)).join("");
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
    return assign(childIn(declarator, "value") ?? declarator, this.renaming.spelled(name?.text ?? ""), depth);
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
