// Draws the invalid, the repeated or the missing boards of a checked list, a few at a time.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Clash, Square } from "../../../engine/core";
import { t } from "../../../locales";
import { Board } from "../../../problems/queens/board/board";
import type { BoardNotation } from "../../../problems/queens/notation";
import { Button } from "../../../ui/button";

const PAGE = 12;

export interface BoardListProps {
  kind: "invalid" | "repeated" | "missing";
  /** The number of such boards, which may be more than the engine lists in `items`. */
  count: number;
  items: { queens: Square[]; clashes?: Clash[]; caption: string }[];
  notation: BoardNotation;
}

export function BoardList({ kind, count, items, notation }: BoardListProps): VNode | null {
  const [shown, setShown] = useState(PAGE);
  if (count === 0) return null;
  const [title, drawn] = [t(`check-${kind}`), items.slice(0, shown)];
  return (
    <section aria-label={title}>
      <h2 class="heading">
        {t("check-gallery", { title, count, shown: drawn.length < count ? drawn.length : undefined })}
      </h2>
      <ul class="drawn wrap">
        {drawn.map(({ queens, clashes, caption }, index) => (
          <li key={index}>
            <Board
              notation={notation}
              queens={queens}
              attacks={clashes?.map((clash) => clash.queens)}
              label={notation.vector(queens)}
            />
            {caption}
          </li>
        ))}
      </ul>
      {shown < items.length && <Button onClick={() => setShown(shown + 2 * PAGE)}>{t("check-more")}</Button>}
    </section>
  );
}
