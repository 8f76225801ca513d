// The label beside the slider, which shows the current step or row and the total.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { controlledRun, settings } from "../../app/state";
import { t } from "../../locales";
import { positionOf } from "../../problems/dry-run";
import { lettersIn } from "../../ui/letters";

/** A longer position takes two lines on a small screen, to leave room for the timeline. */
const MAX_ONE_LINE = 22;

/** Writes a number in groups of three digits. CSS draws the commas, so that a copied step can be pasted into a link. */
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

export function PositionLabel(): VNode {
  const { step, end, furthest, summaryEntries } = controlledRun.value;
  const { unit, now, total } = positionOf(settings.value.detail, step.value, end.value?.steps, summaryEntries);
  const words = (now: number | string, total: number | string | undefined): string =>
    t(`position-${unit}`, { now, total });
  const last = total ?? furthest.value;
  const letters = useMemo(() => lettersIn(words(last, total)), [unit, last, total]);
  // The numbers are elements of their own, so the message is formatted with placeholders and then split at them.
  const [before, between, after] = useMemo(
    () => words("\0", total === undefined ? undefined : "\0").split("\0"),
    [unit, total],
  );
  return (
    <p class={`position ${letters > MAX_ONE_LINE ? "long" : ""}`} style={{ "--letters": letters }}>
      {before}
      <b>
        <Grouped value={now} />
      </b>
      <span class="total">
        {between}
        {total !== undefined && <Grouped value={total} />}
        {after}
      </span>
    </p>
  );
}
