// The page's sentences. Each Fluent file in this folder is one language, and English fills any gap.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Messages } from "./generated/messages";

export type MessageId = keyof Messages;
export type Args = Record<string, unknown>;
type ArgsOf<Id extends MessageId> = [Messages[Id]] extends [never] ? [Args?] : [Record<Messages[Id], unknown> & Args];

/** A sentence: the event whose colour it takes, its first words and the rest. */
export interface Said {
  tone: string;
  lead: string;
  rest: string;
}

const FILES = import.meta.glob<string>("./*.ftl", { query: "?raw", import: "default", eager: true });
const spoken = globalThis.navigator?.languages.map((tag) => tag.replace(/-.*/, "")) ?? [];
export const language = spoken.find((name) => `./${name}.ftl` in FILES) ?? "en";
const bundle = new FluentBundle(language, { useIsolating: false });
for (const name of new Set([language, "en"])) bundle.addResource(new FluentResource(FILES[`./${name}.ftl`] ?? ""));

/** A message selects on `yes` and `no` for a boolean, and on `none` for a missing value. */
function variable(value: unknown): FluentVariable {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? value : String(value ?? "none");
}

/** For an id that is put together from the engine's codes. `id.name` is an attribute. */
export function lookUp(id: string, args: Args = {}): string | undefined {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) return undefined;
  const variables = Object.fromEntries(Object.entries(args).map(([key, value]) => [key, variable(value)]));
  return bundle.formatPattern(pattern, variables);
}

export const t = <Id extends MessageId>(id: Id, ...[args]: ArgsOf<Id>): string => lookUp(id, args) ?? id;

/** A message's value leads, and its attribute `rest` follows. */
export function said<Id extends MessageId>(tone: string, id: Id, ...[args]: ArgsOf<Id>): Said {
  return { tone, lead: lookUp(id, args) ?? id, rest: lookUp(`${id}.rest`, args)?.trim() ?? "" };
}

/** Whole sentences, one after another. */
export const sentences = (...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join(t("sentence-gap"));

const short = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 2 });
const [and, or] = (["conjunction", "disjunction"] as const).map(
  (type) => new Intl.ListFormat(t("list-style"), { type }),
);
export const number = new Intl.NumberFormat(language).format;
export const compact = (value: number): string => (value < 1000 ? String(value) : short.format(value));
export const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 2 }).format;
export const power = (exponent: number): string =>
  `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;

/** Exact while it can be read. */
export function figure(value: number | undefined): string {
  if (value === undefined) return "…";
  const [digits, exponent] = value.toExponential(1).split("e");
  return value < 1e12 ? number(value) : t("about", { digits, power: power(Number(exponent)) });
}

export const list = (items: string[], either = false): string => (either ? or : and)?.format(items) ?? "";
