// Writes the values of the Input box into the arguments of an entry, and reads its answer.
import type { Entry, RunEnd } from "../../sandbox/protocol";
import type { Exchange } from "../probes/table";
import type { Supply } from "../source/supplies";
import type { Memory } from "./memory";
import { POINTER, scalarAt } from "./shown";
import type { Type } from "./types";

export interface Located {
  type: Type;
  address: number;
}

/** A value does not fit the type of its parameter. */
class Unfit extends Error {}

/** Returns the length of the list at a path of indexes, if C's types do not hold that. */
type Lengths = (path: number[]) => number | undefined;

const encoder = new TextEncoder();
const lengthOf = (value: unknown): number => (Array.isArray(value) || typeof value === "string" ? value.length : 0);

function numberFor({ kind, bytes }: Type, value: unknown): number {
  if (kind === "char" && typeof value !== "object" && `${value}`.length === 1) return `${value}`.charCodeAt(0);
  if (typeof value === "boolean" && kind !== "float") return Number(value);
  if (typeof value !== "number" || (kind === "bool" && value !== 0 && value !== 1)) throw new Unfit();
  const fits = (): boolean =>
    BigInt[kind === "unsigned" ? "asUintN" : "asIntN"](8 * bytes, BigInt(value)) === BigInt(value);
  if (kind !== "float" && !(Number.isSafeInteger(value) && fits())) throw new Unfit();
  return value;
}

/** The values that pass between the page and one call of an entry. */
export class Exchanger {
  answer: unknown = null;
  readonly #given: unknown[];
  readonly #parameters = new Map<Supply["kind"], Located>();

  constructor(
    private readonly memory: Memory,
    private readonly entry: Entry,
    private readonly halt: (end: RunEnd) => never,
  ) {
    this.#given = JSON.parse(entry.arguments);
  }

  perform(exchange: Exchange, variable: Located | undefined): void {
    if (exchange.kind === "result") this.#readAnswer(variable);
    else this.#fill(exchange, variable);
  }

  #fill({ supply, isOfOwner, type }: Extract<Exchange, { kind: "parameter" }>, variable: Located | undefined): void {
    const given: unknown[] = isOfOwner ? JSON.parse(this.entry.ownerArguments) : this.#given;
    // A parameter that is left out keeps its default.
    if ("of" in supply && supply.of >= given.length) return;
    try {
      if (!variable) throw new Unfit();
      this.#supply(supply, variable, "of" in supply ? given[supply.of] : undefined);
      if (!isOfOwner && !this.#parameters.has(supply.kind)) this.#parameters.set(supply.kind, variable);
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      this.halt({ kind: "unfit", line: null, parameter: "of" in supply ? supply.of : 0, type });
    }
  }

