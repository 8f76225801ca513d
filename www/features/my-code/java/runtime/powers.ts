// Powers and logarithms, rounded to the nearest double. The JDK's nearly always are, and a browser's often are not,
// which shows in such idioms as `(int) (Math.log(243) / Math.log(3))`. They are worked out in fixed point.

const BITS = 160;
const ONE = 1n << BigInt(BITS);
/** A whole power below this is the whole number nearest to the browser's result. */
const SMALL_POWER = 2 ** 50;

const fixed = (number: number): bigint => BigInt(Math.trunc(number * 2 ** BITS));
const times = (a: bigint, b: bigint): bigint => (a * b) / ONE;

/** Sums a series that converges quickly for a number near 1. */
function logNearOne(number: bigint): bigint {
  const ratio = ((number - ONE) * ONE) / (number + ONE);
  let sum = 0n;
  for (let [power, k] = [ratio, 1n]; power !== 0n; power = times(power, times(ratio, ratio)), k += 2n) sum += power / k;
  return 2n * sum;
}

const LOG_2 = logNearOne(2n * ONE);

function fixedLog(number: number): bigint {
  const exponent = Math.min(1023, Math.round(Math.log2(number)));
  return logNearOne(fixed(number / 2 ** exponent)) + BigInt(exponent) * LOG_2;
}

function fixedExp(number: bigint): number {
  let sum = 0n;
  for (let [term, k] = [ONE, 1n]; term !== 0n; term = times(term, number % LOG_2) / k++) sum += term;
  return (Number(sum) / 2 ** BITS) * 2 ** Number(number / LOG_2);
}

/** Whether a result is too large, too small or too simple to be improved. */
const isFinal = (rough: number): boolean =>
  !(Math.abs(rough) > 1e-300 && Math.abs(rough) < 1e300) || Math.abs(rough) === 1;

export const log = (a: number): number => (isFinal(Math.log(a)) ? Math.log(a) : Number(fixedLog(a)) / 2 ** BITS);
export const exp = (a: number): number => (isFinal(Math.exp(a)) ? Math.exp(a) : fixedExp(fixed(a)));

export const log10 = (a: number): number =>
  isFinal(Math.log10(a)) ? Math.log10(a) : Number((fixedLog(a) * ONE) / fixedLog(10)) / 2 ** BITS;

export function pow(a: number, b: number): number {
  const rough = a ** b;
  if (Number.isInteger(a) && Number.isInteger(b) && b >= 0 && Math.abs(rough) < SMALL_POWER) return Math.round(rough);
  if (b === 2) return a * a;
  return isFinal(rough) ? rough : Math.sign(rough) * fixedExp(times(fixedLog(Math.abs(a)), fixed(b)));
}
