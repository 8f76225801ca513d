/** A queen's outline in a 100 by 100 square. Every move of the path is relative, so `queenAt` can start it anywhere. */
const OUTLINE = [
  "l-11-36 19 17 3-27 13 24 13-24 3 27 19-17-11 36z",
  "m1 5h46a3 3 0 0 1 3 3v4a3 3 0 0 1-3 3h-46a3 3 0 0 1-3-3v-4a3 3 0 0 1 3-3z",
  ...["-18-44", "23-11", "26 0", "23 11"].map((ball) => `m${ball}a5 5 0 1 1 10 0a5 5 0 1 1-10 0z`),
].join("");

export const queenAt = (x: number, y: number): string => `M${x + 26} ${y + 69}${OUTLINE}`;
export const QUEEN = queenAt(0, 0);
