const ball = (x: number, y: number): string => `M${x - 5} ${y}a5 5 0 1 0 10 0a5 5 0 1 0-10 0z`;

/** A queen in a 100 by 100 square. */
export const QUEEN = [
  "M26 69L15 33L34 50L37 23L50 47L63 23L66 50L85 33L74 69z",
  "M27 74h46a3 3 0 0 1 3 3v4a3 3 0 0 1-3 3H27a3 3 0 0 1-3-3v-4a3 3 0 0 1 3-3z",
  ball(14, 30),
  ball(37, 19),
  ball(63, 19),
  ball(86, 30),
].join("");
