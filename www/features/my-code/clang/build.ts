// Compiles a program with its probes. If Clang refuses, it finds out whether the program or the probes are at fault.
import type { ProbePlan } from "../../../engine/core";
import type { RunEnd } from "../sandbox/protocol";
import { withProbes } from "../syntax/probes";
import type { Sites } from "../syntax/sites";
import { type Clang, check, compile } from "./compiler/commands";
import { type Diagnostic, diagnosticsIn, refusalOf, unsupported } from "./compiler/diagnostics";
import { grammarOf } from "./probes/grammar";
import { ClangProbes } from "./probes/probes";
import type { Table } from "./probes/table";
import { type Definition, enclosing, FUNCTIONS } from "./source/functions";
import { codeOf } from "./source/prepare";
import type { Program } from "./source/program";
import { withoutSuffixes } from "./source/renaming";

export interface Built {
  /** The WebAssembly module, in base64. */
  module: string;
  table: Table;
  /** How many lines may leave a value unset. It is 0 if none does, or if two runs may differ for another reason. */
  linesWithUnset: number;
}

const refused = ({ source, outermostNames }: Program, diagnostics: Diagnostic[]): RunEnd =>
  refusalOf(
    diagnostics.map((it) => ({ ...it, message: withoutSuffixes(it.message) })),
    source,
    outermostNames,
  );

/** Returns why Clang refuses the program itself, without any probe, or `undefined` if it does not. */
export async function faultIn(clang: Clang, program: Program): Promise<RunEnd | undefined> {
  // In C, gcc allows a function inside a function. With odd syntax, a closing brace is more likely to be missing.
  const nested = program.functions.all.find(({ node }) => enclosing(node.parent, FUNCTIONS));
  if (nested && program.language === "c" && !program.hasOddSyntax) return unsupported(nested.node.line, nested.name);
  const { output, log } = await check(clang, program, program.amendments.textOf(program.root));
  if (output !== undefined) return undefined;
  const diagnostics = diagnosticsIn(log);
  return program.amendments.learnFrom(diagnostics) ? faultIn(clang, program) : refused(program, diagnostics);
}

/** Without a `main`, any function that the program does not call may be the next entry, so each gets its driver now. */
function likelyEntries({ hasMain, functions }: Program): Definition[] {
  const isPlain = ({ node, name }: Definition): boolean =>
    node.type === "function_definition" &&
    node.parent?.type !== "template_declaration" &&
    /^\w+$/.test(name) &&
    name !== "constructor";
  return hasMain ? [] : functions.all.filter((it) => isPlain(it) && functions.callersOf(it).length === 0);
}

/** The driver can call a private method. A judge cannot, so a class that lacks `public:` gets the error that Clang would give. */
function isHidden({ owner }: Definition, { declarations, hasMain }: Program): boolean {
  const holder = declarations.classes.get(owner);
  return !hasMain && holder?.type === "class_specifier" && !/\bpublic\s*:/.test(holder.text);
}

function linesWithUnset({ source, root }: Program, probed: string): number {
  const code = codeOf(source);
  const varies = /\b(time|clock|chrono|random_device|gettimeofday|clock_gettime)\b/.test(code);
  return !varies && (probed.includes("__q_leaveUnset") || /\b(malloc|new|returnSize)\b/.test(code)) ? root.lastLine : 0;
}

export async function build(
  clang: Clang,
  program: Program,
  sites: Sites,
  plan: ProbePlan,
  entrySite: number | undefined,
): Promise<Built | RunEnd> {
  const siteOf = ({ node }: Definition): number => sites.numbers.get(node) ?? -1;
  const wanted = program.functions.all.filter((it) => siteOf(it) === entrySite);
  const hidden = wanted.find((it) => isHidden(it, program));
  if (hidden)
    return {
      kind: "unreadable",
      line: hidden.node.line,
      error: `error: '${hidden.name}' is a private member of '${hidden.owner}'`,
    };
  const attempt = async (entries: Definition[], isLight: boolean): Promise<Built | Diagnostic[]> => {
    const options = { names: plan.names, entries: new Map(entries.map((it) => [it, siteOf(it)])), isLight };
    const probes = new ClangProbes(program, options);
    const text = withProbes(program.source, program.root, grammarOf(program), probes, sites, plan.roles);
    const { output, log } = await compile(clang, program, text);
    if (output !== undefined)
      return { module: output, table: probes.table, linesWithUnset: linesWithUnset(program, text) };
    const diagnostics = diagnosticsIn(log);
    return program.amendments.learnFrom(diagnostics) ? attempt(entries, isLight) : diagnostics;
  };

  const full = await attempt([...likelyEntries(program), ...wanted], false);
  if (!Array.isArray(full)) return full;
  // Checking the program alone would not find a function that is declared and never defined.
  const fault = full.some(({ message }) => message.includes("undefined symbol"))
    ? refused(program, full)
    : await faultIn(clang, program);
  if (fault) return fault;
  for (const isLight of [false, true]) {
    const built = await attempt(wanted, isLight);
    if (!Array.isArray(built)) return built;
  }
  const line = full[0]?.line ?? null;
  return unsupported(line, program.source.split("\n")[(line ?? 1) - 1]?.trim().slice(0, 80) ?? "");
}
