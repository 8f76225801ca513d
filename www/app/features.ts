// What a feature can add to the page, and the features that have been added. The page imports none of them.
import type { ComponentType } from "preact";
import type { Catalogue } from "../locales";
import type { Key } from "../problems/keys";
import type { Capability, SettingsChange } from "../problems/problem";
import type { Settings } from "./settings";

/** A screen of its own, which takes the place of Watch. Its message `view-NAME` names its tab in the header. */
export interface View {
  name: Settings["view"];
  Content: ComponentType;
  /** Whether the header has a tab for the view. */
  hasTab: boolean;
  /**
   * Names the screen that these settings show, if the view has several. The browser's Back undoes a change of screen.
   */
  screenOf?(settings: Settings): string;
  /** Whether the header's search has no bearing on the screen, so that the setup menu leaves it out. */
  ignoresSearch?(settings: Settings): boolean;
  /** Returns a menu that takes the place of the setup menu on this screen, if there is one. */
  menuOf?(settings: Settings): ComponentType | undefined;
  /** Whether the screen shows the moves of the header's search, or asks for them. They can then be exported. */
  showsSearch?(settings: Settings): boolean;
  /** Whether a link holds all that is needed to play the screen in a loop. */
  canPlay?(settings: Settings): boolean;
  /** Whether the view holds a student's work. The browser's Back must then restore its search exactly as it was. */
  holdsWork?: boolean;
  /** Returns the height in pixels that the view needs in a frame 960 pixels wide, if that is not the usual height. */
  embedHeight?(settings: Settings): number | undefined;
  /** The changes that leave the view when the user chooses a problem. It is for a view that ignores the problem. */
  exit?: Partial<Settings>;
}

/** A lesson that is leading the class through the screen. */
export interface Guide {
  /** Whether the code tab must show the functions `place` and `undo` as well as the recursive function. */
  showsUndo: boolean;
  /** Whether the next press of the presenter's clicker moves the lesson on, instead of taking a step. */
  takesNextPress(): boolean;
}

/** The rows that the dry run's table shows. */
export interface TableOnScreen {
  /** Returns the names of the columns, and then the rows. It is a function because wording the rows takes time. */
  cells(): string[][];
  isEmpty: boolean;
  /** The step of the last row. */
  step: number;
  /** A text that changes whenever the rows do. */
  page: string;
  /** Selects the table's text, so that the user can copy it by hand. */
  select(): void;
}

/** The places where a feature can put controls of its own, and the props that they get there. */
export interface Slots {
  /** Lies in the header, between the setup menu and More. */
  header: object;
  /** Lies under the header, above the view. */
  banner: object;
  setupMenu: object;
  /** Lies among the actions of More, and among those of the menu that replaces More in a presentation. */
  moreMenu: object;
  /** Lies at the end of Share's menu. */
  shareMenu: object;
  /** Lies in the tree's empty panel at step 0. */
  invitation: object;
  tableTools: TableOnScreen;
  /** Lies in a corner of the code tab's listing. `source` returns the whole program. */
  listingTools: { source(): string };
}

/**
 * A feature's entry: the part of it that is evaluated when the page opens. It holds only what the page needs in order
 * to read a link and to show the way to the feature. It gets the rest with `import("..")`, on first use.
 */
export interface Feature {
  /** The messages that the entry itself uses. */
  catalogue?: Catalogue;
  /** The feature's keys in a link. The entry declares their types in `FeatureSettings`. */
  keys?: Record<string, Key<unknown>>;
  /** Changes the keys of a link before they are read, so that a screen can have more than one address. */
  rewriteLink?(link: URLSearchParams): void;
  /** The names of the files that the feature loads from the page's folder. */
  siblingFiles?: string[];
  views?: View[];
  slots?: { [Name in keyof Slots]?: ComponentType<Slots[Name]> };
  /** The values of settings that only a problem with some capability can have. */
  needs?: Need[];
  /** Returns why the feature's settings conflict with the others, or `undefined` if they do not. */
  objection?(settings: Settings): string | undefined;
  /** Returns the settings that a change resets. */
  resetsAfter?(change: SettingsChange<Settings>): Partial<Settings>;
  /** Returns the lesson that these settings are a stage of, if any. */
  guideOf?(settings: Settings): Guide | undefined;
  /** Settings that a link for other people never holds. */
  teacherKeys?: (keyof Settings)[];
  /** Settings that a link leaves out if it is for an embed, or is handed out from a presentation. */
  presenterKeys?: (keyof Settings)[];
  /** Is called once, when the page has opened its first link. */
  start?(): void;
}

/** Says that the setting `key` may have one of `values` only if the problem has `capability`. */
export interface Need {
  key: keyof Settings;
  values: readonly unknown[];
  capability: Capability;
}

/** The features that have been added, in the order of the table in www/features/index.ts. */
export const features: Feature[] = [];

export const featureViews = (): View[] => features.flatMap(({ views = [] }) => views);

/** Returns the feature's view that these settings show, or `undefined` for Watch, which belongs to no feature. */
export const viewOf = ({ view }: Settings): View | undefined => featureViews().find(({ name }) => name === view);

export const guideOf = (settings: Settings): Guide | undefined =>
  features.map((feature) => feature.guideOf?.(settings)).find(Boolean);

/** tools/one-file.js defines this function in the code that it wraps around the page's script. */
declare function loadScript(name: string): unknown;

/** Evaluates the feature in `folder` before it returns, for a caller that cannot wait for `import()`. */
export const loadAtOnce = (folder: string): void => void loadScript(`./${folder}.js`);
