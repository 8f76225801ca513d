// A program's call stack. Each call has a frame on its band, which follows the tree when that scrolls or is zoomed.
import type { VNode } from "preact";
import type { ProgramScene } from "../../../engine/core";
import { t } from "../../../locales";
import type { Bands } from "../../../panels/bands";
import { lettersIn } from "../../../ui/letters";
import { rem } from "../../../ui/use-size";
import { shortened } from "../verdict/wording";

const TWO_LINE_CELL = 46;
/** The bands that lie this far outside the panel are not drawn. */
const MAX_HEIGHT = 1400;

interface CallsProps extends Bands {
  scene: ProgramScene;
  /** The band of a call that lies under the picture, and so has no room for a second line. */
  baseBand: number | undefined;
}

export function Calls({ scene: { frames, kind, returned }, top, cell, baseBand }: CallsProps): VNode {
  const running = frames.length - (kind === "return" ? 2 : 1);
  return (
    <ol class="calls" aria-label={t("panel-stack")} style={{ "--cell": rem(cell) }}>
      {frames.map(({ call, turn }, band) => {
        const y = top + band * cell;
        if (y < -cell || y > MAX_HEIGHT) return null;
        const [hasReturned, name] = [band > running, call || t("calls-outer")];
        const status = hasReturned ? t("calls-returned", { value: shortened(returned, 14) || undefined }) : turn;
        const look = `${hasReturned ? "returned" : band === running ? "top" : ""} ${cell < TWO_LINE_CELL || band === baseBand ? "one-line" : ""}`;
        return (
          <li
            key={band}
            class={`${look} ${band === baseBand ? "under" : ""}`}
            style={{ top: rem(y), "--letters": lettersIn(name) }}
            title={name}
            aria-current={band === running || undefined}
          >
            <b>{name}</b> <span>{status}</span>
          </li>
        );
      })}
    </ol>
  );
}
