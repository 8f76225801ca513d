// The page's sentences. Each Fluent file in this folder is one language.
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
export const LOCALES = Object.keys(FILES).map((file) => file.slice("./".length, -".ftl".length));

function toolsFor(locale: string) {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(FILES[`./${locale}.ftl`] ?? ""));
  const style = bundle.formatPattern(bundle.getMessage("list-style")?.value ?? locale);
  return {
    bundle,
    plain: new Intl.NumberFormat(locale),
    short: new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 2 }),
    percent: new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 2 }),
    and: new Intl.ListFormat(style),
    or: new Intl.ListFormat(style, { type: "disjunction" }),
  };
}

let [current, tools] = ["en", toolsFor("en")];

/** Every sentence from now on is in this language. */
export function openCatalogue(locale: string): void {
  if (locale !== current) [current, tools] = [locale, toolsFor(locale)];
}

/** A message selects on `yes` and `no` for a boolean, and on `none` for a missing value. */
function variable(value: unknown): FluentVariable {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? value : String(value ?? "none");
}

/** For an id that is put together from the engine's codes. `id.name` is an attribute. */
export function lookUp(id: string, args: Args = {}): string | undefined {
  const [name = "", attribute] = id.split(".");
  const message = tools.bundle.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) return undefined;
  const variables = Object.fromEntries(Object.entries(args).map(([key, value]) => [key, variable(value)]));
  return tools.bundle.formatPattern(pattern, variables);
}

export const t = <Id extends MessageId>(id: Id, ...[args]: ArgsOf<Id>): string => lookUp(id, args) ?? id;

/** A message's value leads, and its attribute `rest` follows. */
export function said<Id extends MessageId>(tone: string, id: Id, ...[args]: ArgsOf<Id>): Said {
  return { tone, lead: lookUp(id, args) ?? id, rest: lookUp(`${id}.rest`, args)?.trim() ?? "" };
}

/** What stands between two sentences, or a sentence's lead and its rest. */
export const gap = (): string => t("sentence-gap");

/** Whole sentences, one after another. */
export const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(gap());

export const number = (value: number): string => tools.plain.format(value);
export const compact = (value: number): string => (value < 1000 ? String(value) : tools.short.format(value));
export const percent = (value: number): string => tools.percent.format(value);
export const power = (exponent: number): string =>
  `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;

/** Exact while it can be read. */
export function figure(value: number | undefined): string {
  if (value === undefined) return "…";
  const [digits, exponent] = value.toExponential(1).split("e");
  return value < 1e12 ? number(value) : t("about", { digits, power: power(Number(exponent)) });
}

/** Chinese sets a space between its own characters and Latin letters or digits, and `Intl` leaves it out. */
const MIXED_JOINT = /^(\p{sc=Han}[!-~]|[!-~]\p{sc=Han})$/u;

export const list = (items: string[], either = false): string =>
  tools[either ? "or" : "and"]
    .formatToParts(items)
    .reduce((text, { value }) => text + (MIXED_JOINT.test(text.slice(-1) + value.charAt(0)) ? " " : "") + value, "");

/** A list in a sentence, with no word before its last item. */
export const commas = (items: unknown[]): string => items.join(t("list-comma"));
