// My code's entry, which adds the activities Follow my program and Check my answer to Practise.
import { addFeature } from "../../../app/settings";
import { lazy } from "../../../watch/slot";
import { activities } from "../../practise/entry";

declare module "../../practise/entry/activities" {
  interface Activities {
    program: true;
    check: true;
  }
}

activities.push(
  { name: "program", Content: lazy(async () => (await import("..")).Program) },
  { name: "check", Content: lazy(async () => (await import("..")).Check) },
);

addFeature({
  needs: [{ key: "activity", values: ["program", "check"], capability: "reader" }],
});
