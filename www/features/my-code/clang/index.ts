// Runs a student's program in C or C++. Clang compiles it to WebAssembly, which then runs in a worker of its own.
import { analyse, loadGrammar } from "../analyser";
import { outcomeOf, type RunEnd, type Runner } from "../sandbox/protocol";
import { ScriptWorker } from "../sandbox/script-worker";
import { until } from "../sandbox/until";
import type { Built } from "./build";
import type { ClangLanguage } from "./bundle-data";
import { type Compiler, loadCompiler } from "./compiler/loading";
import { clang } from "./compiler/queue";

/** As in support/probes.c. The worker counts this many ticks of the program as one. */
const TICKS_PER_REPORT = 64;

async function load(language: ClangLanguage): Promise<Compiler> {
  const compiler = await loadCompiler();
  await loadGrammar(language, () => compiler.grammars[language]);
  return compiler;
}

/** The browser translates each part of Clang when that first runs. This has most of that done before Run is pressed. */
export async function warmUp(language: ClangLanguage): Promise<void> {
  await Promise.all([load(language), analyse("compileSample", language, clang)]);
}

export async function openClang(language: ClangLanguage, typed: string, signal: AbortSignal): Promise<Runner> {
  /** Cancel ends the waiting, and not the work, whose result the next Run may need. */
  const waitFor = <T>(work: Promise<T>): Promise<T> => until(signal, (resolve, reject) => work.then(resolve, reject));

  const { runtime } = await waitFor(load(language));
  const [read, worker] = [await waitFor(analyse("readClang", { language, typed }, clang)), new ScriptWorker(signal)];
  const builds = new Map<string, Built | RunEnd>();
  const run: Runner["run"] = async (request) => {
    const [{ plan }, entrySite] = [request, request.entry?.site];
    const purpose = JSON.stringify([plan, entrySite]);
    const built =
      builds.get(purpose) ?? (await waitFor(analyse("buildClang", { language, typed, plan, entrySite }, clang)));
    builds.set(purpose, built);
    if ("kind" in built) return outcomeOf(built);
    const maxTicks = request.maxTicks && request.maxTicks / TICKS_PER_REPORT;
    const outcome = await worker.run(
      { ...request, maxTicks },
      () => `self.student=${JSON.stringify(built)};\n${runtime}`,
    );
    return { ...outcome, ticks: outcome.ticks * TICKS_PER_REPORT };
  };
  return { ...read, run, end: () => worker.end() };
}
