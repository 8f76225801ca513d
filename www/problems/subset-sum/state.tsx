// The "Safety test" panel of subset sum, which shows the numbers that the three bounds read.
import type { VNode } from "preact";
import { t } from "../../locales";
import { keysOf } from "../../ui/lists";
import { Reads } from "../items/reads";
import type { SumProps } from "./picture";

/** For each bound, the value that it adds to the sum before it compares the result with the target. */
const READ_BY = { over: "item", short: "remaining", overshoot: "smallest" };

export function Bounds({ scene: { frame, calls, facts }, items, names }: SumProps): VNode {
  const { event } = frame;
  const level = calls.at(-1)?.level ?? 0;
  const item = event?.kind === "solution" ? undefined : items[level];
  const values =
    item === undefined
      ? { sum: facts.sum }
      : { sum: facts.sum, item, remaining: facts.remaining, smallest: facts.smallest };
  const blamed = event?.kind === "reject" ? ["sum", event.choice === 1 && "item", READ_BY[event.cause]] : [];
  return (
    <Reads
      heading={t("subset-sum-reads", { item: item && names[level] })}
      reads={keysOf(values).map((name) => ({
        value: String(values[name] ?? "–"),
        note: t(`subset-sum-reads.${name}`),
        look: blamed.includes(name) ? "reject" : item === undefined ? "solution" : undefined,
      }))}
    />
  );
}
