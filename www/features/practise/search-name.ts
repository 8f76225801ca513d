import { writeLink } from "../../app/link";
import { DEFAULTS, PROBLEM_KEYS, type Settings } from "../../app/settings";

/**
 * Returns a link that holds only the settings that define the search. Saved work is stored under this text, so a change
 * to its form would lose users' work.
 */
export function linkOfSearch(settings: Settings): string {
  const own = Object.entries(settings).filter(([name]) => name === "problem" || name in PROBLEM_KEYS);
  return writeLink({ settings: { ...DEFAULTS, ...Object.fromEntries(own), hide: false, queens: [] }, step: 0 });
}
