// Loads the compiler once for the page. Loading starts before Run is pressed, and goes on while the program is edited.
import { signal } from "@preact/signals";
import { Connection } from "../../sandbox/connection";
import { loadSibling } from "../../sandbox/sibling";
import type { Bundle } from "../bundle-data";

/** The share of the progress bar that the download takes. Starting the compiler takes the rest. */
const DOWNLOAD = 0.6;

export interface Compiler extends Pick<Bundle, "runtime" | "grammars"> {
  connection: Connection;
}

/** While the compiler loads, this holds the share that has loaded, which may be unknown. */
export const compilerLoading = signal<{ fraction?: number } | undefined>(undefined);

let started: { compiler: Promise<Compiler>; abort: AbortController } | undefined;

async function start(cancel: AbortSignal): Promise<Compiler> {
  const connection = new Connection();
  const show = (fraction: number): void => {
    if (!cancel.aborted) compilerLoading.value = { fraction };
  };
  try {
    const { runtime, grammars, ...data } = await loadSibling<Bundle>(import.meta.env.CLANG_FILE, cancel, (it) =>
      show(it * DOWNLOAD),
    );
    await connection.start(data, cancel, (it) => show(DOWNLOAD + it * (1 - DOWNLOAD)));
    return { connection, runtime, grammars };
  } catch (error) {
    connection.end();
    if (!cancel.aborted) started = undefined;
    throw error;
  } finally {
    if (!cancel.aborted) compilerLoading.value = undefined;
  }
}

/** Rejects with `RunnerUnavailable` if the compiler cannot start. The next call then tries again. */
export function loadCompiler(): Promise<Compiler> {
  if (!started) {
    const abort = new AbortController();
    compilerLoading.value = {};
    started = { compiler: start(abort.signal), abort };
  }
  return started.compiler;
}

/** Ends the compiler's worker, or its loading. */
export function dropCompiler(): void {
  started?.abort.abort();
  started?.compiler.then(({ connection }) => connection.end()).catch(() => {});
  [started, compilerLoading.value] = [undefined, undefined];
}
