// Reads and writes the memory of a compiled program.
import type { Type } from "./types";

/** What ../support exports, and what the linker adds. */
export interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __stack_pointer: WebAssembly.Global;
  __q_start?(): void;
  setMode(counts: boolean, records: boolean, surveys: boolean, garbageUntil: number): void;
  leaveUnset(address: number, bytes: number): void;
  line(): number;
  bytesAt(address: number): number;
  isSingle(address: number): number;
  allocate(bytes: number, isSingle: boolean): number;
}

/** The items of an array or a container. `addressOf` is missing if there are too many to list. */
export interface Items {
  length: number;
  addressOf?: ((index: number) => number) | undefined;
}

const decoder = new TextDecoder();

export class Memory {
  #view: DataView;
  #bytes: Uint8Array;
  /** The room in which a container lists its items. */
  #scratch = { address: 0, length: 0 };

  constructor(readonly exports: Exports) {
    [this.#view, this.#bytes] = [new DataView(exports.memory.buffer), new Uint8Array(exports.memory.buffer)];
  }

  /** When the memory grows, the old views of it become empty. */
  get view(): DataView {
    if (this.#bytes.length === 0)
      [this.#view, this.#bytes] = [
        new DataView(this.exports.memory.buffer),
        new Uint8Array(this.exports.memory.buffer),
      ];
    return this.#view;
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer, address, length);
  }

  pointer(address: number): number {
    return this.view.getUint32(address, true);
  }

  text(address: number, length: number): string {
    const { view } = this;
    let text = "";
    // A decoder takes longer to start than this loop takes for a row of a board.
    for (let at = 0; at < length && at < 32 && view.getInt8(address + at) >= 0; at++)
      text += String.fromCharCode(view.getInt8(address + at));
    return text.length === length ? text : decoder.decode(this.bytes(address, length));
  }

  /** Reads a text that ends with a zero byte, or else after `most` bytes. */
  terminatedText(address: number, most = Infinity): string {
    const bytes = this.bytes(address, Math.min(most, this.view.byteLength - address));
    return this.text(address, bytes.includes(0) ? bytes.indexOf(0) : bytes.length);
  }

  number({ kind, bytes }: Type, address: number): number | bigint {
    const { view } = this;
    if (kind === "float")
      return bytes === 4 ? Number(view.getFloat32(address, true).toPrecision(7)) : view.getFloat64(address, true);
    const isSigned = kind !== "unsigned";
    if (bytes === 4) return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
    if (bytes === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
    if (bytes === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
    const big = isSigned ? view.getBigInt64(address, true) : view.getBigUint64(address, true);
    return Number.isSafeInteger(Number(big)) ? Number(big) : big;
  }

  setNumber({ kind, bytes }: Type, address: number, value: number): void {
    if (kind === "float") this.view[bytes === 4 ? "setFloat32" : "setFloat64"](address, value, true);
    else
      for (let at = 0; at < bytes; at++)
        this.view.setUint8(address + at, Number((BigInt(value) >> BigInt(8 * at)) & 255n));
  }

  call(pointer: number, ...values: number[]): number {
    return this.exports.__indirect_function_table.get(pointer)(...values) >>> 0;
  }

  /** Lists the items of a container of the C++ library. */
  itemsOf({ kind, list, item }: Type, address: number, most: number): Items {
    const isSideBySide = kind === "vector" || kind === "text";
    if (this.#scratch.length === 0) this.#scratch = { address: this.exports.allocate(4 * 1024, false), length: 1024 };
    const length = this.call(list, address, this.#scratch.address, Math.min(most, this.#scratch.length));
    if (isSideBySide) {
      const first = this.pointer(this.#scratch.address);
      return { length, addressOf: (index) => first + index * item.bytes };
    }
    if (length > most) return { length };
    if (length > this.#scratch.length) {
      this.#scratch = { address: this.exports.allocate(4 * length, false), length };
      this.call(list, address, this.#scratch.address, length);
    }
    const addresses = new Uint32Array(this.view.buffer, this.#scratch.address, length).slice();
    return { length, addressOf: (index) => addresses[index] ?? 0 };
  }
}
