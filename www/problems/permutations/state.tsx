import type { VNode } from "preact";
import { t } from "../../locales";
import { Reads } from "../items/reads";
import { blameOf } from "./blame";
import type { SlotProps } from "./picture";

/** Each item, and what bars it from the top call's slot. */
export function Pool({ scene: { frame, calls, facts }, names, base }: SlotProps): VNode {
  const slot = calls.at(-1)?.level ?? 0;
  return (
    <Reads
      heading={t("permutations-reads", { level: slot < names.length ? slot + base : undefined })}
      reads={names.map((value, index) => {
        const why = facts.barred[index];
        const blamed = why && blameOf(why, { names, base }).blamed;
        const look = frame.choice?.[1] === index ? frame.event?.kind : undefined;
        return {
          value,
          look,
          note: t("permutations-reads.item", { cause: look === "place" ? look : why?.cause, blamed }),
        };
      })}
    />
  );
}
