// Runs in the worker, after the student's program has been defined as `student`, and runs it for each request.
import type { Entry, Outcome, Reply, Request, RunEnd } from "../../sandbox/protocol";
import { Recorder } from "./recorder";
import { globalsFor, MissingModule, Tasks } from "./surroundings";
import { Terminal } from "./terminal";
import { asJson, brief } from "./values";
import { lineOf, Watch } from "./watch";

type Callable = (...values: unknown[]) => unknown;

declare const student: {
  lines: number;
  isAsync: boolean;
  /** Runs the program's top level. It returns a function that gives the entry, or the entry's class. */
  load(probes: Recorder): Promise<(() => unknown) | undefined>;
};

const MAX_ERROR_CHARACTERS = 500;
/** Using one of these globals means that the program is written for a web page. */
const PAGE_GLOBAL = /\b(document|window|requestAnimationFrame)\b/;
const { setTimeout: realTimeout, JSON: json } = globalThis;
const nextTask = (): Promise<void> => new Promise((resolve) => realTimeout(resolve));

function endOf(error: unknown, watch: Watch): RunEnd {
  const line = lineOf(error, student.lines) ?? watch.line;
  if (error instanceof MissingModule) return { kind: "unsupported", line, name: error.message, needsWindow: false };
  const name = error instanceof ReferenceError ? PAGE_GLOBAL.exec(error.message)?.[0] : undefined;
  if (name) return { kind: "unsupported", line, name, needsWindow: true };
  const text = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${brief(error)}`;
  return { kind: "crashed", line, error: text.slice(0, MAX_ERROR_CHARACTERS) };
}

async function call(entry: Entry, found: unknown): Promise<unknown> {
  const { exports } = Reflect.get(globalThis, "module");
  const values: unknown[] = json.parse(entry.arguments);
  const named = found ?? exports[entry.owner || entry.name] ?? exports;
  const isClass = entry.owner && typeof named === "function" && !(entry.name in named);
  const holder = isClass ? Reflect.construct(named, json.parse(entry.ownerArguments)) : named;
  const method: Callable = entry.owner ? holder[entry.name].bind(holder) : named;
  const result = entry.name === "constructor" ? undefined : await method(...values);
  if (entry.isInPlace) return values[0];
  // A generator searches only when it is read, which must happen while the record is being written.
  return result instanceof Object && "next" in result ? [...(result as Generator)] : result;
}

async function run({ plan, isRecorded, entry, stdin, argv, limits }: Request, reply: (reply: Reply) => void) {
  const watch = new Watch(limits, (line) => reply({ kind: "line", line }));
  const [terminal, tasks, returned] = [new Terminal(stdin, watch), new Tasks(), [] as string[]];
  const recorder = new Recorder(new Set(plan.names), terminal, watch, (lines) => reply({ kind: "record", lines }));
  const known = new Set(Object.keys(Object.assign(globalThis, globalsFor(terminal, tasks, watch, argv, !!entry))));
  const fail = (error: unknown): void => {
    watch.end ??= endOf(error, watch);
  };
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    fail(event.reason);
  };
  /** Runs timers and callbacks until none is left, and then returns what `work` has given by then. */
  const finish = async <T>(work: Promise<T>): Promise<T | undefined> => {
    let value: T | undefined;
    work.then((given) => (value = given), fail);
    // Without promises of the program's own, a few turns of the queue of microtasks settle everything.
    do await (student.isAsync ? nextTask() : work.then(() => {}, fail));
    while (!watch.end && tasks.runNext());
    return value;
  };

  try {
    if (isRecorded && !entry) recorder.start();
    const find = await finish(student.load(recorder));
    for (let count = 0; entry && count < entry.times && !watch.end; count++) {
      if (isRecorded && count === 0) recorder.start();
      const value = await finish(call(entry, find?.()));
      recorder.stop();
      const text = watch.end ? undefined : asJson(value);
      if (text && text.length > limits.output) watch.halt({ kind: "stopped", line: null, limit: "output" });
      if (text) returned.push(text);
      // The second call is only a test, so it prints nothing and has a time limit of its own.
      terminal.isMuted = true;
      watch.restart();
    }
  } catch (error) {
    fail(error);
  }
  recorder.stop();
  // A variable that the program assigned without declaring it must not reach the next run.
  for (const name of Object.keys(globalThis)) if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
  const { printed, prompts, readAt, failedReads } = terminal;
  return {
    ...{ printed, prompts, returned, end: watch.end ?? { kind: "finished" } },
    printedAfterInput: printed.slice(readAt),
    printedAfterSearch: printed.slice(recorder.searchEnd),
    wantsInput: failedReads > 0 || watch.end?.kind === "starved",
    calls: [...recorder.calls],
    isCut: recorder.isCut,
  } satisfies Outcome;
}

self.onmessage = ({ ports: [port] }: MessageEvent) => {
  if (!port) return;
  const reply = (message: Reply): void => port.postMessage(message);
  port.onmessage = async ({ data }: MessageEvent<string>) => {
    const outcome = await run(json.parse(data).request, reply);
    reply({ kind: "answer", json: json.stringify(outcome), isReusable: true });
  };
  reply({ kind: "ready" });
};
