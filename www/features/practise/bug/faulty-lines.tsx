import "../../../panels/code/listing.css";
import type { VNode } from "preact";
import { t } from "../../../locales";
import { type CodeLine, sourceOf } from "../../../panels/code/listing";
import { coloured, gapAfter, HANGING, isFaulty } from "../../../panels/code/listing-view";

/** The corrected lines are shown only if there are at most this many. More would be a different program, not a fix. */
const MAX_MENDED_LINES = 3;

function excerpt(line: CodeLine, indent: number, look?: string): VNode {
  const [first, ...rest] = line.tokens;
  const tokens = first ? [{ ...first, text: " ".repeat(indent) + first.text.trimStart() }, ...rest] : [];
  return (
    <code class={look} style={{ "--indent": indent + HANGING }}>
      {tokens.map(coloured)}
      {gapAfter(line)}
    </code>
  );
}

/**
 * Shows the faulty lines, each under the header of its function, and the lines that the `right` program has instead.
 */
export function FaultyLines({ lines, right }: { lines: CodeLine[]; right: CodeLine[] }): VNode {
  const shown = lines.filter(({ anchors }) => anchors.includes("mistake") || anchors.includes("helper"));
  const firstHelper = shown.findIndex(({ anchors }) => anchors.includes("helper"));
  const indentAt = (index: number): number => (firstHelper >= 0 && index > firstHelper ? HANGING : 0);
  const sources = new Set(lines.map(sourceOf));
  const mended = right.filter((line) => !sources.has(sourceOf(line)));
  return (
    <figure class="listing excerpt" aria-label={t("bug-lines")}>
      {shown.map((line, index) =>
        excerpt(line, line.anchors.includes("mistake") ? indentAt(index) : 0, isFaulty(line) ? "faulty" : undefined),
      )}
      {mended.length <= MAX_MENDED_LINES && (
        <>
          <small>{t("bug-mended")}</small>
          {mended.map((line) => excerpt(line, indentAt(shown.length), "mended"))}
        </>
      )}
    </figure>
  );
}
