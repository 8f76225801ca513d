// The text that fills the tree's empty panel at step 0.
import "./invitation.css";
import type { VNode } from "preact";
import { useFeed } from "../app/feed";
import { Meanings } from "../panels/tree/marks";
import { problemText } from "../problems/narration";
import { meaningOf } from "./legend";
import { slot } from "./slot";

/** `offersMore` says whether to suggest something to try. A slide takes no input, and a lesson has its own prompt. */
export function Invitation({ offersMore, hasStrip }: { offersMore: boolean; hasStrip: boolean }): VNode {
  const feed = useFeed();
  const [problem, settings] = [feed.problem.value, feed.settings.value];
  return (
    <div class="invitation">
      <p>{problemText(problem, "mark-root")}</p>
      {offersMore && (
        <div>
          <p>{problemText(problem, "invitation")}</p>
          {settings.mode !== "embed" && slot("invitation", {})}
        </div>
      )}
      {hasStrip && <Meanings of={[meaningOf(problem, settings, "strip")]} />}
    </div>
  );
}
