// What Watch's panels draw: the search on screen, or the run of a slide.
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { paced } from "./pace";
import type { Run } from "./run";
import { kindOf, type Settings } from "./settings";
import { opened, pointed, problem, run, settings, shown, shownOf } from "./state";

const onScreen = { settings, problem, run, shown, opened, pointed, paced, isSlide: false };
export type Feed = typeof onScreen;

export const FeedContext = createContext(onScreen);
export const useFeed = (): Feed => useContext(FeedContext);

/** Every step is drawn in full, and nothing that the user does on the page reaches it. */
export function slideFeed(run: Run, settings: Settings): Feed {
  const problem = computed(() => kindOf(settings).problemOf(settings));
  const shown = computed(() => shownOf(run, settings));
  return {
    ...{ problem, run, shown, isSlide: true },
    settings: signal(settings),
    opened: signal([]),
    pointed: signal(undefined),
    paced: {
      ...{ tree: shown, tabs: shown, words: shown, state: shown, stack: shown },
      isFast: signal(false),
      still: signal(true),
    },
  };
}
