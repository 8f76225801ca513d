// How the bit masks are named and written, in the stack, the table and their own picture.
import type { By } from "../../engine/core";

/** Masks of a larger board are written in hexadecimal, because three of them in binary would not fit a call's frame. */
const MAX_BINARY_N = 8;

export const maskNames = (by: By): [string, string, string] => [by === "row" ? "cols" : "rows", "rising", "falling"];

/** Writes a mask with its lowest bit last, so that `>>` moves bits to the right. */
export const binary = (mask: number, n: number): string => mask.toString(2).padStart(n, "0");

export const writeMask = (mask: number, n: number): string =>
  n <= MAX_BINARY_N ? binary(mask, n) : `0x${mask.toString(16).padStart(Math.ceil(n / 4), "0")}`;
