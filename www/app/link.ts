// Reads and writes a link: the part of the address after `#`, which holds the settings and the step.
import { t } from "../locales";
import { whole } from "../problems/keys";
import { features } from "./features";
import {
  DEFAULTS,
  FEATURE_KEYS,
  initialOf,
  type Keys,
  kindOf,
  objection,
  PROBLEM_KEY,
  PROBLEM_KEYS,
  SCREEN_KEYS,
  type Settings,
} from "./settings";

const MAX_QUOTED = 60;
/** Any more unknown keys are only counted, so that the messages do not fill the screen. */
const MAX_UNKNOWN = 3;

export interface LinkState {
  settings: Settings;
  step: number;
  /** At the first solution: how many calls have passed its `True` on. */
  climb?: number;
}

/** Returns the tab to open for a link that names none. A key that only matters in one tab opens that tab. */
function impliedTab({ detail, namesCode, namesPanels }: Context): Settings["tab"] {
  if (detail === "summary") return "table";
  return namesCode && !namesPanels ? "code" : "auto";
}

/** The parts of a link that decide which other keys it has, and what their defaults are. */
interface Context extends Pick<Settings, "problem" | "detail"> {
  namesCode: boolean;
  namesPanels: boolean;
}

function keysFor(context: Context): Keys {
  return {
    problem: PROBLEM_KEY,
    ...kindOf(context).keys,
    ...SCREEN_KEYS,
    tab: { ...SCREEN_KEYS.tab, initial: impliedTab(context) },
    ...FEATURE_KEYS,
    step: whole(0),
    climb: whole(0),
  };
}

/**
 * Undoes the escaping that mail programs and course pages apply to a link, sometimes more than once. That is safe
 * because no key or value needs any of these characters in escaped form.
 */
const unescaped = (hash: string): string =>
  hash
    .replace(/%(?:25)*(2[36C]|3[BD])/gi, (_, code) => decodeURIComponent(`%${code}`))
    .replace(/&(?:amp;|#0*38;|#x0*26;)+/gi, "&")
    .replace(/&(?:equals|#0*61|#x0*3d);/gi, "=");

const paramsOf = (hash: string): URLSearchParams => new URLSearchParams(unescaped(hash).replace(/^#/, ""));

/**
 * Returns the language that a link names. It is read first, so that notices about the other keys are in that language.
 */
export const localeIn = (hash: string): string | undefined =>
  SCREEN_KEYS.locale.read(paramsOf(hash).get("locale") ?? "") ?? undefined;

/** Keeps every good value of a link, and says what was wrong with each of the others. */
export function readLink(hash: string): LinkState & { notices: string[] } {
  const params = paramsOf(hash);
  for (const feature of features) feature.rewriteLink?.(params);
  const keys = keysFor({
    problem: PROBLEM_KEY.read(params.get("problem") ?? "") ?? DEFAULTS.problem,
    detail: SCREEN_KEYS.detail.read(params.get("detail") ?? "") ?? DEFAULTS.detail,
    namesCode: params.has("lang") || params.has("program"),
    namesPanels: params.has("panels"),
  });
  const notices: string[] = [];
  const quoted = (text: string): string => (text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
  const ignore = (key: string, value: string, why: string): number =>
    notices.push(t("link-ignored", { key: quoted(key), value: quoted(value), why }));

  let state = { ...DEFAULTS, ...initialOf(keys), step: 0, climb: 0 };
  const known = new Set([...Object.keys(keys), ...Object.keys(PROBLEM_KEYS)]);
  for (const name of known) {
    const [written, ...repeats] = new Set(params.getAll(name));
    if (written === undefined) continue;
    const key = keys[name];
    const value = key?.read(written);
    const next = { ...state, [name]: value };
    const why = !key ? t("link-other-problem") : value === null ? key.allowed(false) : objection(next);
    if (why) ignore(name, written, why);
    else state = next;
    for (const repeat of repeats) ignore(name, repeat, t("link-repeated"));
  }
  const unknown = [...new Set(params.keys())].filter((name) => !known.has(name));
  for (const name of unknown.slice(0, MAX_UNKNOWN)) ignore(name, params.get(name) ?? "", t("link-unknown"));
  if (unknown.length > MAX_UNKNOWN) notices.push(t("link-unknown.more", { count: unknown.length - MAX_UNKNOWN }));
  const { step, climb, ...settings } = state;
  return { settings, step, ...(climb > 0 && { climb }), notices };
}

/** Returns the link of a state, starting with `#`. A key at its default is left out. */
export function writeLink({ settings, step, climb = 0 }: LinkState): string {
  const state: Record<string, unknown> = { ...settings, ...kindOf(settings).linkValuesOf?.(settings), step, climb };
  const namesCode = settings.lang !== DEFAULTS.lang || settings.program !== DEFAULTS.program;
  const keys = keysFor({ ...settings, namesCode, namesPanels: !!settings.panels });
  const pairs = Object.entries(keys).filter(([name, { initial, write }]) =>
    initial === undefined ? state[name] !== undefined : write(state[name]) !== write(initial),
  );
  return `#${pairs.map(([name, key]) => `${name}=${key.write(state[name])}`).join("&")}`;
}
