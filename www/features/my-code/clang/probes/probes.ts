// The source of each probe in C and C++. They call what ../support/include/probes.h declares.
import type { Place, Probes } from "../../syntax/grammar";
import { childIn, descendantsOf, isInside, partsOf, type SyntaxNode } from "../../syntax/parse";
import { hasWord, type Variable } from "../source/declarations";
import { type Definition, enclosing, FUNCTIONS } from "../source/functions";
import type { Program } from "../source/program";
import { isResultUsed, resultOf } from "../source/results";
import { isRun, withChecks } from "./checks";
import { driverFor } from "./driver";
import { countersOf } from "./grammar";
import { type Note, Notes, numbersOf, type Readable, sourceOf } from "./notes";
import type { Point, Table } from "./table";

export interface ProbeOptions {
  /** The names that the search and its helpers use. */
  names: string[];
  /** The functions that the page may call, with their sites. */
  entries: Map<Definition, number>;
  /** Leaves out every probe that depends on a type, for a program whose declarations tree-sitter has misread. */
  isLight: boolean;
}

const whileRecording = (statements: string): string => (statements ? `if(__q_isRecording){${statements}}` : "");

/** Whether a condition is an expression that is evaluated while the program runs, and only for its truth. */
function isPlainTest(node: SyntaxNode): boolean {
  const declares = node.children.some(({ type }) => type === "init_statement" || type === "declaration");
  const mayBeConstant =
    node.parent?.type === "conditional_expression" && hasWord(enclosing(node, ["declaration"]) ?? node, "const");
  // GNU's `a ?: b` has the value of its condition.
  return isRun(node) && !declares && !mayBeConstant && !!childIn(node.parent, "consequence");
}

export class ClangProbes implements Probes {
  readonly table: Table = { variables: [], points: [], exchanges: [] };
  readonly #notes: Notes;

  constructor(
    private readonly program: Program,
    private readonly options: ProbeOptions,
  ) {
    this.#notes = new Notes(program, this.table, new Set(options.names));
  }

