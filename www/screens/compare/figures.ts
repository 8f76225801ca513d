import { number, t } from "../../locales";

export const tenths = (value: number): string => number(Math.round(value * 10) / 10);

export const power = (exponent: number): string =>
  `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;

/** Exact while it can be read. */
export function figure(value: number | undefined): string {
  if (value === undefined) return "…";
  const [digits, exponent] = value.toExponential(1).split("e");
  return value < 1e12 ? number(value) : t("compare-about", { digits, power: power(Number(exponent)) });
}
