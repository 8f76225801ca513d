// Which of Watch's panels are on screen.
import { signal } from "@preact/signals";
import type { Panel, Settings } from "./settings";

export type Tab = Exclude<Settings["tab"], "auto" | "none">;

export interface Layout {
  panels: Panel[];
  /** What the panel `tabs` shows, if that panel is on screen. */
  tab: Tab | undefined;
}

/** Whether the window is so large that the code fits beside the tree. */
const isRoomy = signal(false);

export function followWindowSize(): void {
  const roomy = matchMedia("(min-width: 1660px) and (min-height: 760px)");
  isRoomy.value = roomy.matches;
  roomy.addEventListener("change", ({ matches }) => (isRoomy.value = matches));
}

/**
 * If the settings list panels, exactly those are shown. Otherwise the page shows the calls and the tree, and an open
 * tab takes the tree's place unless the window has room for both. The table always takes its place.
 */
export function layoutOf({ panels, tab: wanted }: Pick<Settings, "panels" | "tab">, hasRoom = false): Layout {
  const named = wanted === "auto" || wanted === "none" ? undefined : wanted;
  if (panels) return { panels, tab: panels.includes("tabs") ? (named ?? "code") : undefined };
  const tab = wanted === "auto" && hasRoom ? "code" : named;
  const shown: (Panel | false)[] = [
    "stack",
    (!tab || (hasRoom && tab !== "table")) && "tree",
    tab === "code" && "state",
    !!tab && "tabs",
  ];
  return { panels: shown.filter((panel) => panel !== false), tab };
}

/** A presentation and an embed enlarge the text with the window, so they never have more room. */
export const hasRoomIn = ({ mode }: Settings): boolean => isRoomy.value && mode === "page";

export const layoutOnScreen = (settings: Settings): Layout => layoutOf(settings, hasRoomIn(settings));

/** Returns the changes that open a tab, or close it if it is open. The dry run opens on the books' rows. */
export function toggling(tab: Tab, settings: Settings): Partial<Settings> {
  const open = layoutOnScreen(settings).tab;
  const closed = tab === "code" && hasRoomIn(settings) ? "none" : "auto";
  const detail = open === "table" ? "tests" : tab === "table" ? "summary" : settings.detail;
  return { panels: undefined, tab: open === tab ? closed : tab, detail };
}
