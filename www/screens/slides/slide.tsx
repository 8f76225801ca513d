import type { VNode } from "preact";
import { useFeed } from "../../app/feed";
import { t } from "../../locales";
import { ending, happening, titleOf } from "../../problems/narration";
import { Sentence } from "../../ui/sentence";
import { Panels } from "../watch/panels";

/** Watch without its controls. */
export function Slide(): VNode {
  const feed = useFeed();
  const [problem, scene, total] = [feed.problem.value, feed.shown.value, feed.run.end.value?.steps];
  const { frame } = scene;
  return (
    <div class="slide still">
      <Sentence said={happening(problem, frame, scene)} ending={ending(problem, frame)} silent />
      <Panels />
      <footer>
        <span>{titleOf(problem)}</span>
        <span>{t("position", { step: frame.step, total })}</span>
      </footer>
    </div>
  );
}
