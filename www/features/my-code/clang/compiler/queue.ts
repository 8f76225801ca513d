// Hands commands to the compiler's worker. Their results are kept, so the same program is compiled only once.
import { Recent } from "../../analyser/recent";
import { RunnerUnavailable } from "../../sandbox/unavailable";
import type { Clang } from "./commands";
import { dropCompiler, loadCompiler } from "./loading";
import type { CommandResult } from "./serve";

const MAX_SECONDS = 60;
const MAX_KEPT_RESULTS = 24;

const results = new Recent<Promise<CommandResult>>(MAX_KEPT_RESULTS);
/** The worker takes one command at a time. A command whose Run was cancelled is still finished, and kept. */
let queue: Promise<unknown> = Promise.resolve();

const ask: Clang = async (command) => {
  const { connection } = await loadCompiler();
  const answer = await connection.ask(command, MAX_SECONDS, new AbortController().signal);
  if (typeof answer === "string") return JSON.parse(answer);
  dropCompiler();
  throw new RunnerUnavailable("stuck");
};

export const clang: Clang = (command) => {
  const key = `${command.lines} ${command.program}`;
  const result = results.get(key, () => queue.then(() => ask(command)));
  queue = Promise.allSettled([queue, result]).then(([, { status }]) => status === "rejected" && results.delete(key));
  return result;
};
