import type { VNode } from "preact";
import { useFeed } from "../../../app/feed";
import { t } from "../../../locales";
import { titleOf } from "../../../problems/narration";
import { storyOf } from "../../../problems/story";
import { Sentence } from "../../../ui/sentence";
import { Panels } from "../../../watch/panels";

/** A slide shows Watch's sentence and panels without the controls, and has the title and the step in its footer. */
export function Slide(): VNode {
  const feed = useFeed();
  const [problem, scene, total] = [feed.problem.value, feed.watchedScene.value, feed.run.end.value?.steps];
  const { frame } = scene;
  return (
    <div class="slide still">
      <Sentence {...storyOf(problem, scene)} silent />
      <Panels />
      <footer>
        <span>{titleOf(problem)}</span>
        <span>{t("position-step", { now: frame.step, total })}</span>
      </footer>
    </div>
  );
}
