import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { IconButton } from "../../ui/button";

/** How many pages a list has been turned from the one that it opens on. It returns to that one when `content` changes. */
export function useTurnedPages(content: number): [turned: number, turnTo: (turned: number) => void] {
  const [paged, setPaged] = useState({ content, turned: 0 });
  return [paged.content === content ? paged.turned : 0, (turned) => setPaged({ content, turned })];
}

/** A direction with no page to turn to has no action. With neither, there are no buttons. */
export function Pager({ earlier, later }: Record<"earlier" | "later", (() => void) | undefined>): VNode | null {
  if (!earlier && !later) return null;
  return (
    <div class="pager">
      <IconButton name="back" label={t("earlier")} onClick={() => earlier?.()} />
      <IconButton name="step" label={t("later")} onClick={() => later?.()} />
    </div>
  );
}
