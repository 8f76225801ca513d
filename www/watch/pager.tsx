import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../locales";
import { IconButton } from "../ui/button";

/**
 * Keeps how many pages a list has been turned from the page that it opens on. The count resets when `content` changes.
 */
export function useTurnedPages(content: number): [turned: number, turnTo: (turned: number) => void] {
  const [paged, setPaged] = useState({ content, turned: 0 });
  return [paged.content === content ? paged.turned : 0, (turned) => setPaged({ content, turned })];
}

/**
 * The buttons that turn pages. `earlier` or `later` is undefined if there is no such page. If
 * both are, nothing is drawn.
 */
export function Pager({ earlier, later }: Record<"earlier" | "later", (() => void) | undefined>): VNode | null {
  if (!earlier && !later) return null;
  return (
    <div class="pager">
      <IconButton name="back" label={t("earlier")} onClick={() => earlier?.()} />
      <IconButton name="step" label={t("later")} onClick={() => later?.()} />
    </div>
  );
}
