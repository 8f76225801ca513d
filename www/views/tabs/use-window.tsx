import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../text";
import { IconButton } from "../parts/icon";

/**
 * The last `size` of `total` items, numbered from 1, with buttons to page back through the rest.
 * A list of billions costs no more than a short one. Any change of `total` returns to its end.
 */
export function useWindow(total: number, size: number): { first: number; count: number; pager: VNode | false } {
  const [paged, setPaged] = useState({ total, pages: 0 });
  const pages = paged.total === total ? paged.pages : 0;
  const last = total - pages * size;
  const first = Math.max(1, last - size + 1);
  const turn = (by: number) => () =>
    setPaged({ total, pages: Math.max(0, Math.min(pages + by, Math.ceil(total / size) - 1)) });
  return {
    first,
    count: last - first + 1,
    pager: total > size && (
      <div class="tab-tools">
        <IconButton name="back" label={text.watch.earlier} onClick={turn(1)} />
        <IconButton name="step" label={text.watch.later} onClick={turn(-1)} />
      </div>
    ),
  };
}
