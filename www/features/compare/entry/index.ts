import { addFeature } from "../../../app/settings";
import { flag, oneOf, type ValuesOf } from "../../../problems/keys";
import { lazy } from "../../../watch/slot";

const keys = { part: oneOf("all", "bars", "methods"), tables: flag };

declare module "../../../app/settings" {
  interface Views {
    compare: true;
  }
  interface FeatureSettings extends ValuesOf<typeof keys> {}
}

addFeature({
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  keys,
  views: [
    {
      name: "compare",
      Content: lazy(async () => (await import("..")).Compare),
      hasTab: true,
      embedHeight: ({ part }) => ({ all: 960, bars: 480, methods: undefined })[part],
    },
  ],
  needs: [{ key: "view", values: ["compare"], capability: "methods" }],
  resetsAfter: ({ alters }) => (alters("view") ? { part: keys.part.initial } : {}),
});
