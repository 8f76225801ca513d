import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { player } from "../../app/player";
import { played, settings } from "../../app/state";
import { t } from "../../locales";
import { lettersIn } from "../../ui/letters";

/** More marks than this would run together. */
const MAX_MARKS = 100;
const MAX_DIAMONDS = 12;
/** A longer position takes two lines on a small screen, to leave room for the timeline. */
const MAX_ONE_LINE = 22;

function SolutionMarks({ last }: { last: number }): VNode {
  const { scene, end } = played.value;
  const { solutions } = scene.value.frame.counts;
  const expected = end.value?.solutions ?? solutions;
  const count = expected > MAX_MARKS ? 0 : solutions;
  const [known, setKnown] = useState<number[]>([]);
  useLayoutEffect(() => {
    if (known.length >= count) return;
    // A few at a time: with brute force, each takes a millisecond to find again.
    const add = (): void => {
      const more = played.value.found(known.length + 1, Math.min(count - known.length, MAX_DIAMONDS));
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
      {parts.map((part) => (
        <i key={part} style={{ left: `${part}%` }} />
      ))}
    </div>
  );
}

/** The commas are drawn by CSS, so that a copied step can be pasted into a link. */
function Grouped({ value }: { value: number }): VNode {
  const groups = String(value).split(/(?=(?:\d{3})+$)/);
  return (
    <span class="grouped">
      {groups.map((digits, index) => (
        <span key={index}>{digits}</span>
      ))}
    </span>
  );
}

export function Slider(): VNode {
  const { step, wantedStep, end, furthest, indexing } = played.value;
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
  const position = (step: unknown, total: unknown): string => t("position", { step, total });
  const letters = useMemo(() => lettersIn(position(last, total)), [last, total]);
  // The numbers are elements of their own, so the message is cut where they stand.
  const [before, between, after] = useMemo(
    () => position("\0", total === undefined ? undefined : "\0").split("\0"),
    [total],
  );
  return (
    <>
      <div class={`slider ${total === undefined ? "open-ended" : ""}`} style={{ "--part": last ? thumb / last : 0 }}>
        <SolutionMarks key={played.value.key.value} last={last} />
        {loop && last > 0 && (
          <div class="loop" style={{ "--from": Math.min(1, loop[0] / last), "--to": Math.min(1, loop[1] / last) }} />
        )}
        <input
          type="range"
          min={0}
          max={last}
          value={thumb}
          aria-label={t("timeline")}
          aria-valuetext={position(step.value, total)}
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
      <p class={`position ${letters > MAX_ONE_LINE ? "long" : ""}`} style={{ "--letters": letters }}>
        {before}
        <b>
          <Grouped value={step.value} />
        </b>
        <span class="total">
          {between}
          {total !== undefined && <Grouped value={total} />}
          {after}
        </span>
      </p>
    </>
  );
}
