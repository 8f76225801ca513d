// What stands at step 0 where the tree will grow.
import "./invitation.css";
import type { VNode } from "preact";
import { useFeed } from "../../app/feed";
import { PATTERN_TOUR, TOUR } from "../../app/lesson";
import { suits } from "../../app/settings";
import { startTour } from "../../app/tour";
import { t } from "../../locales";
import { Meanings } from "../../panels/tree/marks";
import { say } from "../../problems/narration";
import { Button } from "../../ui/button";
import { meaningOf } from "./legend";

/** `offersMore` says whether it suggests something to try. A slide takes no input, and a lesson has its own prompt. */
export function Invitation({ offersMore, hasStrip }: { offersMore: boolean; hasStrip: boolean }): VNode {
  const feed = useFeed();
  const [problem, settings] = [feed.problem.value, feed.settings.value];
  const isFirstLesson = suits(settings.problem, "tour", TOUR[0].id);
  return (
    <div class="invitation">
      <p>{say(problem, "mark-root")}</p>
      {offersMore && (
        <div>
          <p>{say(problem, "invitation")}</p>
          {settings.mode !== "embed" && (
            <Button onClick={() => startTour(isFirstLesson ? TOUR[0] : PATTERN_TOUR[0])}>
              {t(isFirstLesson ? "tour-offer" : "tour-offer-pattern")}
            </Button>
          )}
        </div>
      )}
      {hasStrip && <Meanings of={[meaningOf(problem, settings, "strip")]} />}
    </div>
  );
}
