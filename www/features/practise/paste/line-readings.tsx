// The column beside a text box that says what each line was read as.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type LineContent, limits } from "../../../engine/core";
import { t } from "../../../locales";
import { type BoardNotation, notationOf } from "../../../problems/queens/notation";
import { type MarkedPaste, MOVES_BESIDE_A_LINE } from "../jobs/jobs";
import type { Draft } from "./draft";
import { linesOf } from "./explanations";
import { searchWith } from "./setup";
import { visiblePartOf } from "./text-box";

/** To draw 3,000 readings would freeze the page, so only this many are drawn, around those in view. */
const LINES_DRAWN = 250;
/** The drawn lines start this far above the view, and move on by as many at a time. */
const LINES_AHEAD = 50;

function LineReading({ contents, notation }: { contents: LineContent[]; notation: BoardNotation }): VNode {
  const moves = contents.filter((content) => content.kind === "move");
  const others = contents.filter((content) => content.kind !== "move");
  const other = others.find(({ kind }) => kind === "unread") ?? (moves.length === 0 ? others[0] : undefined);
  return (
    <>
      {other && <b class={other.kind === "unread" ? "unread" : "plain"}>{t(`line-${other.kind}`)} </b>}
      {moves.slice(0, MOVES_BESIDE_A_LINE).map(({ act, square }, index) => (
        <b key={index} class={act}>
          {act === moves[index - 1]?.act
            ? notation.square(square)
            : t("queens-hand-move", { act, at: notation.square(square) })}{" "}
        </b>
      ))}
      {moves.length > MOVES_BESIDE_A_LINE && "…"}
    </>
  );
}

function itemsOf(text: string, { lines: described, chosen }: MarkedPaste): VNode[] {
  const [lines, notation] = [linesOf(visiblePartOf(text)).slice(0, limits().described), notationOf(searchWith(chosen))];
  const contents = lines.map((): LineContent[] => []);
  for (const [line, content] of described) contents[line - 1]?.push(content);
  return contents.map((own, index) => (
    <li key={index}>
      {own.length > 0 ? <LineReading contents={own} notation={notation} /> : lines[index] && t("line-passed")}
    </li>
  ));
}

/** The column is drawn even before the text has been read, so that the text does not move as it is typed. */
export function LineReadings({ draft, paste }: { draft: Draft; paste: MarkedPaste | undefined }): VNode | null {
  const text = draft.text.value;
  // No readings are shown while the page is asking whether the text is for another setup.
  const isRead = paste && !paste.offer && paste.lines.length > 0;
  const label = t("line-readings");
  const items = useMemo(() => (isRead ? itemsOf(text, paste) : []), [paste, label]);
  const [firstDrawn, setFirstDrawn] = useState(0);
  const follow = ({ currentTarget: list }: { currentTarget: HTMLElement }): void => {
    const firstInView = list.scrollTop / Number.parseFloat(getComputedStyle(list).lineHeight);
    setFirstDrawn(Math.max(0, Math.floor(firstInView / LINES_AHEAD) - 1) * LINES_AHEAD);
  };
  const [above, drawn] = [Math.min(firstDrawn, items.length), items.slice(firstDrawn, firstDrawn + LINES_DRAWN)];
  const style = { "--lines-above": above, "--lines-below": items.length - above - drawn.length };
  if (!text.trim()) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol class="line-readings" tabIndex={0} aria-label={label} start={above + 1} style={style} onScroll={follow}>
      {drawn}
    </ol>
  );
}
