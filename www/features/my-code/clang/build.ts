// Compiles a program with its probes. If Clang refuses, it finds out whether the program or the probes are at fault.
import type { ProbePlan } from "../../../engine/core";
import type { RunEnd } from "../sandbox/protocol";
import { withProbes } from "../syntax/probes";
import type { Sites } from "../syntax/sites";
import { check, compile } from "./compiler/commands";
import { type Diagnostic, diagnosticsIn, refusalOf, unsupported } from "./compiler/diagnostics";
import { grammarOf } from "./probes/grammar";
import { ClangProbes } from "./probes/probes";
import type { Table } from "./probes/table";
import { type Definition, enclosing, FUNCTIONS } from "./source/functions";
import type { Program } from "./source/program";
import { withoutSuffixes } from "./source/renaming";

export interface Built {
  /** The WebAssembly module, in base64. */
  module: string;
  table: Table;
}

const refused = ({ source, outermostNames }: Program, diagnostics: Diagnostic[]): RunEnd =>
  refusalOf(
    diagnostics.map((it) => ({ ...it, message: withoutSuffixes(it.message) })),
    source,
    outermostNames,
  );

/** Returns why Clang refuses the program itself, without any probe, or `undefined` if it does not. */
export async function faultIn(program: Program): Promise<RunEnd | undefined> {
  // In C, gcc allows a function inside a function. With odd syntax, a closing brace is more likely to be missing.
  const nested = program.functions.all.find(({ node }) => enclosing(node.parent, FUNCTIONS));
  if (nested && program.language === "c" && !program.hasOddSyntax) return unsupported(nested.node.line, nested.name);
  const { output, log } = await check(program, program.amendments.textOf(program.root));
  if (output !== undefined) return undefined;
  const diagnostics = diagnosticsIn(log);
  return program.amendments.learnFrom(diagnostics) ? faultIn(program) : refused(program, diagnostics);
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

export async function build(
  program: Program,
  sites: Sites,
  plan: ProbePlan,
  entrySite: number | undefined,
): Promise<Built | RunEnd> {
  const siteOf = ({ node }: Definition): number => sites.numbers.get(node) ?? -1;
  const wanted = program.functions.all.filter((it) => siteOf(it) === entrySite);
  const attempt = async (entries: Definition[], isLight: boolean): Promise<Built | Diagnostic[]> => {
    const options = { names: plan.names, entries: new Map(entries.map((it) => [it, siteOf(it)])), isLight };
    const probes = new ClangProbes(program, options);
    const { output, log } = await compile(
      program,
      withProbes(program.source, program.root, grammarOf(program), probes, sites, plan.roles),
    );
    if (output !== undefined) return { module: output, table: probes.table };
    const diagnostics = diagnosticsIn(log);
    return program.amendments.learnFrom(diagnostics) ? attempt(entries, isLight) : diagnostics;
  };

  const full = await attempt([...likelyEntries(program), ...wanted], false);
  if (!Array.isArray(full)) return full;
  // Checking the program alone would not find a function that is declared and never defined.
  const fault = full.some(({ message }) => message.includes("undefined symbol"))
    ? refused(program, full)
    : await faultIn(program);
  if (fault) return fault;
  for (const isLight of [false, true]) {
    const built = await attempt(wanted, isLight);
    if (!Array.isArray(built)) return built;
  }
  const line = full[0]?.line ?? null;
  return unsupported(line, program.source.split("\n")[(line ?? 1) - 1]?.trim().slice(0, 80) ?? "");
}
