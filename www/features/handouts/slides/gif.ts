// Writes a looping GIF. Each frame holds only the pixels that differ from the frame before.
import { GIFEncoder } from "gifenc";
import { paletteOf } from "./palette";

/** A frame has 256 colours, of which this one is transparent. */
const TRANSPARENT = 255;

/** Counts the pixels of each colour that differ from those `before`. */
function changedAreas(pixels: Int32Array, before: Int32Array): Map<number, number> {
  const areas = new Map<number, number>();
  for (let at = 0; at < pixels.length; ) {
    const start = at;
    const colour = pixels[at] as number;
    while (pixels[at] === colour && before[at] !== colour) at++;
    if (at > start) areas.set(colour, (areas.get(colour) ?? 0) + at - start);
    else at++;
  }
  return areas;
}

export class GifWriter {
  readonly #gif = GIFEncoder();
  /** The pixels that the frames so far have been given. No opaque pixel equals the zeros that it starts with. */
  readonly #before: Int32Array;
  readonly #indices: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    [this.#before, this.#indices] = [new Int32Array(width * height), new Uint8Array(width * height)];
  }

  /** Adds a frame, all of whose pixels must be opaque. */
  add(rgba: Uint8ClampedArray, seconds: number): void {
    const [pixels, before, indices] = [new Int32Array(rgba.buffer), this.#before, this.#indices];
    const transparent = before[0] !== 0;
    const { palette, indexOf } = paletteOf(changedAreas(pixels, before), TRANSPARENT);
    indices.fill(TRANSPARENT);
    for (let at = 0, last = 0, index = 0; at < pixels.length; at++) {
      const colour = pixels[at] as number;
      if (colour === before[at]) continue;
      if (colour !== last) index = indexOf.get(colour) as number;
      indices[at] = index;
      before[at] = last = colour;
    }
    while (palette.length <= TRANSPARENT) palette.push([255, 255, 255]);
    // A disposal of 1 leaves the frame in place under the next.
    const frame = { palette, delay: seconds * 1000, transparent, transparentIndex: TRANSPARENT, dispose: 1 };
    this.#gif.writeFrame(indices, this.width, this.height, frame);
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#gif.finish();
    return this.#gif.bytesView();
  }
}
