import "./practise.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { stageAt } from "../../lesson";
import { ACTIVITIES } from "../../settings";
import { change, notify, settings } from "../../state";
import { text } from "../../text";
import { Bug } from "./bug";
import { Check } from "./check";
import { Predict } from "./predict";
import { Puzzle } from "./puzzle";

const words = text.practise;
const VIEWS = { predict: Predict, puzzle: Puzzle, bug: Bug, check: Check };

export function Practise(): VNode {
  const { activity, mistake, tour } = settings.value;
  const strayBug = mistake !== undefined && activity !== "bug";
  useLayoutEffect(() => {
    if (strayBug && change({ mistake: undefined, hide: false })) notify(words.bugTakenOut);
  }, [strayBug]);
  const Activity = VIEWS[activity];
  return (
    <div class="practise">
      <nav class="activities" aria-label={words.label} hidden={!!stageAt(tour)}>
        {ACTIVITIES.map((name) => (
          <button key={name} type="button" aria-pressed={name === activity} onClick={() => change({ activity: name })}>
            {words.activities[name]}
          </button>
        ))}
      </nav>
      {!strayBug && <Activity />}
    </div>
  );
}
