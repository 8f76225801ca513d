// Reads and writes a student's picks and backtracks in a link, and checks that they can be made.
import { kindOf, type Settings } from "../../../app/settings";
import { type AnySetup, limits, runByHand, type Try } from "../../../engine/core";
import { t } from "../../../locales";
import { type Key, listOf, pair } from "../../../problems/keys";
import { problemText } from "../../../problems/narration";
import type { Problem } from "../../../problems/problem";

const picked = pair(".", "allowed-tries");

/** The choices that a student picked, with `b` for each backtrack. */
export const tries: Key<Try[]> = listOf<Try>([], {
  ...picked,
  read: (value) => (value === "b" ? value : picked.read(value)),
  write: (value) => (value === "b" ? value : picked.write(value)),
});

/** Returns the search that a dry run by hand is compared with. It never has a bug, even if the settings name one. */
export const handSetupOf = (settings: Settings): AnySetup =>
  kindOf(settings).setupOf({ ...settings, mistake: undefined });

/** Returns the index of the first pick whose level or option the problem does not have, or −1 if there is none. */
const firstUnknown = ({ levels, options }: Problem, picks: Try[]): number =>
  picks.findIndex((pick) => pick !== "b" && (pick[0] >= levels.count || !options.includes(pick[1])));

/**
 * Returns the number (from 1) of the first try that cannot be made, and the reason. It returns undefined if all can be
 * made.
 */
export function obstacleTo(settings: Settings): { number: number; why: string } | undefined {
  const [{ tries, free }, problem] = [settings, kindOf(settings).problemOf(settings)];
  const off = firstUnknown(problem, tries);
  // The first try past the limit is an obstacle, so the engine need not be sent any that follow it.
  const sent = tries.slice(0, limits().tries + 1);
  const obstacle = off < 0 ? runByHand(handSetupOf(settings), sent, free).obstacle : ([off + 1, "unknown"] as const);
  return (
    obstacle && { number: obstacle[0], why: problemText(problem, `obstacle-${obstacle[1]}`, { most: limits().tries }) }
  );
}

export function objectionToTries(settings: Settings): string | undefined {
  const obstacle = settings.tries.length > 0 ? obstacleTo(settings) : undefined;
  return obstacle && t("error-try", obstacle);
}

export function objectionToAnswers(settings: Settings): string | undefined {
  if (!settings.answers) return undefined;
  const most = limits().tries;
  if (settings.answers.length > most) return t("error-too-many-answers", { most });
  const number = firstUnknown(kindOf(settings).problemOf(settings), settings.answers) + 1;
  return number > 0 ? t("error-unknown-answer", { number }) : undefined;
}
