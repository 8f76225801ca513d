// The page's sentences. Each folder that has messages keeps them in a catalogue: one Fluent file for each language.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Messages } from "./generated/messages";

export type MessageId = keyof Messages;
export type Args = Record<string, unknown>;
type Argument = string | number | boolean | null | undefined;
type ArgsOf<Id extends MessageId> = [Messages[Id]] extends [never] ? [Args?] : [Record<Messages[Id], Argument> & Args];

/** A sentence in parts. `lead` is its first words, which take the colour of the event that `tone` names. */
export interface SentenceParts {
  tone: string;
  lead: string;
  rest: string;
}

/**
 * A folder's Fluent files, as `import.meta.glob` gives them. Each file's path maps to a function that returns its text.
 */
export type Catalogue = Record<string, () => string>;

const PAGE_CATALOGUE: Catalogue = import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true });
export const LOCALES = Object.keys(PAGE_CATALOGUE).map((file) => file.slice("./".length, -".ftl".length));

const catalogues = new Set([PAGE_CATALOGUE]);
let locale = "en";
/** The messages of all those catalogues in the page's language. It is made when the first message is needed. */
let bundle: FluentBundle | undefined;

const resourceOf = (catalogue: Catalogue): FluentResource => new FluentResource(catalogue[`./${locale}.ftl`]?.() ?? "");

function openBundle(): FluentBundle {
  if (bundle) return bundle;
  bundle = new FluentBundle(locale, { useIsolating: false });
  for (const catalogue of catalogues) bundle.addResource(resourceOf(catalogue));
  return bundle;
}

/** Makes a folder's messages available, in this language and in any that is chosen later. */
export function addCatalogue(catalogue: Catalogue): void {
  if (catalogues.has(catalogue)) return;
  catalogues.add(catalogue);
  bundle?.addResource(resourceOf(catalogue));
}

/** Sets the language of every message that is looked up from now on. */
export function setLanguage(chosen: string): void {
  if (chosen !== locale) [locale, bundle] = [chosen, undefined];
}

/** Makes Fluent write a number as `number` does. */
class MessageNumber extends FluentNumber {
  override toString(): string {
    return number(this.value);
  }
}

/**
 * Converts an argument for Fluent. A boolean becomes `yes` or `no`, and a missing value becomes `none`. Callers spread
 * whole results of the engine into the arguments, so lists and objects arrive here too. No message uses those.
 */
function variable(value: unknown): FluentVariable {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return new MessageNumber(value);
  return typeof value === "string" ? value : "none";
}

/** Returns a message whose id is put together as the page runs, if there is one. `id.name` names an attribute. */
export function lookUp(id: string, args: Args = {}): string | undefined {
  const [name = "", attribute] = id.split(".");
  const message = openBundle().getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern || typeof pattern === "string") return pattern || undefined;
  const variables: Record<string, FluentVariable> = {};
  for (const key in args) variables[key] = variable(args[key]);
  return openBundle().formatPattern(pattern, variables);
}

/** A message is missing if code uses it without having added the catalogue that holds it. */
function missing(id: string): string {
  console.error(`no catalogue that has been added holds the message ${id}`);
  return id;
}

export const t = <Id extends MessageId>(id: Id, ...[args]: ArgsOf<Id>): string => lookUp(id, args) ?? missing(id);

/** Returns a message as a sentence in parts. The message's value is the lead, and its attribute `rest` is the rest. */
export function sentenceOf<Id extends MessageId>(tone: string, id: Id, ...[args]: ArgsOf<Id>): SentenceParts {
  return { tone, lead: lookUp(id, args) ?? missing(id), rest: lookUp(`${id}.rest`, args)?.trim() ?? "" };
}

/** Returns the separator between two sentences, or between a sentence's lead and its rest. */
export const gap = (): string => t("sentence-gap");

/** Joins whole sentences, and leaves out the missing ones. */
export const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(gap());

const formatters = new Map<string, unknown>();

/** Makes each formatter once for a language. Making one is slow, and a step may format hundreds of numbers and lists. */
function formatter<Format>(name: string, make: () => Format): Format {
  const key = `${locale} ${name}`;
  if (!formatters.has(key)) formatters.set(key, make());
  return formatters.get(key) as Format;
}

const NUMBER_STYLES = {
  plain: {},
  compact: { notation: "compact", maximumSignificantDigits: 2 },
  percent: { style: "percent", maximumFractionDigits: 2 },
} satisfies Record<string, Intl.NumberFormatOptions>;

const numberFormat = (style: keyof typeof NUMBER_STYLES): Intl.NumberFormat =>
  formatter(style, () => new Intl.NumberFormat(locale, NUMBER_STYLES[style]));

/**
 * Writes a number in the page's language. A number of up to three digits skips the browser's formatter, whose first use
 * takes a tenth of the time needed to open the page.
 */
export const number = (value: number): string =>
  /^\d{1,3}$/.test(`${value}`) ? `${value}` : numberFormat("plain").format(value);
export const compact = (value: number): string =>
  value < 1000 ? String(value) : numberFormat("compact").format(value);
export const percent = (value: number): string => numberFormat("percent").format(value);
export const power = (exponent: number): string =>
  `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;

/**
 * Writes a number exactly if it is below 10¹², and otherwise roughly, with a power of ten. An unknown number is "…".
 */
export function figure(value: number | undefined): string {
  if (value === undefined) return "…";
  const [digits, exponent] = value.toExponential(1).split("e");
  return value < 1e12 ? number(value) : t("about", { digits, power: power(Number(exponent)) });
}

/** Chinese sets a space between its own characters and Latin letters or digits, and `Intl` leaves it out. */
const MIXED_JOINT = /^(\p{sc=Han}[!-~]|[!-~]\p{sc=Han})$/u;

export function list(items: string[], either = false): string {
  if (items.length < 2) return items.join();
  const type = either ? "disjunction" : "conjunction";
  const parts = formatter(type, () => new Intl.ListFormat(t("list-style"), { type })).formatToParts(items);
  return parts.reduce(
    (text, { value }) => text + (MIXED_JOINT.test(text.slice(-1) + value.charAt(0)) ? " " : "") + value,
    "",
  );
}

/** Joins items with the language's comma, and with no "and" before the last one. */
export const commas = (items: unknown[]): string => items.join(t("list-comma"));
