import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { player } from "../../app/player";
import { controlledRun, settings } from "../../app/state";
import { t } from "../../locales";

/** More marks than this would run together. */
const MAX_MARKS = 100;
const MAX_DIAMONDS = 12;
/** In a search of at most this many steps, the solutions that lie ahead are quick to find, so they are marked too. */
const MAX_STEPS_MARKED_AHEAD = 20_000;

function SolutionMarks({ last }: { last: number }): VNode {
  const { scene, end } = controlledRun.value;
  const { solutions } = scene.value.frame.counts;
  const expected = end.value?.solutions ?? solutions;
  const marksAhead = expected <= MAX_DIAMONDS && last <= MAX_STEPS_MARKED_AHEAD;
  const count = expected > MAX_MARKS ? 0 : marksAhead ? expected : solutions;
  const [known, setKnown] = useState<number[]>([]);
  useLayoutEffect(() => {
    if (known.length >= count) return;
    // The solutions are fetched a few at a time, because with brute force each takes a millisecond to find again.
    const add = (): void => {
      const more = controlledRun.value.found(known.length + 1, Math.min(count - known.length, MAX_DIAMONDS));
      setKnown([...known, ...more.map((found) => found.step)]);
    };
    if (count <= MAX_DIAMONDS) return add();
    const request = requestAnimationFrame(add);
    return () => cancelAnimationFrame(request);
  }, [known, count]);
  const parts = known.slice(0, count).map((step) => (100 * step) / last);
  return expected > MAX_DIAMONDS ? (
    <svg class="many-marks" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
      <path d={parts.map((part) => `M${part} 0v1`).join("")} />
    </svg>
  ) : (
    <div class="marks">
      {parts.map((part, index) => (
        <i key={part} class={index < solutions ? undefined : "ahead"} style={{ left: `${part}%` }} />
      ))}
    </div>
  );
}

export function Slider(): VNode {
  const { step, wantedStep, end, furthest, indexing } = controlledRun.value;
  const { loop } = settings.value;
  const gesture = useRef<"pressed" | "dragged">(undefined);
  const total = end.value?.steps;
  const last = total ?? furthest.value;
  const thumb = Math.min(wantedStep.value, last);
  const press = (now: typeof gesture.current) => (): void => {
    gesture.current = now;
  };
  const slide = (to: number): void => {
    player.slide(to, gesture.current ? gesture.current === "pressed" : Math.abs(to - thumb) > 1);
    gesture.current &&= "dragged";
  };
  return (
    <div class={`slider ${total === undefined ? "open-ended" : ""}`} style={{ "--part": last ? thumb / last : 0 }}>
      <SolutionMarks key={controlledRun.value.key.value} last={last} />
      {loop && last > 0 && (
        <div class="loop" style={{ "--from": Math.min(1, loop[0] / last), "--to": Math.min(1, loop[1] / last) }} />
      )}
      <input
        type="range"
        min={0}
        max={last}
        value={thumb}
        aria-label={t("timeline")}
        aria-valuetext={t("position-step", { now: step.value, total })}
        onPointerDown={press("pressed")}
        onChange={press(undefined)}
        onInput={(event) => slide(event.currentTarget.valueAsNumber)}
      />
      {indexing.value !== undefined && (
        <label class="indexing">
          {t("indexing")} <progress value={indexing.value} />
        </label>
      )}
    </div>
  );
}
