import type { VNode } from "preact";
import { addFeature, suits } from "../../../app/settings";
import { change, settings } from "../../../app/state";
import { t } from "../../../locales";
import { oneOf, type ValuesOf } from "../../../problems/keys";
import { Button } from "../../../ui/button";
import { MenuItem } from "../../../ui/menu";
import { lazy } from "../../../watch/slot";
import { guideOf } from "./guide";
import { FIRST_LESSON, LAB, type LessonStage, SECOND_LESSON, STAGE_IDS, stageAt } from "./stages";

const NO_TOUR = "0";

const keys = {
  tour: oneOf(NO_TOUR, ...STAGE_IDS),
};

declare module "../../../app/settings" {
  interface Views {
    template: true;
  }
  interface FeatureSettings extends ValuesOf<typeof keys> {}
}

const LessonBar = lazy(async () => (await import("..")).LessonBar);
const start = async (first: LessonStage): Promise<void> => (await import("..")).startLesson(first);

const LessonItems = (): VNode => (
  <>
    <MenuItem label={t("tour-start")} onClick={() => start(FIRST_LESSON[0])} />
    <MenuItem label={t("tour-start-pattern")} onClick={() => start(SECOND_LESSON[0])} />
    <MenuItem label={t("tour-start-lab")} onClick={() => start(LAB[0])} />
  </>
);

function LessonOffer(): VNode {
  const isFirstLesson = suits(settings.value.problem, "tour", FIRST_LESSON[0].id);
  return (
    <Button onClick={() => start(isFirstLesson ? FIRST_LESSON[0] : SECOND_LESSON[0])}>
      {t(isFirstLesson ? "tour-offer" : "tour-offer-pattern")}
    </Button>
  );
}

addFeature({
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  keys,
  views: [
    {
      name: "template",
      Content: lazy(async () => (await import("..")).Template),
      // The header's tabs are views of the chosen problem. The template covers all problems, so it has no tab.
      hasTab: false,
      ignoresSearch: () => true,
      exit: { view: "watch", tour: NO_TOUR },
    },
  ],
  slots: {
    banner: () => (stageAt(settings.value.tour) ? <LessonBar /> : null),
    moreMenu: LessonItems,
    setupMenu: () => <MenuItem label={t("template")} onClick={() => change({ view: "template" })} />,
    invitation: LessonOffer,
  },
  needs: [{ key: "tour", values: FIRST_LESSON.map(({ id }) => id), capability: "board" }],
  resetsAfter: ({ before, alters }) => ({
    // Choosing another problem ends the lesson, and resets the vote and the panels that its stage had set.
    ...(alters("problem") && before.tour !== NO_TOUR && { tour: NO_TOUR, vote: false, panels: undefined }),
  }),
  guideOf,
  presenterKeys: ["tour"],
});
