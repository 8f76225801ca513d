// The Practise view: a row of buttons that choose an activity, and the chosen activity.
import "./practise.css";
import type { VNode } from "preact";
import { guideOf } from "../../app/features";
import { suits } from "../../app/settings";
import { change, settings } from "../../app/state";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { ignoreRepeats } from "../../ui/repeats";
import { activities, activityOf } from "./entry/activities";

export function Practise(): VNode {
  const { problem, activity } = settings.value;
  const offered = activities.filter(({ name }) => suits(problem, "activity", name));
  const Content = activityOf(settings.value)?.Content;
  return (
    <div class="practise column" {...ignoreRepeats}>
      <nav class="activities" aria-label={t("activity")} hidden={!!guideOf(settings.value)}>
        {offered.map(({ name }) => (
          <Button key={name} aria-pressed={name === activity} onClick={() => change({ activity: name })}>
            {t(`activity-${name}`)}
          </Button>
        ))}
      </nav>
      {Content && <Content />}
    </div>
  );
}
