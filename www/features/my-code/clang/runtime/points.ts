// Tells the recorder what each probe of a compiled program means.
import type { Call, Recorder } from "../../recording/recorder";
import type { Point, Table } from "../probes/table";
import { OBJECT, POINTER, type Shown } from "./shown";

/** The variables of one call of the search by their numbers, or those of the code around the search. */
interface Frame {
  call?: Call | undefined;
  variables: Map<number, Shown>;
}

/** The recorder leaves a function out of a call's label, as it does a collection. */
const unlabelled = (): void => {};

export class Points {
  readonly #callers: Frame[] = [];
  #frame: Frame = { variables: new Map() };

  constructor(
    private readonly table: Table,
    private readonly recorder: Recorder,
  ) {}

  note(variable: number, value: Shown): void {
    this.#frame.variables.set(variable, value);
  }

  /** Starts a call of the search. Returns whether it is recorded, and otherwise only counts it. */
  open(site: number): boolean {
    if (!this.recorder.isOn) return !!this.recorder.enter(site, [], {}, () => ({}));
    this.#callers.push(this.#frame);
    this.#frame = { variables: new Map() };
    return true;
  }

  close(): void {
    const { call } = this.#frame;
    this.#frame = this.#callers.pop() ?? this.#frame;
    call?.leave();
  }

  /** Ends the calls that are still running when the program exits or crashes. */
  unwind(): void {
    this.recorder.writeOutput();
    while (this.#callers.length > 0) {
      this.#frame.call?.raises();
      this.close();
    }
  }

  /** A struct or an iterator has nothing to show. */
  #valueOf(variable: number | null): Shown | undefined {
    const value = this.#frame.variables.get(variable ?? -1);
    return value?.type.kind === "opaque" ? undefined : value;
  }

  #nameOf(variable: number): string {
    return this.table.variables[variable]?.name ?? "";
  }

  #localsOf(variables: number[] | null): Record<string, unknown> {
    const locals: Record<string, unknown> = {};
    if (this.recorder.keepsVariables) for (const it of variables ?? []) locals[this.#nameOf(it)] = this.#valueOf(it);
    return locals;
  }

  reach(point: Point, outcome: number): void {
    const [{ recorder }, locals] = [this, this.#localsOf(point.locals)];
    const call = point.locals ? this.#frame.call : recorder.outside;
    switch (point.kind) {
      case "enter": {
        const values = point.values.map((it) => this.#valueOf(it)?.$shown() ?? unlabelled);
        const labelled = values.map((it) => (it === POINTER || it === OBJECT ? unlabelled : it));
        const around = () => Object.fromEntries(point.around.map((it) => [this.#nameOf(it), () => this.#valueOf(it)]));
        this.#frame.call = recorder.enter(point.site, labelled, locals, around);
        break;
      }
      case "turn": {
        const values = point.values.flatMap((it) => this.#valueOf(it) ?? []);
        call?.turn(point.site, locals, values.length > 1 ? [values] : values[0] && [values[0]]);
        break;
      }
      case "test":
        recorder.test(call, point.site, outcome, point.line ?? undefined, locals);
        break;
      case "look":
        call?.look(point.line, locals);
        break;
      case "call":
        call?.beforeCall(point.line, locals);
        break;
      case "return":
        call?.returns(point.line, this.#valueOf(point.value), locals);
        break;
    }
  }
}
