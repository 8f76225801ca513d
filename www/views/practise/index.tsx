import "./practise.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ACTIVITIES } from "../../settings";
import { change, notify, settings } from "../../state";
import { text } from "../../text";

const words = text.practise;

export function Practise(): VNode {
  const { activity, mistake } = settings.value;
  const strayBug = mistake !== undefined && activity !== "bug";
  useLayoutEffect(() => {
    if (strayBug && change({ mistake: undefined, hide: false })) notify(words.bugTakenOut);
  }, [strayBug]);
  return (
    <div class="practise">
      <nav class="activities" aria-label={words.label}>
        {ACTIVITIES.map((name) => (
          <button key={name} type="button" aria-pressed={name === activity} onClick={() => change({ activity: name })}>
            {words.activities[name]}
          </button>
        ))}
      </nav>
    </div>
  );
}
