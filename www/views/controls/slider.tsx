import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hurry } from "../../hurry";
import { goToStep, run } from "../../state";
import { text } from "../../text";
import { number } from "../../text/words";

/** More marks than this would run together. */
const MAX_MARKS = 100;
const MAX_DIAMONDS = 12;
/** A longer position takes two lines on a small screen, to leave room for the timeline. */
const MAX_ONE_LINE = 22;

function SolutionMarks({ last }: { last: number }): VNode {
  const { timeline, scene, end } = run.value;
  const { solutions } = scene.value.frame.counts;
  const expected = end.value?.solutions ?? solutions;
  const count = expected > MAX_MARKS ? 0 : solutions;
  const [known, setKnown] = useState<number[]>([]);
  useLayoutEffect(() => {
    if (known.length >= count) return;
    // A few at a time: with brute force, each takes a millisecond to find again.
    const add = (): void => {
      const more = timeline.found(known.length + 1, Math.min(count - known.length, MAX_DIAMONDS));
      setKnown([...known, ...more.map((found) => found.step)]);
    };
    if (count <= MAX_DIAMONDS) return add();
    const request = requestAnimationFrame(add);
    return () => cancelAnimationFrame(request);
  }, [timeline, known, count]);
  const parts = known.slice(0, count).map((step) => (100 * step) / last);
  return expected > MAX_DIAMONDS ? (
    <svg class="many-marks" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
      <path d={parts.map((part) => `M${part} 0v1`).join("")} />
    </svg>
  ) : (
    <div class="marks">
      {parts.map((part) => (
        <i key={part} style={{ left: `${part}%` }} />
      ))}
    </div>
  );
}

/** The commas are drawn by CSS, so that a copied step can be pasted into a link. */
function Grouped({ value }: { value: number }): VNode {
  return (
    <span class="grouped">
      {String(value)
        .split(/(?=(?:\d{3})+$)/)
        .map((digits, index) => (
          <span key={index}>{digits}</span>
        ))}
    </span>
  );
}

function slideTo(step: number): void {
  goToStep(step);
  // One move of the thumb is a click. A second soon after is a drag.
  hurry(false);
}

export function Slider(): VNode {
  const { step, wantedStep, end, furthest, indexing } = run.value;
  const total = end.value?.steps;
  const last = total ?? furthest.value;
  const thumb = Math.min(wantedStep.value, last);
  const [before, between] = text.controls.position;
  const after = total === undefined ? "" : between + number(total);
  const letters = (before + number(last) + after).length;
  return (
    <>
      <div class={`slider ${total === undefined ? "open-ended" : ""}`} style={{ "--part": last ? thumb / last : 0 }}>
        <SolutionMarks key={run.value} last={last} />
        <input
          type="range"
          min={0}
          max={last}
          value={thumb}
          aria-label={text.controls.timeline}
          aria-valuetext={before + number(step.value) + after}
          onInput={(event) => slideTo(event.currentTarget.valueAsNumber)}
        />
        {indexing.value !== undefined && (
          <label class="indexing">
            {text.controls.indexing} <progress value={indexing.value} />
          </label>
        )}
      </div>
      <p class={`position ${letters > MAX_ONE_LINE ? "long" : ""}`} style={{ "--letters": letters }}>
        {before}
        <b>
          <Grouped value={step.value} />
        </b>
        {total !== undefined && (
          <span class="total">
            {between}
            <Grouped value={total} />
          </span>
        )}
      </p>
    </>
  );
}
