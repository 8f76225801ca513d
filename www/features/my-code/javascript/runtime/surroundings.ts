// Gives the program the globals that it expects from Node.js or from a browser's console.
import { format, inspect } from "node-inspect-extracted";
import type { Terminal } from "../../recording/terminal";
import type { Watch } from "../../recording/watch";

type Listener = (text?: string) => unknown;

/** Is thrown for a module that the page does not have. */
export class MissingModule extends Error {}

/** The callbacks that wait for a timer or for input. A timer does not wait, but keeps its place in the order. */
export class Tasks {
  readonly #waiting: { id: number; at: number; run: () => unknown }[] = [];
  #now = 0;
  #count = 0;

  add(run: () => unknown, delay = 0, id = ++this.#count): number {
    this.#waiting.push({ id, at: this.#now + (Number(delay) || 0), run });
    return id;
  }

  remove(id: number): void {
    const at = this.#waiting.findIndex((task) => task.id === id);
    if (at >= 0) this.#waiting.splice(at, 1);
  }

  /** Runs the next task. Returns false if there is none. */
  runNext(): boolean {
    const task = this.#waiting.sort((a, b) => a.at - b.at).shift();
    this.#now = task?.at ?? this.#now;
    task?.run();
    return !!task;
  }
}

function readline(terminal: Terminal, tasks: Tasks, watch: Watch, isPromised: boolean): object {
  const createInterface = (): object => {
    const listeners: Record<string, Listener[]> = { line: [], close: [] };
    let isClosed = false;
    const close = (): void => {
      if (!isClosed) tasks.add(() => listeners.close?.map((listener) => listener()));
      isClosed = true;
    };
    const pump = (): void => {
      const line = isClosed ? undefined : terminal.readLine();
      if (line === undefined) close();
      else tasks.add(pump) && listeners.line?.map((listener) => listener(line));
    };
    const ask = (prompt: string): string => {
      terminal.write(prompt);
      return terminal.readLine() ?? watch.halt({ kind: "starved", line: watch.line });
    };
    const on = (event: string, listener: Listener): object => {
      if (listeners[event]?.push(listener) === 1 && event === "line") tasks.add(pump);
      return reader;
    };
    const reader = {
      ...{ on, once: on, close, prompt() {}, setPrompt() {} },
      question: (prompt: string, answer: Listener) => (isPromised ? ask(prompt) : tasks.add(() => answer(ask(prompt)))),
      async *[Symbol.asyncIterator]() {
        for (let line = terminal.readLine(); line !== undefined; line = terminal.readLine()) yield line;
      },
    };
    return reader;
  };
  return { createInterface };
}

function assertions(): object {
  const assert = (holds: unknown, message = "the assertion failed"): void => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const written = (value: unknown): string => inspect(value, { depth: null, maxArrayLength: null, sorted: true });
  const deepEqual = (a: unknown, b: unknown, message?: string): void => assert(written(a) === written(b), message);
  const equal = (a: unknown, b: unknown, message?: string): void => assert(Object.is(a, b), message);
  return Object.assign(assert, {
    ok: assert,
    strict: assert,
    equal,
    strictEqual: equal,
    deepEqual,
    deepStrictEqual: deepEqual,
  });
}

/** `isImported` says that the page calls a function of the program, so the program's own tests need not run. */
export function globalsFor(
  terminal: Terminal,
  tasks: Tasks,
  watch: Watch,
  argv: string[],
  isImported: boolean,
): object {
  const nothing = (): void => {};
  const log = (...values: unknown[]): void => terminal.write(`${format(...values)}\n`);
  const ask = (prompt = ""): string => {
    terminal.write(prompt);
    return terminal.readLine() ?? watch.halt({ kind: "starved", line: watch.line });
  };
  const stdin = {
    ...{ fd: 0, resume: nothing, pause: nothing, setEncoding: nothing },
    on(event: string, listener: Listener): object {
      if (event === "data") tasks.add(() => listener(terminal.readAll()));
      if (event === "end") tasks.add(listener, 1);
      return stdin;
    },
  };
  const process = {
    argv: ["node", "main.js", ...argv],
    env: {},
    stdin,
    stdout: { write: (text: unknown) => terminal.write(String(text)) },
    exit: () => watch.halt({ kind: "finished" }),
    nextTick: (run: () => void) => queueMicrotask(run),
  };
  const readFileSync = (file: unknown): string => {
    if (file !== 0 && file !== "/dev/stdin") throw new MissingModule(String(file));
    return terminal.readAll();
  };
  const modules: Record<string, unknown> = {
    ...{ process, os: { EOL: "\n" }, fs: { readFileSync }, util: { format, inspect }, perf_hooks: { performance } },
    ...{ assert: assertions(), "assert/strict": assertions(), "prompt-sync": () => ask },
    readline: readline(terminal, tasks, watch, false),
    "readline/promises": readline(terminal, tasks, watch, true),
  };
  const module = { exports: {} };
  const require = (name: string): unknown => {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new MissingModule(name);
    return found;
  };
  const repeat = (run: () => unknown, delay: number, id?: number): number => {
    const own: number = tasks.add(() => repeat(run, delay, own) && run(), delay, id);
    return own;
  };
  const setTimeout = (run: (...values: unknown[]) => unknown, delay = 0, ...values: unknown[]): number =>
    tasks.add(() => run(...values), delay);
  const clear = (id: number): void => tasks.remove(id);
  const quiet = ["error", "warn", "time", "timeEnd", "timeLog", "assert", "clear", "group", "groupEnd", "trace"];
  return {
    ...{ process, module, exports: module.exports, global: globalThis, prompt: ask, alert: log },
    ...{ setTimeout, setImmediate: setTimeout, setInterval: repeat, clearTimeout: clear, clearInterval: clear },
    ...(isImported && { describe: nothing, test: nothing, it: nothing }),
    require: Object.assign(require, { main: isImported ? undefined : module }),
    console: {
      log,
      info: log,
      debug: log,
      dir: log,
      table: log,
      ...Object.fromEntries(quiet.map((it) => [it, nothing])),
    },
  };
}
