// Settings and step, to and from the part of the address after `#`.
import { validate } from "./engine/core";
import { MAX_CHESS_N } from "./limits";
import { bugNumber, DEFAULTS, KEYS, type Key, problemOf, type Settings, whole } from "./settings";
import { text } from "./text";

const LINK_KEYS: [string, Key<unknown>][] = Object.entries({ ...KEYS, step: whole(0) });

export interface Place {
  settings: Settings;
  step: number;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Why these settings cannot stand together, if they cannot. */
export function objection(settings: Settings): string | undefined {
  try {
    validate(problemOf(settings));
  } catch (error) {
    const { hide, mistake } = settings;
    const message = `${messageOf(error)}.`;
    return hide && mistake ? message.replace(`"${mistake}"`, String(bugNumber(mistake))) : message;
  }
  const taken = new Set([...settings.given, ...settings.blocked].map(String));
  for (const queen of settings.queens) {
    if (Math.max(...queen) >= settings.n || taken.has(String(queen))) return text.practise.badQueen(queen);
    taken.add(String(queen));
  }
  if (settings.chess && settings.n > MAX_CHESS_N) return text.link.chessTooLarge(settings.n, MAX_CHESS_N);
  if (settings.loop && settings.loop[0] >= settings.loop[1]) return text.link.backwardLoop;
  return undefined;
}

/** Keeps every good value of a link, and says what was wrong with each of the others. */
export function readLink(hash: string): Place & { problems: string[] } {
  const params = new URLSearchParams(hash.replace(/^#/, ""));
  const problems: string[] = [];
  let state = { ...DEFAULTS, step: 0 };
  for (const [name, key] of LINK_KEYS) {
    const [written, ...repeats] = new Set(params.getAll(name));
    if (written === undefined) continue;
    const value = key.read(written);
    const next = { ...state, [name]: value };
    const why = value === null ? text.link.allowed(key.allowed) : objection(next);
    if (why) problems.push(text.link.ignored(name, written, why));
    else state = next;
    for (const repeat of repeats) problems.push(text.link.ignored(name, repeat, text.link.repeated));
  }
  const { step, ...settings } = state;
  return { settings, step, problems };
}

/** Starts with `#`. A key at its default is left out. */
export function writeLink({ settings, step }: Place): string {
  const state: Record<string, unknown> = { ...settings, step };
  if (settings.hide && settings.mistake) state.mistake = bugNumber(settings.mistake);
  const pairs = LINK_KEYS.filter(([name, key]) => key.write(state[name]) !== key.write(key.initial));
  return `#${pairs.map(([name, key]) => `${name}=${key.write(state[name])}`).join("&")}`;
}