  #probe(point: Point, outcome = "0"): string {
    return `__q_probe(${this.table.points.push(point) - 1},${outcome})`;
  }

  #notesOf(variables: Variable[]): Note[] {
    return this.options.isLight ? [] : variables.flatMap((it) => this.#notes.of(it));
  }

  #kept(variables: Variable[], scope: SyntaxNode): string {
    return this.options.isLight ? "" : variables.map((it) => this.#notes.keep(it, scope)).join("");
  }

  /** Returns the numbers of the search's own variables that are visible at the position `until`, inside `scope`. */
  #locals(scope: SyntaxNode | undefined, until: number, search: SyntaxNode | undefined): number[] {
    const visible = this.program.scopes.visibleAt(scope, until);
    return numbersOf(this.#notesOf(visible.filter(({ node }) => search && isInside(node, search))));
  }

  /** Returns the variables around a search that it or its helpers use, and that it can name. */
  #around(search: SyntaxNode, body: SyntaxNode): Variable[] {
    const { scopes } = this.program;
    const method = enclosing(search, ["function_definition"]) ?? search;
    const isStatic = hasWord(method, "static");
    // To name a variable in a lambda is to capture it, so only those are named that the lambda names anyway.
    const isCaptured = (it: SyntaxNode): boolean =>
      it.type === "identifier" && it.field !== "declarator" && !isInside(scopes.variableOf(it)?.node ?? it, search);
    const mentioned = new Set(
      search === method
        ? this.options.names
        : descendantsOf(body)
            .filter(isCaptured)
            .map(({ text }) => text),
    );
    return scopes.visibleAt(search, body.start).filter(({ name, node, declaration }) => {
      const needsObject = declaration.type === "field_declaration" && !hasWord(declaration, "static");
      return mentioned.has(name) && !isInside(node, search) && !(isStatic && needsObject);
    });
  }

  #enter(definition: Definition, body: SyntaxNode, site: number): string {
    const { node, declared, supplies } = definition;
    const ofParameters = declared.map((it) => this.#notesOf(this.program.declarations.variablesOf(it)));
    const typed = ofParameters.filter((_, at) => supplies[at]?.kind === "argument");
    const isWhole = ({ variable }: Note): boolean => !this.table.variables[variable]?.name.includes(".");
    const values = typed.map((notes) => notes.find(isWhole)?.variable ?? null);
    const [own, around] = [ofParameters.flat(), this.#notesOf(this.#around(node, body))];
    const point: Point = { kind: "enter", site, values, locals: numbersOf(own), around: numbersOf(around) };
    return whileRecording(`${sourceOf([...own, ...around])}${this.#probe(point)};`);
  }

  functionBody(text: string, { node }: Place, site: number | undefined): string {
    const { program } = this;
    const [definition, body] = [program.functions.at(node), childIn(node, "body")];
    if (body?.type !== "compound_statement" || !isRun(node)) return text;
    const parameters = program.scopes.declaredIn(node, body.start).filter((it) => isInside(it.node, node));
    const enter = definition && site !== undefined ? this.#enter(definition, body, site) : "";
    const result = definition && resultOf(definition, program);
    const mustReturn = result && result.type !== "auto" && isResultUsed(definition, program);
    const end = mustReturn ? `__q_fault(__q_NO_RETURN,${node.lastLine},0,-1);` : "";
    // The body keeps the braces that it shares with its parameters, so declaring one of them again is still an error.
    return `{__q_FRAME(${node.line},${site ?? -1})${this.#kept(parameters, body)}${enter}${text.slice(1, -1)}${end}}`;
  }

  loopBody(text: string, { node, search, looks }: Place, site: number | undefined): string {
    const { scopes } = this.program;
    const start = childIn(node, "body")?.start ?? node.start;
    if (!isRun(node)) return text;
    const names = site === undefined ? [] : countersOf(node, this.program);
    const tried = this.#notesOf(scopes.visibleAt(node, start).filter(({ name }) => names.includes(name)));
    const own = looks ? this.#notesOf(scopes.declaredIn(node, start)) : [];
    const locals = search ? this.#locals(node, start, search) : null;
    const turn = site === undefined ? "" : `${this.#probe({ kind: "turn", site, values: numbersOf(tried), locals })};`;
    // The body keeps its own braces, so declaring the loop's variable again is still an error.
    const statements = childIn(node, "body")?.type === "compound_statement" ? text.slice(1, -1) : text;
    return `{__q_tick(${node.line});${whileRecording(sourceOf([...new Set([...own, ...tried])]) + turn)}${statements}}`;
  }

  statement(text: string, { node, search }: Place): string {
    if (!isRun(node.parent)) return text;
    const notes = node.type === "declaration" ? this.#notesOf(this.program.declarations.variablesOf(node)) : [];
    const look = this.#probe({ kind: "look", line: node.line, locals: this.#locals(node.parent, node.end, search) });
    return text + whileRecording(`${sourceOf(notes)}${look};`);
  }

  test(text: string, { node, search }: Place, site: number): string {
    if (!isPlainTest(node)) return text;
    const mayAct = search && descendantsOf(node).some(({ type }) => type === "call_expression");
    const locals = search ? this.#locals(node.parent, node.start, search) : null;
    return `(${this.#probe({ kind: "test", site, line: mayAct ? node.line : null, locals }, `(${text})?1:0`)})`;
  }

  call(text: string, { node, search }: Place): string {
    if (node.type !== "call_expression" || !isRun(node)) return text;
    const locals = this.#locals(node.parent, node.start, search);
    return `(${this.#probe({ kind: "call", line: node.line, locals })},${text})`;
  }

  #return(text: string, node: SyntaxNode, definition: Definition): string {
    const { program } = this;
    const [value, [returned]] = [text.slice("return".length, -1), partsOf(node)];
    const result = resultOf(definition, program);
    const recorded = (readable?: Readable): string => {
      const note = readable && this.#notes.noteOf(readable);
      const locals = this.#locals(node.parent, node.start, definition.node);
      return whileRecording(
        `${note?.source ?? ""}${this.#probe({ kind: "return", line: node.line, value: note?.variable ?? null, locals })};`,
      );
    };
    if (!result && returned?.type === "call_expression") return `{${value};${recorded()}return;}`;
    if (!result || !returned) return `{${recorded()}${text}}`;
    // To store a variable of a class first would copy it, where the program itself makes no copy.
    const variable =
      program.language === "cpp" && returned.type === "identifier" && program.scopes.variableOf(returned);
    if (variable && isInside(variable.node, definition.node))
      return `{${recorded({ ...variable, expression: program.amendments.inline(returned) })}${text}}`;
    // Brackets keep a comma from ending the initialiser, but are not allowed around a list in braces.
    const initialiser = returned.type === "initializer_list" ? value : `(${value})`;
    return `{${result.type} __q_result=${initialiser};${recorded({ ...result, name: "", expression: "__q_result" })}return __q_result;}`;
  }

  /** Returns the drivers that belong after a function, or at the end of a class. */
  #driversAt(node: SyntaxNode): string {
    const { program, table } = this;
    const homeOf = ({ owner, node }: Definition): SyntaxNode | undefined =>
      owner ? childIn(program.declarations.classes.get(owner), "body") : node;
    const entries = [...this.options.entries].filter(([entry]) => homeOf(entry) === node);
    return entries.map(([entry, site]) => driverFor(entry, site, program, this.#notes, table)).join("");
  }

  other(given: string, { node, search }: Place): string {
    const { program, options } = this;
    const text = program.amendments.apply(given, node);
    if (node.type === "function_definition") return text + this.#driversAt(node);
    if (node.type === "field_declaration_list") return text.slice(0, -1) + this.#driversAt(node) + text.slice(-1);
    if (!node.parent) {
      const kept = this.#kept(program.scopes.declaredIn(node, Infinity), node);
      return `${text}\n__attribute__((constructor(102)))static void __q_keepGlobals(void){${kept}}\n`;
    }
    const isOwnReturn = node.type === "return_statement" && search && enclosing(node, FUNCTIONS) === search;
    const definition = isOwnReturn && !options.isLight && isRun(node) ? program.functions.at(search) : undefined;
    const isLocal = node.type === "declaration" && node.parent.type === "compound_statement" && isRun(node.parent);
    const locals = isLocal && !options.isLight ? program.declarations.variablesOf(node) : [];
    const kept = this.#kept(locals, node.parent) + locals.map((it) => this.#notes.leaveUnset(it)).join("");
    return withChecks(definition ? this.#return(text, node, definition) : text + kept, node, program, options.isLight);
  }
}
