// Writes the record that src/program/record.rs describes. The probes of every language but Python call
// this module.
import type { Terminal } from "./terminal";
import { argument, brief, isCollection, isData, isUnchanged, recorded, shownOf } from "./values";
import type { Watch } from "./watch";

const EVENTS_PER_MESSAGE = 20_000;

type Locals = Record<string, unknown>;
/** A function for each variable around a recursive function, which reads that variable. */
type Getters = Record<string, () => unknown>;

/** The record of one call. Number 0 is the program's own code around the search. */
export class Call {
  readonly depth: number;
  /** Whether a turn is under way that has not made a call. It has been counted as a step already. */
  isInNewTurn = false;
  #ending = "r 0";

  constructor(
    private readonly recorder: Recorder,
    readonly number: number,
    readonly site: number,
    readonly caller: Call | undefined,
    readonly shared: Getters,
    private locals: Locals,
    /** The object whose fields `shared` reads, if it reads any. */
    readonly owner?: unknown,
  ) {
    this.depth = caller ? caller.depth + 1 : 0;
  }

  write(event: string): void {
    const { recorder } = this;
    if (!recorder.isOn) return;
    if (recorder.running !== this) recorder.events.push(`f ${this.number}`);
    recorder.running = this;
    recorder.events.push(event);
  }

  writeChanges(locals = this.locals): void {
    this.locals = locals;
    this.recorder.writeOutput();
    if (this.caller && this.recorder.keepsVariables) this.recorder.writeVariables(this.shared, locals);
  }

  look(line: number, locals: Locals): void {
    this.write(`@ ${line}`);
    this.writeChanges(locals);
  }

  beforeCall(line: number, locals: Locals): void {
    this.write(`> ${line}`);
    this.writeChanges(locals);
  }

  turn(site: number, locals: Locals, value?: [unknown]): void {
    if (!this.recorder.countSteps(1)) return;
    this.isInNewTurn = true;
    this.write(value ? `t ${site} ${brief(value[0])}` : `t ${site}`);
    this.writeChanges(locals);
  }

  returns(line: number, value: unknown, locals: Locals): void {
    this.look(line, locals);
    this.#ending = value === undefined ? `r ${line}` : `r ${line} ${brief(value)}`;
  }

  raises(): void {
    this.#ending = "x";
  }

