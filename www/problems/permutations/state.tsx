// The "Safety test" panel of permutations.
import type { VNode } from "preact";
import { t } from "../../locales";
import { Reads } from "../items/reads";
import { blameOf } from "./blame";
import type { SlotProps } from "./picture";

/** Lists the items. Each is either free for the slot that the running call fills, or has the reason why it is not. */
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
