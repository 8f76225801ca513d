// The examples. Each is data: a program in each language, its inputs, and which differences between answers do not
// matter. Its JavaScript program is also the reference against which a student's method of the same name is judged.
import type { Freedom } from "../../../engine/core";
import { addCatalogue } from "../../../locales";
import { EXAMPLE_IDS, type ExampleId } from "../entry/example-ids";
import { EXTENSIONS, type RunnableLanguage } from "../entry/languages";
import INPUTS from "./inputs.json";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
const PROGRAMS = import.meta.glob<string>("./programs/*", { query: "?raw", import: "default", eager: true });

/** Whether an argument keeps to the problem's statement. Right programs may disagree about one that does not. */
type Rule = (argument: unknown) => boolean;

const whole =
  (least = -Infinity): Rule =>
  (it) =>
    Number.isInteger(it) && Number(it) >= least;
const text =
  (pattern: RegExp): Rule =>
  (it) =>
    typeof it === "string" && pattern.test(it);
const listOf =
  (rule: Rule): Rule =>
  (it) =>
    Array.isArray(it) && it.length > 0 && it.every(rule);
const distinct =
  (rule: Rule): Rule =>
  (it) =>
    listOf(rule)(it) && new Set(it as unknown[]).size === (it as unknown[]).length;
const gridOf =
  (rule: Rule): Rule =>
  (it) =>
    listOf(listOf(rule))(it) && new Set((it as unknown[][]).map((row) => row.length)).size === 1;

interface ExampleData {
  /** The problem's number at LeetCode. */
  number?: number;
  freedom: Freedom;
  rules: Rule[];
}

const DATA: Record<ExampleId, ExampleData> = {
  "phone-letters": { number: 17, freedom: "any-order", rules: [text(/^[2-9]*$/)] },
  parentheses: { number: 22, freedom: "any-order", rules: [whole(1)] },
  sudoku: { number: 37, freedom: "any-sudoku", rules: [gridOf(text(/^[1-9.]$/))] },
  "combination-sum": { number: 39, freedom: "any-order-inside", rules: [distinct(whole(1)), whole(1)] },
  "combination-sum-2": { number: 40, freedom: "any-order-inside", rules: [listOf(whole(1)), whole(1)] },
  permutations: { number: 46, freedom: "any-order", rules: [distinct(whole())] },
  "permutations-2": { number: 47, freedom: "any-order", rules: [listOf(whole())] },
  "n-queens": { number: 51, freedom: "any-order", rules: [whole(1)] },
  "n-queens-2": { number: 52, freedom: "exact", rules: [whole(1)] },
  combinations: { number: 77, freedom: "any-order-inside", rules: [whole(1), whole(1)] },
  subsets: { number: 78, freedom: "any-order-inside", rules: [distinct(whole())] },
  "word-search": { number: 79, freedom: "exact", rules: [gridOf(text(/^[a-z]$/i)), text(/^[a-z]+$/i)] },
  "subsets-2": { number: 90, freedom: "any-order-inside", rules: [listOf(whole())] },
  palindromes: { number: 131, freedom: "any-order", rules: [text(/^[a-z]+$/)] },
  maze: { freedom: "any-order", rules: [gridOf((it) => it === 0 || it === 1)] },
  knight: { freedom: "any-order", rules: [whole(1), whole(1)] },
  knapsack: { freedom: "exact", rules: [listOf(whole(0)), listOf(whole(0)), whole(0)] },
};

export const EXAMPLE_LANGUAGES = ["python", "javascript", "java", "cpp"] satisfies RunnableLanguage[];

/** Every example has a program in each of `EXAMPLE_LANGUAGES`. Only some have one in C, and the others give "". */
export const programOf = (id: ExampleId, language: RunnableLanguage): string =>
  PROGRAMS[`./programs/${id}.${EXTENSIONS[language]}`] ?? "";

/** What an empty method returns in Java or C++, by its type. It must return something in order to run. */
const RESULTS: Record<string, string> = {
  List: "new ArrayList<>()",
  vector: "{}",
  int: "0",
  boolean: "false",
  bool: "false",
};

/** Returns an example's method with nothing in it. Its class has no fields either. */
export function emptyMethodOf(id: ExampleId, language: RunnableLanguage): string {
  const source = programOf(id, language);
  const [first, second] = source.split("\n");
  if (language === "python") return `${first}\n${second}\n        pass\n`;
  if (language === "javascript") return `${first}\n  \n}\n`;
  // In C the method comes last, after the functions that it calls.
  if (language === "c") return `${/^int\*\* \w+\([^{]*{/m.exec(source)?.[0]}\n  *returnSize = 0;\n  return NULL;\n}\n`;
  const method = language === "java" ? /^( +)public (\w+).*/m : /^public:\n( +)(\w+)[^{]*{/m;
  const [head, indent = "", type = ""] = method.exec(source) ?? [];
  const result = RESULTS[type] ? `return ${RESULTS[type]};` : "";
  return `${first}\n${head}\n${indent}${indent}${result}\n${indent}}\n${source.split("\n").at(-2)}\n`;
}

export interface Example extends ExampleData {
  id: ExampleId;
  method: string;
  parameters: string[];
  /** The inputs as LeetCode writes them. The first is the one that is drawn unless the student types another. */
  inputs: string[];
  isQueens: boolean;
}

export const EXAMPLES: Example[] = EXAMPLE_IDS.map((id) => {
  const [, method = "", parameters = ""] = /^function (\w+)\((.*)\)/.exec(programOf(id, "javascript")) ?? [];
  return {
    ...DATA[id],
    id,
    method,
    parameters: parameters.split(", "),
    inputs: INPUTS[id],
    isQueens: id.startsWith("n-queens"),
  };
});

export const exampleOf = (id: string | undefined): Example | undefined => EXAMPLES.find((it) => it.id === id);
