// Draws a small copy of a tree's mark beside its meaning, for the legend and for the note where the mark first appears.
import "./marks.css";
import type { VNode } from "preact";
import { rem, type Size } from "../../ui/use-size";
import type { Point } from "./layout";

const GLYPHS = {
  root: <circle class="blue" cx={12} cy={12} r={6} />,
  node: <circle class="outlined" cx={12} cy={12} r={9} />,
  path: <path class="blue" d="M10.5 2h3v10h-3zM5 15a7 7 0 0 0 14 0 7 7 0 0 0-14 0z" />,
  cross: <path class="crossed" d="M7 7l10 10m0-10L7 17" />,
  wedge: <path class="cast" d="M12 2l7 20H5z" />,
  diamond: <path class="green" d="M12 2l10 10-10 10L2 12z" />,
  strip: <path class="pale" d="M1 9h22v6H1z" />,
};

export type Mark = keyof typeof GLYPHS;
export type Meaning = [mark: Mark, words: string];

export function Meanings({ of }: { of: Meaning[] }): VNode {
  return (
    <ul class="meanings">
      {of.map(([mark, words]) => (
        <li key={mark}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            {GLYPHS[mark]}
          </svg>
          <span>{words}</span>
        </li>
      ))}
    </ul>
  );
}

const NOTE = { gap: 36, widest: 340, narrowest: 210, edge: 12, rise: 20 };

/**
 * Returns a gap between the nodes on the level of `at`.
 * It is the gap just right of `at` if a note fits there, and otherwise the widest gap.
 */
function freeStretch(at: Point, nodes: Point[], width: number): [from: number, to: number] {
  const xs = nodes.flatMap(({ x, y }) => (Math.abs(y - at.y) < NOTE.rise ? x : [])).sort((a, b) => a - b);
  const stretches = [NOTE.edge - NOTE.gap, ...xs].map((x, index): [number, number] => [
    x + NOTE.gap,
    (xs[index] ?? width - NOTE.edge + NOTE.gap / 2) - NOTE.gap / 2,
  ]);
  const room = ([from, to]: [number, number]): number =>
    from === at.x + NOTE.gap && to - from >= NOTE.narrowest ? Infinity : to - from;
  return stretches.reduce((widest, stretch) => (room(stretch) > room(widest) ? stretch : widest));
}

interface NoteProps extends Size {
  of: Meaning[];
  at: Point;
  nodes: Point[];
  /** Whether the strip lies under the tree. */
  hasStrip: boolean;
}

/**
 * A note that explains the mark at `at`. It is placed on the same level of the tree, where it covers no node.
 * If that level has no room, it is shown under the strip, in place of the strip's caption.
 */
export function MarkNote({ of, at, nodes, hasStrip, width, height }: NoteProps): VNode {
  const [from, to] = freeStretch(at, nodes, width);
  if (hasStrip && to - from < NOTE.narrowest && of.length === 1) {
    return (
      <aside class="mark-note under-strip" role="note">
        <Meanings of={of} />
      </aside>
    );
  }
  const [isBefore, isHigh] = [from < at.x, at.y < height / 2];
  const isBeside = Math.min(Math.abs(from - at.x), Math.abs(to - at.x)) <= NOTE.gap + 1;
  const place = {
    maxWidth: rem(Math.min(NOTE.widest, to - from)),
    ...(isBefore ? { right: rem(width - to) } : { left: rem(from) }),
    ...(isHigh ? { top: rem(at.y - NOTE.rise) } : { bottom: rem(Math.max(0, height - at.y - NOTE.rise)) }),
  };
  return (
    <aside
      class={`mark-note ${isBefore ? "before" : ""} ${isHigh ? "high" : ""} ${isBeside ? "beside" : ""}`}
      role="note"
      style={place}
    >
      <Meanings of={of} />
    </aside>
  );
}
