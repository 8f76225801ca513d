// The activities that Practise lists. Other features add theirs to the same list.
import type { ComponentType } from "preact";
import type { View } from "../../../app/features";
import type { Settings } from "../../../app/settings";
import type { SettingsChange } from "../../../problems/problem";

/** The names of the activities. Another feature's entry declares its own here too. */
export interface Activities {
  predict: true;
  "dry-run": true;
  puzzle: true;
  bug: true;
}

/** One screen of Practise. Its message `activity-NAME` names its button. */
export interface Activity extends Pick<View, "ignoresSearch" | "showsSearch" | "canPlay"> {
  name: keyof Activities;
  Content: ComponentType;
}

export const activities: Activity[] = [];

export const activityOf = ({ activity }: Settings): Activity | undefined =>
  activities.find(({ name }) => name === activity);

/** Returns whether a change of settings leaves the activity of Practise that was open. */
export const leavesActivity = ({ before, alters }: SettingsChange<Settings>): boolean =>
  before.view === "practise" && alters("view", "activity");
