import type { VNode } from "preact";
import type { Scene } from "../../engine/core";
import { useInTurn } from "../../hurry";
import { isVoteDue } from "../../player";
import { notation, playing, run, settings } from "../../state";
import { text } from "../../text";

/** How many free squares the top call's line had when it was chosen. */
function roomOf({ calls, domainsAtCall }: Scene): number | undefined {
  const domain = domainsAtCall.find(({ line }) => line === calls.at(-1)?.line);
  return domain?.free.toString(2).replaceAll("0", "").length;
}

export function Sentence(): VNode {
  const { problem } = run.value;
  const scene = useInTurn("sentence", run.value.scene);
  const { frame } = scene;
  const telling = { problem, notation: notation.value, ruled: settings.value.ruled, room: roomOf(scene) };
  const { lead, rest } = text.steps.happening(frame, telling);
  const prompt =
    frame.done || playing.value
      ? ""
      : frame.step === 0
        ? text.steps.pressToStart
        : isVoteDue(run.value) && text.steps.vote;
  return (
    // A screen reader hears each step that the user takes, but not every step of a playing search.
    <p class="sentence" role="status" aria-live={playing.value ? "off" : "polite"}>
      <span>
        <strong class={frame.event?.kind}>{lead}</strong> {rest}{" "}
        {frame.done && <b>{text.steps.ending(frame, telling)}</b>}
        {prompt && <em>{prompt}</em>}
      </span>
    </p>
  );
}
