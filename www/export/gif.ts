// A looping GIF. Each frame holds only the pixels that differ from the one before.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** Of a frame's 256 colours, these are kept exact, and one is transparent. */
const EXACT_COLOURS = 48;

/** The colours of the flat areas, commonest first. */
function commonestIn(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (let [start, at] = [0, 1]; at <= pixels.length; at++) {
    const colour = pixels[start] ?? 0;
    if (pixels[at] === colour) continue;
    if (at - start > 2) counts.set(colour, (counts.get(colour) ?? 0) + at - start);
    start = at;
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, EXACT_COLOURS)
    .map(([colour]) => colour);
}

export class GifWriter {
  readonly #gif = GIFEncoder();
  #before: Uint32Array | undefined;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  add(rgba: Uint8ClampedArray, seconds: number): void {
    const [pixels, before] = [new Uint32Array(rgba.buffer), this.#before];
    const palette = quantize(rgba, 255 - EXACT_COLOURS);
    const indices = applyPalette(rgba, palette);
    // gifenc shifts a flat colour differently in each frame, which would leave the shapes of earlier ones showing.
    const exact = new Map(
      commonestIn(pixels).map((colour) => [
        colour,
        palette.push([colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]) - 1,
      ]),
    );
    const transparentIndex = palette.push([255, 255, 255]) - 1;
    pixels.forEach((colour, at) => {
      const index = colour === before?.[at] ? transparentIndex : exact.get(colour);
      if (index !== undefined) indices[at] = index;
    });
    // A disposal of 1 leaves the frame in place under the next.
    const frame = { palette, delay: seconds * 1000, transparent: !!before, transparentIndex, dispose: 1 };
    this.#gif.writeFrame(indices, this.width, this.height, frame);
    this.#before = pixels;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#gif.finish();
    return this.#gif.bytes();
  }
}