  #supply({ kind }: Supply, { type, address }: Located, value: unknown): void {
    const rows = Array.isArray(value) ? value.map(lengthOf) : [];
    if (kind === "argument") this.#write(type, address, value);
    else if (kind === "length") this.#write(type, address, lengthOf(value));
    else if (kind === "row-length") this.#write(type, address, rows[0] ?? 0);
    else if (kind === "row-lengths") this.#write(type, address, rows);
    else {
      const target = this.memory.exports.allocate(type.item.bytes, true);
      this.memory.exports.leaveUnset(target, type.item.bytes);
      this.memory.view.setUint32(address, target, true);
    }
  }

  #write(type: Type, address: number, given: unknown): void {
    const { memory } = this;
    const { kind, item } = type;
    if (kind === "opaque" || kind === "set" || kind === "map") throw new Unfit();
    if (kind === "tuple") {
      if (!Array.isArray(given) || given.length !== type.fields.length) throw new Unfit();
      for (const [at, field] of type.fields.entries()) this.#write(field.type, address + field.offset, given[at]);
      return;
    }
    if (item === type) memory.setNumber(type, address, numberFor(type, given));
    else this.#writeItems(type, address, given);
  }

  #writeItems(type: Type, address: number, given: unknown): void {
    const [{ memory }, { kind, item }] = [this, type];
    // A row of characters may be typed as one text, and a text of digits as a number.
    const isText = item.kind === "char" && (typeof given === "string" || typeof given === "number");
    const values = isText ? Array.from(encoder.encode(`${given}`), (code) => String.fromCharCode(code)) : given;
    if (!Array.isArray(values)) throw new Unfit();
    let addressOf = (index: number): number => address + index * item.bytes;
    if (kind === "pointer") {
      const start = memory.exports.allocate((values.length + Number(isText)) * item.bytes, false);
      memory.view.setUint32(address, start, true);
      addressOf = (index) => start + index * item.bytes;
    } else if (kind === "array") {
      if (values.length * item.bytes > type.bytes) throw new Unfit();
    } else {
      const flags = memory.exports.allocate(values.length, false);
      const hasFlags = item.kind === "bool" && kind === "list";
      if (hasFlags) memory.bytes(flags, values.length).set(values.map((it) => numberFor(item, it)));
      if (type.resize) memory.call(type.resize, address, values.length, flags);
      const items = memory.itemsOf(type, address, Infinity);
      if (items.length !== values.length || !items.addressOf) throw new Unfit();
      if (hasFlags) return;
      addressOf = items.addressOf;
    }
    for (const [index, value] of values.entries()) this.#write(item, addressOf(index), value);
  }

  #readAnswer(result: Located | undefined): void {
    const { memory } = this;
    const target = (kind: Supply["kind"]): number | undefined => {
      const parameter = this.#parameters.get(kind);
      return parameter && memory.pointer(parameter.address);
    };
    const [count, rows] = [target("result-length"), target("result-row-lengths")];
    const ofResult: Lengths = ([row, ...deeper]) => {
      if (row === undefined) return count && memory.view.getInt32(count, true);
      const lengths = rows && deeper.length === 0 ? memory.pointer(rows) : undefined;
      this.#requireAlive(lengths ?? 0);
      return lengths && memory.view.getInt32(lengths + 4 * row, true);
    };
    const ofInput: Lengths = (path) =>
      lengthOf(path.reduce<unknown>((list, at) => (list as unknown[])[at], this.#given[0]));
    const answer = this.entry.isInPlace ? this.#parameters.get("argument") : result;
    if (answer) this.answer = this.#read(answer, this.entry.isInPlace ? ofInput : ofResult, []);
  }

  #read({ type, address }: Located, lengths: Lengths, path: number[]): unknown {
    const { memory } = this;
    const { kind, item } = type;
    const all = (length: number, addressOf: (index: number) => number): unknown[] =>
      Array.from({ length }, (_, at) => this.#read({ type: item, address: addressOf(at) }, lengths, [...path, at]));
    if (kind === "tuple")
      return type.fields.map((it) => this.#read({ ...it, address: address + it.offset }, lengths, path));
    if (item === type) return scalarAt(memory, type, address);
    if (kind !== "array" && kind !== "pointer") {
      const { length, addressOf = () => 0 } = memory.itemsOf(type, address, Infinity);
      if (kind === "text") return memory.text(addressOf(0), length);
      return kind === "map"
        ? Object.fromEntries(all(length, addressOf) as [string, unknown][])
        : all(length, addressOf);
    }
    const start = kind === "array" ? address : memory.pointer(address);
    const bytes = kind === "array" ? type.bytes : memory.exports.bytesAt(start);
    this.#requireAlive(start);
    const room = bytes < 0 ? undefined : Math.floor(bytes / item.bytes);
    if (item.kind === "char" && start !== 0 && !this.entry.isInPlace) {
      const text = memory.terminatedText(start, room);
      // Whoever prints a text that lacks its zero reads past its end.
      return text.length === room ? this.#fault("result") : text;
    }
    const length = lengths(path) ?? room;
    if (length === undefined) return start === 0 ? null : POINTER;
    if (length > 0 && start === 0) this.#fault("null");
    if (length < 0 || (room !== undefined && length > room)) this.#fault("result");
    return all(length, (index) => start + index * item.bytes);
  }

  /** The stack lies first in memory and grows downwards, so all below its pointer belongs to calls that have ended. */
  #requireAlive(address: number): void {
    if (address > 0 && address < this.memory.exports.__stack_pointer.value) this.#fault("dangling");
  }

  #fault(fault: "null" | "result" | "dangling"): never {
    return this.halt({ kind: "faulted", line: this.memory.exports.line(), fault });
  }
}
