// What the analyser does with a program in C or C++.
import type { ProbePlan } from "../../../engine/core";
import { Recent } from "../analyser/recent";
import type { RunEnd, Runner } from "../sandbox/protocol";
import { parse } from "../syntax/parse";
import { type Sites, sitesOf } from "../syntax/sites";
import { type Built, build, faultIn } from "./build";
import type { ClangLanguage } from "./bundle-data";
import { type Clang, compile } from "./compiler/commands";
import { grammarOf } from "./probes/grammar";
import { lineWithLong, prepare } from "./source/prepare";
import { Program } from "./source/program";

interface Typed {
  language: ClangLanguage;
  typed: string;
}

const programs = new Recent<{ program: Program; sites: Sites }>(1);

async function programOf({ language, typed }: Typed, clang: Clang): Promise<{ program: Program; sites: Sites }> {
  const source = await prepare(clang, typed, language);
  return programs.get(`${language} ${source}`, () => {
    const program = new Program(language, source, parse(language, source));
    return { program, sites: sitesOf(program.root, grammarOf(program)) };
  });
}

export async function readClang(typed: Typed, clang: Clang): Promise<Pick<Runner, "sites" | "narrowLongLine">> {
  const { program, sites } = await programOf(typed, clang);
  // Probes could hide a syntax error, and a function that tree-sitter has missed could lead to a wrong question.
  const fault = program.hasOddSyntax ? await faultIn(clang, program) : undefined;
  return { sites: fault ?? JSON.stringify(sites.list), narrowLongLine: lineWithLong(program.source) };
}

export async function buildClang(
  { plan, entrySite, ...typed }: Typed & { plan: ProbePlan; entrySite: number | undefined },
  clang: Clang,
): Promise<Built | RunEnd> {
  const { program, sites } = await programOf(typed, clang);
  return build(clang, program, sites, plan, entrySite);
}

export async function compileSample(language: ClangLanguage, clang: Clang): Promise<void> {
  const sample = language === "c" ? "int a[1];" : "std::vector<std::string> a(1);";
  await compile(clang, { language, hasMain: true, headers: [] }, `${sample} int main() { a[0]; }`);
}
