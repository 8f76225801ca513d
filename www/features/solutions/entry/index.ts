import { addFeature } from "../../../app/settings";
import { flag, optional, type ValuesOf, whole } from "../../../problems/keys";
import { lazy } from "../../../watch/slot";

const keys = { group: flag, solution: optional(whole(0)) };

declare module "../../../app/settings" {
  interface Views {
    solutions: true;
  }
  interface FeatureSettings extends ValuesOf<typeof keys> {}
}

addFeature({
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  keys,
  views: [{ name: "solutions", Content: lazy(async () => (await import("..")).Solutions), hasTab: true }],
  needs: [{ key: "view", values: ["solutions"], capability: "board" }],
  // After any of these changes the same number would name another solution, or none.
  resetsAfter: ({ alters }) => (alters("n", "given", "blocked", "by", "method", "view") ? { solution: undefined } : {}),
});
