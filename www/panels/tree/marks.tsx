// The tree's marks, each drawn small beside its meaning: in the legend, and in a note where it first appears.
import "./marks.css";
import type { VNode } from "preact";
import { rem, type Size } from "../../ui/use-size";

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

/** It stands to the right of `at`, where the tree has not grown yet, unless the panel has no room there. */
export function MarkNote({ of, at, width, height }: { of: Meaning[]; at: { x: number; y: number } } & Size): VNode {
  const [before, after] = [at.x - NOTE.gap - NOTE.edge, width - at.x - NOTE.gap - NOTE.edge];
  const isBefore = after < NOTE.narrowest && before > after;
  const place = {
    maxWidth: rem(Math.min(NOTE.widest, isBefore ? before : after)),
    ...(isBefore ? { right: rem(width - at.x + NOTE.gap) } : { left: rem(at.x + NOTE.gap) }),
    ...(at.y < height / 2 ? { top: rem(at.y - NOTE.rise) } : { bottom: rem(Math.max(0, height - at.y - NOTE.rise)) }),
  };
  return (
    <aside class={`mark-note ${isBefore ? "before" : ""} ${at.y < height / 2 ? "high" : ""}`} role="note" style={place}>
      <Meanings of={of} />
    </aside>
  );
}
