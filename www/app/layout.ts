// Which of Watch's panels are on screen.
import { signal } from "@preact/signals";
import type { Panel, Settings } from "./settings";

export type Tab = Exclude<Settings["tab"], "auto" | "none">;

export interface PanelLayout {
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
 * Returns the panels to show. If the settings list panels, exactly those are shown. Otherwise the page shows the
 * calls and the tree, and an open tab replaces the tree unless the window has room for both. The dry run's table
 * always replaces the tree.
 */
export function layoutOf({ panels, tab: wanted }: Pick<Settings, "panels" | "tab">, hasRoom = false): PanelLayout {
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

/**
 * Whether the code fits beside the tree. It never does in a presentation or an embed, whose text grows with the window.
 */
export const hasSpaceForCode = ({ mode }: Settings): boolean => isRoomy.value && mode === "page";

export const layoutOnScreen = (settings: Settings): PanelLayout => layoutOf(settings, hasSpaceForCode(settings));

/** Returns the changes that open a tab, or close it if it is open. The dry run opens on the summary. */
export function changesToToggle(tab: Tab, settings: Settings): Partial<Settings> {
  const open = layoutOnScreen(settings).tab;
  const closed = tab === "code" && hasSpaceForCode(settings) ? "none" : "auto";
  const detail = open === "table" ? "tests" : tab === "table" ? "summary" : settings.detail;
  return { panels: undefined, tab: open === tab ? closed : tab, detail };
}
