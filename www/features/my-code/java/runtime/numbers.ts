// Java's arithmetic and its ways of writing numbers, where JavaScript's differ.
import { exception } from "./objects";

export const { abs, max, min, sqrt, floor, ceil, random, clz32: numberOfLeadingZeros } = Math;

export function divisor<T extends number | bigint>(number: T): T {
  if (!number) throw exception("arithmetic", "/ by zero");
  return number;
}

export const toInt = (number: number): number => max(-(2 ** 31), min(2 ** 31 - 1, number)) | 0;

export const toLong = (number: number): bigint =>
  number >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(max(-(2 ** 63), number)) || 0);

const signOf = (number: number): string => (number < 0 || Object.is(number, -0) ? "-" : "");

/** Splits a number such as `1.25e+3` into its digits and its exponent. */
function partsOf(exponential: string): [digits: string, exponent: number] {
  const [mantissa = "", exponent] = exponential.split("e");
  return [mantissa.replace(/\D/g, ""), Number(exponent)];
}

/** `shortest` is the number with the fewest digits that tell it from its neighbours. */
function written(number: number, shortest: string): string {
  if (!Number.isFinite(number)) return `${number}`;
  // Java always writes two digits, and then takes the nearest two.
  const [digits, exponent] = partsOf(shortest.includes(".") ? shortest : number.toExponential(1));
  if (exponent < -3 || exponent >= 7) return `${signOf(number)}${digits[0]}.${digits.slice(1)}E${exponent}`;
  const plain = `${abs(Number(shortest))}`;
  return `${signOf(number)}${plain}${plain.includes(".") ? "" : ".0"}`;
}

/** JDK 17 writes a whole number below 2⁶³ in full, but for the digits that lie well below its precision. */
function wholeDigits(number: number, precision: number): string | undefined {
  if (!Number.isInteger(number) || abs(number) < 2 ** precision || abs(number) >= 2 ** 63) return undefined;
  const whole = BigInt(abs(number));
  const unit = 10n ** BigInt(`${2 ** max(0, whole.toString(2).length - precision - 2)}`.length - 1);
  const digits = `${((whole + unit / 2n) / unit) * unit}`;
  return `${digits[0]}.${digits.slice(1).replace(/(?<=.)0+$/, "")}e${digits.length - 1}`;
}

const doubleDigits = (number: number): string => wholeDigits(number, 53) ?? number.toExponential();

export const doubleText = (number: number): string => written(number, doubleDigits(number));

export function floatText(number: number): string {
  let decimals = 0;
  while (decimals < 8 && Math.fround(Number(number.toExponential(decimals))) !== number) decimals++;
  return written(number, wholeDigits(number, 24) ?? number.toExponential(decimals));
}

/** Java rounds the digits that it would print, half up, whereas `toFixed` rounds the exact binary value. */
export function fixedText(number: number, decimals: number): string {
  const [digits, exponent] = partsOf(doubleDigits(number));
  const shift = exponent + 1 - digits.length + decimals;
  const unit = 10n ** BigInt(abs(shift));
  const scaled = shift >= 0 ? BigInt(digits) * unit : (BigInt(digits) + unit / 2n) / unit;
  const all = `${scaled}`.padStart(decimals + 1, "0");
  return signOf(number) + (decimals > 0 ? `${all.slice(0, -decimals)}.${all.slice(-decimals)}` : all);
}

export const wholeText = (number: bigint, radix: number): string => number.toString(radix);
export const unsignedText = (number: bigint, radix: number): string => BigInt.asUintN(64, number).toString(radix);
export const numberOf = Number.parseFloat;

export const doubleBits = (number: number): bigint | undefined =>
  Number.isNaN(number) ? 0x7ff8000000000000n : new BigInt64Array(Float64Array.of(number).buffer)[0];

export const floatBits = (number: number): number | undefined =>
  Number.isNaN(number) ? 0x7fc00000 : new Int32Array(Float32Array.of(number).buffer)[0];
