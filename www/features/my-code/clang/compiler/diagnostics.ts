// Reads what Clang and its linker print when they refuse a program.
import { MAX_ERROR_CHARACTERS, type RunEnd } from "../../sandbox/protocol";

export interface Diagnostic {
  /** The student's line. An error inside the library has the line that uses the library, if Clang names one. */
  line: number | null;
  message: string;
  isInLibrary: boolean;
}

/** These headers exist on some system, so a program that includes one has not misspelt it. */
const REAL_HEADER =
  /^(win\w+|graphics|dos|process|io|direct|tchar|stdafx|pch|alloc|omp|mpi|n?curses|termios|uthash|cs50|raylib)\.h$|^(sys|ext|tr1|bits|boost|GL\w*|SDL\w*|SFML|gtest|opencv\w*)\//i;
const WINDOW_HEADER = /^(graphics|raylib|GL|SDL|SFML)/i;

export function diagnosticsIn(log: string): Diagnostic[] {
  // The lines that say where a header is included come before an error, and the notes on it come after.
  const errors = log.matchAll(
    /((?:^In file included from .*\n)*)^(.*?)(?:fatal )?error: (.*)((?:\n(?!.*error: |In file).*)*)/gm,
  );
  return Array.from(errors, ([, before = "", place = "", message = "", notes = ""]) => ({
    line: Number(/(?:^|from )program:(\d+)/m.exec(`${place}${notes}\n${before}`)?.[1]) || null,
    message,
    isInLibrary: place.startsWith("/"),
  }));
}

export const unsupported = (line: number | null, name: string): RunEnd => ({
  ...{ kind: "unsupported", line, name },
  needsWindow: WINDOW_HEADER.test(name),
});

/** Returns the first line of the source that has a word. */
function lineWith(word: string, source: string): number | null {
  return source.split("\n").findIndex((line) => line.split(/\W+/).includes(word)) + 1 || null;
}

/** Says why a program was refused. `declared` holds the names that the program declares itself. */
export function refusalOf(diagnostics: Diagnostic[], source: string, declared: Set<string>): RunEnd {
  const [{ line, message, isInLibrary } = { line: null, message: "", isInLibrary: false }] = diagnostics;
  const included = /include\s*[<"](.*)[>"]/.exec(source.split("\n")[(line ?? 0) - 1] ?? "")?.[1];
  if (included && (isInLibrary || REAL_HEADER.test(included))) return unsupported(line, included);
  const keyword = /cannot use '(\w+)' with exceptions disabled/.exec(message)?.[1];
  if (keyword) return unsupported(line, keyword);
  const lacking = /UT_hash_handle|__gnu_pbds::\w+|_Find_(first|next)/.exec(message)?.[0];
  if (lacking) return unsupported(line, lacking);

  // support/include/windows.h has only a few of the names of Windows, which all start with a capital.
  const unknown = /(?:undeclared identifier|unknown type name|undefined symbol:) '?([A-Z]\w+)/.exec(message)?.[1];
  if (unknown && !declared.has(unknown) && /include\s*[<"]windows\.h/.test(source))
    return unsupported(line ?? lineWith(unknown, source), `${unknown} (windows.h)`);

  const [missing, symbol = ""] = /undefined symbol: (?:[\w:]+::)?(\w+).*/.exec(message) ?? [];
  // The header declares the function, and this system's library lacks it.
  if (missing && !declared.has(symbol) && /^(fork|wait|exec|pipe|kill|signal|pthread_|thrd_|__cxa_|popen)/.test(symbol))
    return unsupported(lineWith(symbol, source), symbol);
  const error = `error: ${missing ?? message}`.slice(0, MAX_ERROR_CHARACTERS);
  const lines = diagnostics.flatMap((it) => it.line ?? []);
  return {
    kind: "unreadable",
    line: missing ? lineWith(symbol, source) : line,
    error,
    ...(lines.length > 1 && { lines }),
  };
}
