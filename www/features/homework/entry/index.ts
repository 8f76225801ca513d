// Homework's entry, which adds its link keys to the page and its activity to Practise.
import { addFeature, defaultsOf } from "../../../app/settings";
import { isInTab } from "../../../app/storage";
import { flag, type ValuesOf } from "../../../problems/keys";
import { lazy } from "../../../watch/slot";
import { activities, leavesActivity } from "../../practise/entry";
import { HOMEWORK_KEY } from "./link";

const keys = { homework: HOMEWORK_KEY, teacher: flag };

declare module "../../../app/settings" {
  interface FeatureSettings extends ValuesOf<typeof keys> {}
}

declare module "../../practise/entry/activities" {
  interface Activities {
    homework: true;
  }
}

activities.push({
  name: "homework",
  Content: lazy(async () => (await import("..")).HomeworkScreen),
  // A homework has its own boards, so it does not use the search that the header sets.
  ignoresSearch: () => true,
});

addFeature({
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  keys,
  needs: [{ key: "activity", values: ["homework"], capability: "board" }],
  resetsAfter: (change) => (leavesActivity(change) ? defaultsOf(["homework", "teacher"]) : {}),
  teacherKeys: ["teacher"],
  start() {
    // Loading the feature installs the warning before a tab that holds a class is closed (see teacher/class.ts). The
    // warning is needed on every screen, even if the page was reloaded outside Homework.
    if (isInTab("tab/class") || isInTab("tab/class-list")) void import("..");
  },
});
