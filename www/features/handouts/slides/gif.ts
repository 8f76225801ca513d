// Writes a looping GIF. Each frame holds only the pixels that differ from the frame before.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** How many of a frame's 256 colours are kept exact. One more is transparent, and gifenc chooses the rest. */
const EXACT_COLOURS = 48;

/** Returns the colours that cover the most area, commonest first. Only runs of three or more equal pixels count. */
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
    // gifenc would round the colour of a flat area differently in each frame, and the shapes of earlier frames would
    // then show in it. So the commonest colours are added to the palette exactly.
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
