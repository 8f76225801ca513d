// The column beside a text box that says what each line was read as.
import type { ComponentChild, VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { type LineContent, limits, type Square } from "../../../engine/core";
import { t } from "../../../locales";
import { type BoardNotation, notationOf } from "../../../problems/queens/notation";
import { type MarkedPaste, MOVES_BESIDE_A_LINE } from "../jobs/jobs";
import type { Draft } from "./draft";
import { linesOf } from "./explanations";
import { searchWith } from "./setup";
import { visiblePartOf } from "./text-box";
import { RowsOfLines, rowsIn } from "./wrapping";

/** To draw 3,000 readings would freeze the page, so only this many are drawn, around those in view. */
const LINES_DRAWN = 250;
/** The drawn lines start this far above the view, and move on by as many at a time. */
const LINES_AHEAD = 50;

function LineReading({ contents, notation }: { contents: LineContent[]; notation: BoardNotation }): VNode {
  const moves = contents.filter((content) => content.kind === "move");
  const others = contents.filter((content) => content.kind !== "move");
  const other = others.find(({ kind }) => kind === "unread") ?? (moves.length === 0 ? others[0] : undefined);
  // A square has a space in it, at which the reading must not wrap.
  const at = (square: Square): string => notation.square(square).replace(" ", "\u00a0");
  return (
    <>
      {other && <b class={other.kind === "unread" ? "unread" : "plain"}>{t(`line-${other.kind}`)} </b>}
      {moves.slice(0, MOVES_BESIDE_A_LINE).map(({ act, square }, index) => (
        <b key={index} class={act}>
          {act === moves[index - 1]?.act ? at(square) : t("queens-hand-move", { act, at: at(square) })}{" "}
        </b>
      ))}
      {moves.length > MOVES_BESIDE_A_LINE && "…"}
    </>
  );
}

function readingsOf(text: string, { lines: described, chosen, content }: MarkedPaste): ComponentChild[] {
  const [lines, notation] = [linesOf(visiblePartOf(text)).slice(0, limits().described), notationOf(searchWith(chosen))];
  const contents = lines.map((): LineContent[] => []);
  for (const [line, content] of described) contents[line - 1]?.push(content);
  const passed = t("line-passed", { kind: content.kind });
  return contents.map((own, index) =>
    own.length > 0 ? <LineReading key={index} contents={own} notation={notation} /> : lines[index] && passed,
  );
}

/** The column is drawn even before the text has been read, so that the text does not move as it is typed. */
export function LineReadings({ draft, paste }: { draft: Draft; paste: MarkedPaste | undefined }): VNode | null {
  const text = draft.text.value;
  // No readings are shown while the page is asking whether the text is for another setup.
  const isRead = paste && !paste.offer && paste.lines.length > 0;
  const label = t("line-readings");
  const readings = useMemo(() => (isRead ? readingsOf(text, paste) : []), [paste, label]);
  const rows = useContext(RowsOfLines);
  const [firstDrawn, setFirstDrawn] = useState(0);
  const follow = ({ currentTarget: list }: { currentTarget: HTMLElement }): void => {
    let rowsAbove = list.scrollTop / Number.parseFloat(getComputedStyle(list).lineHeight);
    let firstInView = 0;
    while (rowsAbove > 0) rowsAbove -= rows[firstInView++] ?? 1;
    setFirstDrawn(Math.max(0, Math.floor(firstInView / LINES_AHEAD) - 1) * LINES_AHEAD);
  };
  const above = Math.min(firstDrawn, readings.length);
  const drawn = readings.slice(above, above + LINES_DRAWN).map((reading, index) => (
    <li key={above + index} style={{ "--rows": rows[above + index] ?? 1 }}>
      {reading}
    </li>
  ));
  const style = { "--rows-above": rowsIn(rows, 0, above), "--rows-below": rowsIn(rows, above + drawn.length) };
  if (!text.trim()) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol class="line-readings" tabIndex={0} aria-label={label} start={above + 1} style={style} onScroll={follow}>
      {drawn}
    </ol>
  );
}
