// The commands that the page gives Clang.
import { fromBase64 } from "@exodus/bytes/base64.js";
import type { ClangLanguage } from "../bundle-data";
import FLAGS from "../flags.json";
import type { Command, CommandResult } from "./serve";

/** As on Linux. The stack lies first in memory, so a program that overflows it traps and overwrites nothing. */
export const STACK_BYTES = 2 ** 23;
const MEMORY_BYTES = 2 ** 30;

const LINKER_FLAGS = [
  ...["--strip-all", "--stack-first", "-z", `stack-size=${STACK_BYTES}`, `--max-memory=${MEMORY_BYTES}`],
  ...["--export-table", "--export=__stack_pointer"],
  ...["malloc", "calloc", "realloc", "free"].map((name) => `--wrap=${name}`),
];

export type Clang = (command: Command) => Promise<CommandResult>;

function commandOf(language: ClangLanguage, flags: string[], program: string, linking?: string[]): Command {
  const [driver, kind] = language === "c" ? (["clang", "c"] as const) : (["clang++", "c++"] as const);
  const lines = [[...FLAGS.both, ...FLAGS[language], ...flags, "-x", kind, "program"], ...(linking ? [linking] : [])];
  return { driver, lines, program };
}

/** What Clang must know about a program besides its text. */
export interface Unit {
  language: ClangLanguage;
  hasMain: boolean;
  /** The headers to include before it. */
  headers: string[];
}

const headersOf = ({ language, headers }: Unit): string[] => [
  ...(language === "c" ? ["-include", "probes.h"] : ["-include-pch", "/support/precompiled.pch"]),
  ...["-Xclang", "-fno-validate-pch"],
  ...headers.flatMap((name) => ["-include", name]),
];

/** Returns the text with its macros expanded, or `undefined` if that fails. */
export async function preprocess(clang: Clang, language: ClangLanguage, text: string): Promise<string | undefined> {
  const { output } = await clang(commandOf(language, ["-E"], text));
  return output === undefined ? undefined : new TextDecoder().decode(fromBase64(output));
}

export const check = (clang: Clang, unit: Unit, text: string): Promise<CommandResult> =>
  clang(commandOf(unit.language, [...headersOf(unit), "-fsyntax-only", "-ferror-limit=0"], text));

export function compile(clang: Clang, unit: Unit, text: string): Promise<CommandResult> {
  const linker = [...LINKER_FLAGS, ...(unit.hasMain ? ["--export=__q_start"] : [])];
  const libraries = ["/support/runtime.o", "-lwasi-emulated-process-clocks", "-lc-printscan-long-double"];
  const linking = ["-mexec-model=reactor", "input", ...libraries, `-Wl,${linker}`];
  return clang(commandOf(unit.language, [...headersOf(unit), "-c"], text, linking));
}
