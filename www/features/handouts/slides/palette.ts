// Chooses the colours of a GIF's frame. A quantiser for photographs, such as gifenc's, averages similar colours. It would
// round a flat area differently in each frame, and the shapes of earlier frames would then show in that area.

/** Colours are packed as in a canvas's pixels, with red in the lowest byte. */
function distanceOf(one: number, other: number): number {
  const red = (one & 255) - (other & 255);
  const green = ((one >> 8) & 255) - ((other >> 8) & 255);
  const blue = ((one >> 16) & 255) - ((other >> 16) & 255);
  return red * red + green * green + blue * blue;
}

/**
 * Picks at most `size` of the colours in `areas`, which says how many pixels each covers. Each pick is the colour whose
 * pixels are drawn worst by the picks so far, so large areas are exact. `indexOf` gives every colour its nearest pick.
 */
export function paletteOf(
  areas: Map<number, number>,
  size: number,
): { palette: number[][]; indexOf: Map<number, number> } {
  const [colours, counts] = [Int32Array.from(areas.keys()), Int32Array.from(areas.values())];
  const [distances, nearest] = [new Int32Array(areas.size).fill(2 ** 30), new Uint8Array(areas.size)];
  const palette: number[][] = [];
  for (let pick = colours[0]; pick !== undefined && palette.length < size; ) {
    const picked = pick;
    let worst = 0;
    pick = undefined;
    for (let at = 0; at < colours.length; at++) {
      const distance = distanceOf(colours[at] as number, picked);
      if (distance < (distances[at] as number)) {
        distances[at] = distance;
        nearest[at] = palette.length;
      }
      const error = (distances[at] as number) * (counts[at] as number);
      if (error <= worst) continue;
      worst = error;
      pick = colours[at];
    }
    palette.push([picked & 255, (picked >> 8) & 255, (picked >> 16) & 255]);
  }
  return { palette, indexOf: new Map(Array.from(colours, (colour, at) => [colour, nearest[at] as number])) };
}
