import "./controls.css";
import type { VNode } from "preact";
import { player } from "../../player";
import { run } from "../../state";
import { text } from "../../text";
import { Progress } from "../parts/progress";

/** A long seek goes on whichever view is shown, so its progress floats over all of them. */
export function Journey(): VNode | null {
  const { journey, timeline } = run.value;
  if (!journey.value) return null;
  const { reached, fraction, target } = journey.value;
  const isKnown = target !== undefined || timeline.measurable();
  return (
    <aside class="journey">
      <Progress
        label={text.controls.searching(reached)}
        fraction={isKnown ? fraction : undefined}
        onCancel={player.cancel}
      />
    </aside>
  );
}
