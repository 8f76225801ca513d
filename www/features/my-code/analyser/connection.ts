// Starts the analyser's worker when it is first needed, and hands it tasks. Each task has a message channel of its own.
import type { Clang } from "../clang/compiler/commands";
import { RunnerUnavailable } from "../sandbox/unavailable";
import { until } from "../sandbox/until";
import type { TaskInput, TaskName, TaskOutput, TaskReply } from "./tasks";
import script from "./worker.ts?script";

let worker: Worker | undefined;
const failure = new AbortController();

function start(): Worker {
  const started = new Worker(URL.createObjectURL(new Blob([script()], { type: "text/javascript" })));
  // The error has no message if a content security policy has forbidden the worker.
  started.onerror = ({ message }) => failure.abort(new RunnerUnavailable(message ? "browser" : "policy"));
  return started;
}

/** A task for C or C++ needs the compiler, which is in another worker. Its commands come back to the page, for `clang`. */
export function analyse<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  clang?: Clang,
): Promise<TaskOutput<Name>> {
  const { port1: port, port2 } = new MessageChannel();
  return until<TaskOutput<Name>>(failure.signal, (resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<TaskReply<Name>>) => {
      if ("command" in data) clang?.(data.command).then((result) => port.postMessage(result), reject);
      else if ("error" in data) reject(new Error(data.error));
      else resolve(data.output);
    };
    worker ??= start();
    worker.postMessage({ name, input }, [port2]);
  }).finally(() => port.close());
}
