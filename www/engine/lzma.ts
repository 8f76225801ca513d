// Unpacks the wasm. LZMA makes it a fifth smaller than gzip does, but browsers cannot read it, and the
// library that packs it would add 14 KB to the page. The format is that of a .lzma file with a known length.

const HEADER = 13;
const STATES = 12;
/** States below this follow a literal, and the others a match. */
const AFTER_MATCH = 7;

/** Chances out of 2048 that a bit is 0. They start even, and learn from each bit. */
const chances = (count: number): Uint16Array => new Uint16Array(count).fill(1024);

/** Reads bits from an arithmetic code. */
class Bits {
  private range = -1;
  private code = 0;
  private at = HEADER + 1;

  constructor(private readonly bytes: Uint8Array) {
    for (let count = 0; count < 4; count++) this.shift();
  }

  private shift(): void {
    this.code = (this.code << 8) | (this.bytes[this.at++] ?? 0);
  }

  /** Tells whether the code lies above `bound`, and narrows the range to that side. */
  private split(bound: number, above: number): number {
    const bit = this.code >>> 0 < bound >>> 0 ? 0 : 1;
    if (bit) this.code = (this.code - bound) | 0;
    this.range = bit ? above : bound;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.shift();
    }
    return bit;
  }

  bit(model: Uint16Array, index: number): number {
    const chance = model[index] ?? 0;
    const bound = Math.imul(this.range >>> 11, chance);
    const bit = this.split(bound, (this.range - bound) | 0);
    model[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** A number whose bits are as likely 0 as 1. */
  plain(width: number): number {
    let value = 0;
    while (width--) value = (value << 1) | this.split(this.range >>> 1, this.range >>> 1);
    return value;
  }

  /** A number, highest bit first. Each bit's chance depends on those before it. */
  tree(model: Uint16Array, start: number, width: number): number {
    let node = 1;
    while (node >> width === 0) node = (node << 1) | this.bit(model, start + node);
    return node - (1 << width);
  }

  /** The same, lowest bit first. */
  reversed(model: Uint16Array, start: number, width: number): number {
    let value = 0;
    for (let rest = this.tree(model, start, width); width--; rest >>= 1) value = (value << 1) | (rest & 1);
    return value;
  }

  /** A byte. After a match, its bits are predicted by `expected` for as long as they agree with it. */
  literal(model: Uint16Array, start: number, expected: number): number {
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const agrees = expected >= 0 && node === (expected + 256) >> (place + 1);
      node = (node << 1) | this.bit(model, start + node + (agrees ? 256 << ((expected >> place) & 1) : 0));
    }
    return node - 256;
  }

  length(model: Uint16Array, phase: number): number {
    if (!this.bit(model, 0)) return 2 + this.tree(model, 256 + 16 * phase, 3);
    if (!this.bit(model, 256)) return 10 + this.tree(model, 264 + 16 * phase, 3);
    return 18 + this.tree(model, 0, 8);
  }
}

/** Takes what the build packed, with the usual settings: lc=3, lp=0, pb=2. */
export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const bits = new Bits(packed);
  const [isMatch, isLong, isRepeat] = [chances(4 * STATES), chances(4 * STATES), chances(4 * STATES)];
  const [literals, newLengths, repeatLengths] = [chances(8 * 768), chances(320), chances(320)];
  const [slots, nearBits, farBits] = [chances(4 * 64), chances(128), chances(16)];

  function readDistance(length: number): number {
    const slot = bits.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const width = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << width;
    if (slot < 14) return least + 1 + bits.reversed(nearBits, least - slot, width);
    return least + 1 + (bits.plain(width - 4) << 4) + bits.reversed(farBits, 0, 4);
  }

  // A match may repeat any of the last four distances.
  let distance = 1;
  const older = [1, 1, 1];
  for (let at = 0, state = 0; at < out.length; ) {
    const phase = at & 3;
    const afterMatch = state >= AFTER_MATCH;
    if (!bits.bit(isMatch, 4 * state + phase)) {
      const start = at && 768 * ((out[at - 1] ?? 0) >> 5);
      out[at] = bits.literal(literals, start, afterMatch ? (out[at - distance] ?? 0) : -1);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    // 0 is a new distance, 1 the latest, and 2 to 4 the older ones.
    let choice = 0;
    while (choice < 4 && bits.bit(isRepeat, 4 * state + choice)) choice++;
    let length = 1;
    if (choice === 1 && !bits.bit(isLong, 4 * state + phase)) {
      state = afterMatch ? 11 : 9;
    } else {
      length = bits.length(choice ? repeatLengths : newLengths, phase);
      state = (afterMatch ? 10 : 7) + (choice ? 1 : 0);
    }
    if (choice !== 1) {
      const next = choice ? (older[choice - 2] ?? 0) : readDistance(length);
      for (let index = choice ? choice - 2 : 2; index > 0; index--) older[index] = older[index - 1] ?? 0;
      older[0] = distance;
      distance = next;
    }
    for (; length--; at++) out[at] = out[at - distance] ?? 0;
  }
  return out;
}