  leave(): void {
    const { recorder, caller = this } = this;
    this.write(this.#ending);
    recorder.running = caller;
    if (this.#ending !== "x") caller.writeChanges();
    if (this.depth === 1) recorder.searchEnd = recorder.terminal.printed.length;
  }
}

export class Recorder {
  readonly events: string[] = [];
  readonly calls = new Map<number, number>();
  running = new Call(this, 0, -1, undefined, {}, {});
  outside: Call | undefined;
  isCounting = false;
  isOn = false;
  keepsVariables = false;
  isCut = false;
  /** How much had been printed when the search ended. */
  searchEnd = 0;
  readonly #variables = new Map<string, { copy: unknown; text: string; seenAt: number }>();
  readonly #counts = { calls: 0, steps: 0, looks: 0, variableText: 0, printed: 0 };

  constructor(
    /** The names that the search and its helpers use. */
    private readonly names: Set<string>,
    readonly terminal: Terminal,
    private readonly watch: Watch,
    private readonly onRecord: (lines: string) => void,
  ) {}

  start(): void {
    [this.isCounting, this.isOn, this.keepsVariables, this.outside] = [true, true, true, this.running];
  }

  stop(): void {
    this.#send();
    [this.isCounting, this.isOn, this.keepsVariables, this.outside] = [false, false, false, undefined];
  }

  #send(): void {
    if (this.events.length > 0) this.onRecord(this.events.splice(0).join("\n"));
  }

  /** Returns whether the record goes on. Past a limit the program runs on unrecorded, as it may be right and only long. */
  countSteps(count: number, depth = 0): boolean {
    if (!this.isOn) return false;
    const [counts, { limits }] = [this.#counts, this.watch];
    counts.steps += count;
    if (counts.steps > limits.steps || depth > limits.depth) {
      this.stop();
      [this.isCounting, this.isCut] = [true, true];
      this.watch.restart();
    } else if (this.events.length > EVENTS_PER_MESSAGE) this.#send();
    if (
      this.keepsVariables &&
      (counts.steps > limits.stepsWithVariables || counts.variableText > limits.variableText)
    ) {
      this.keepsVariables = false;
      this.events.push("v");
    }
    return this.isOn;
  }

  writeOutput(): void {
    const { printed } = this.terminal;
    if (!this.isOn || printed.length === this.#counts.printed) return;
    this.events.push(`p ${JSON.stringify(this.terminal.takeUnrecorded())}`);
    this.#counts.printed = printed.length;
  }

  writeVariables(shared: Getters, locals: Locals): void {
    const look = ++this.#counts.looks;
    for (const name in shared) {
      try {
        this.#compare(name, shared[name]?.(), look);
      } catch {
        // The variable is declared further down, and has no value yet.
        delete shared[name];
      }
    }
    for (const name in locals) this.#compare(name, locals[name], look);
    for (const [name, { seenAt }] of this.#variables) {
      if (seenAt === look) continue;
      this.#variables.delete(name);
      this.events.push(`= ${name}`);
    }
  }

  #compare(name: string, given: unknown, look: number): void {
    const value = shownOf(given);
    if (name === "this" || !isData(value)) {
      // The fields of an instance are variables too. The numbers in a node of a tree are written with the node itself.
      const hasFields =
        value instanceof Object && value !== globalThis && typeof value !== "function" && !name.includes(".");
      for (const [field, held] of hasFields ? Object.entries(value) : []) {
        if (this.names.has(field) && (name === "this" ? isData(held) : isCollection(shownOf(held))))
          this.#compare(`${name}.${field}`, held, look);
      }
      return;
    }
    if (value === undefined) return;
    const old = this.#variables.get(name);
    if (old) old.seenAt = look;
    if (old && isUnchanged(old.copy, value)) return;
    const [copy, text] = recorded(value, old?.copy);
    this.#variables.set(name, { copy, text, seenAt: look });
    if (text === old?.text) return;
    this.#counts.variableText += text.length;
    this.events.push(`= ${name} ${text}`);
  }

  tick(line: number): void {
    this.watch.tick(line);
  }

  enter(site: number, values: unknown[], locals: Locals, around: () => Getters, owner?: unknown): Call | undefined {
    this.calls.set(site, (this.calls.get(site) ?? 0) + 1);
    const caller = this.running;
    if (!this.countSteps(caller.isInNewTurn ? 1 : 2, caller.depth + 1)) return undefined;
    const isUsed = ([name]: [string, unknown]): boolean => this.names.has(name.replace("this.", ""));
    const used = (): Getters => Object.fromEntries(Object.entries(around()).filter(isUsed));
    this.writeOutput();
    this.events.push(`c ${site} [${values.map(argument).join(", ")}]`);
    caller.isInNewTurn = false;
    this.running = new Call(
      this,
      ++this.#counts.calls,
      site,
      caller,
      caller.site === site && caller.owner === owner ? caller.shared : used(),
      locals,
      owner,
    );
    this.running.writeChanges();
    return this.running;
  }

  test(call: Call | undefined, site: number, outcome: unknown, line?: number, locals?: Locals): unknown {
    if (line && locals) call?.beforeCall(line, locals);
    call?.write(`? ${site} ${outcome ? 1 : 0}`);
    return outcome;
  }

  returns(call: Call | undefined, line: number, value: unknown, locals: Locals): unknown {
    call?.returns(line, value, locals);
    return value;
  }

  yields(call: Call | undefined, line: number, value: unknown): unknown {
    call?.write(`y ${line} ${brief(value)}`);
    this.outside?.write("");
    return value;
  }

  /** Lets a probe run before a call, in a form that can stand wherever the call did. */
  second(_probe: unknown, value: unknown): unknown {
    return value;
  }
}
