// A feed is the state that Watch's panels draw. It comes from the search on screen, or from the run of a slide.
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { paced } from "./pace";
import type { Run } from "./run";
import { kindOf, type Settings } from "./settings";
import { openedNodes, pointed, problem, run, settings, watchedScene, watchedSceneOf } from "./state";

const onScreen = { settings, problem, run, watchedScene, openedNodes, pointed, paced, isSlide: false };
export type Feed = typeof onScreen;

export const FeedContext = createContext(onScreen);
export const useFeed = (): Feed => useContext(FeedContext);

/** Returns the feed of a slide. It draws every step in full, and nothing that the user does on the page affects it. */
export function slideFeed(run: Run, settings: Settings): Feed {
  const problem = computed(() => kindOf(settings).problemOf(settings));
  const watchedScene = computed(() => watchedSceneOf(run, settings));
  return {
    ...{ problem, run, watchedScene, isSlide: true },
    settings: signal(settings),
    openedNodes: signal([]),
    pointed: signal(undefined),
    paced: {
      tree: watchedScene,
      tabs: watchedScene,
      words: watchedScene,
      state: watchedScene,
      stack: watchedScene,
      isFast: signal(false),
      still: signal(true),
    },
  };
}
