// My code's entry, which adds its view and its link keys to the page.
import { addFeature, defaultsOf } from "../../../app/settings";
import { flag, flagOn, oneOf, optional, type ValuesOf } from "../../../problems/keys";
import { lazy } from "../../../watch/slot";
import { EXAMPLE_IDS } from "./example-ids";
import { ListingButton } from "./listing-button";
import { loadMyCode } from "./load";

const keys = {
  box: oneOf("program", "output"),
  // The problem that the program is judged as, whatever it looks like.
  judge: optional(oneOf("queens", "none", ...EXAMPLE_IDS)),
  // The example that is put in the editor. With `exercise=blank` it is only the example's empty method.
  example: optional(oneOf(...EXAMPLE_IDS)),
  exercise: optional(oneOf("blank", "answer")),
  // Whether an example opens in C, if it has a program in C. `lang` cannot say so, because Watch has no listing in C.
  c: flag,
  // Whether a tested fix can be explained and shown. Its line is marked either way.
  fixes: flagOn,
};

declare module "../../../app/settings" {
  interface Views {
    code: true;
  }
  interface FeatureSettings extends ValuesOf<typeof keys> {}
}

/** A link may also name My code as an activity of Practise, or as the exercise of the template. */
function rewriteLink(link: URLSearchParams): void {
  const [view, activity] = [link.get("view"), link.get("activity")];
  if (activity === "program" || activity === "check") {
    link.delete("activity");
    if (view === "practise") link.set("view", "code");
    if (activity === "check") link.set("box", "output");
  }
  if (view === "template" && keys.exercise.read(link.get("exercise") ?? "")) {
    link.set("view", "code");
    link.set("example", "parentheses");
  }
}

const ExamplesMenu = lazy(async () => (await loadMyCode()).ExamplesMenu);

addFeature({
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  keys,
  rewriteLink,
  views: [
    {
      name: "code",
      Content: lazy(async () => (await loadMyCode()).MyCode),
      hasTab: true,
      holdsWork: true,
      screenOf: ({ box }) => box,
      menuOf: ({ box }) => (box === "program" ? ExamplesMenu : undefined),
    },
  ],
  slots: { listingTools: ListingButton },
  needs: [{ key: "box", values: ["output"], capability: "reader" }],
  resetsAfter: ({ alters }) => (alters("view") ? defaultsOf(["example", "exercise"]) : {}),
  siblingFiles: ["python.js", "clang.js"],
});
