// The page's sentences. Each Fluent file in this folder is one language.
import { FluentNumber, type FluentVariable } from "@fluent/bundle";
import { catalogueOf } from "./catalogue";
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

const FILES = import.meta.glob<() => string>("./*.ftl", { query: "?catalogue", import: "default", eager: true });
export const LOCALES = Object.keys(FILES).map((file) => file.slice("./".length, -".ftl".length));

let current = "en";
let opened: ReturnType<typeof catalogueOf> | undefined;
const catalogue = () => (opened ??= catalogueOf(current, FILES[`./${current}.ftl`]?.() ?? ""));

/** Every sentence from now on is in this language. */
export function openCatalogue(locale: string): void {
  if (locale !== current) [current, opened] = [locale, undefined];
}

/** The first formatter takes as long to make as the first screen takes to draw, and these numbers need none. */
const isSmall = (value: number): boolean => Number.isInteger(value) && value >= 0 && value < 1000;

class SmallNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** Makes that first formatter ahead of need, so that no step waits for it. */
export function prepareFormatters(): void {
  catalogue().plain();
}

/** A message selects on `yes` and `no` for a boolean, and on `none` for a missing value. */
function variable(value: unknown): FluentVariable {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return isSmall(value) ? new SmallNumber(value) : value;
  return String(value ?? "none");
}

/** A message uses few of the arguments that it is given, so only those are converted. */
const AS_VARIABLES = { get: (args: Args, name: string) => variable(args[name]) };

/** For an id that is put together from the engine's codes. `id.name` is an attribute. */
export function lookUp(id: string, args: Args = {}): string | undefined {
  const [name = "", attribute] = id.split(".");
  const message = catalogue().message(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern || typeof pattern === "string") return pattern || undefined;
  return catalogue().bundle.formatPattern(pattern, new Proxy(args, AS_VARIABLES) as Record<string, FluentVariable>);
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

export const number = (value: number): string => (isSmall(value) ? String(value) : catalogue().plain().format(value));
export const compact = (value: number): string => (value < 1000 ? String(value) : catalogue().short().format(value));
export const percent = (value: number): string => catalogue().percent().format(value);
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

export function list(items: string[], either = false): string {
  if (items.length < 2) return items.join();
  const parts = catalogue()[either ? "or" : "and"]().formatToParts(items);
  return parts.reduce(
    (text, { value }) => text + (MIXED_JOINT.test(text.slice(-1) + value.charAt(0)) ? " " : "") + value,
    "",
  );
}

/** A list in a sentence, with no word before its last item. */
export const commas = (items: unknown[]): string => items.join(t("list-comma"));
