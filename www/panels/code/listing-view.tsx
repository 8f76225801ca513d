import "./listing.css";
import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { AnyEvent } from "../../engine/core";
import { useSize } from "../../ui/use-size";
import { type Anchor, type Line, sourceOf } from "./listing";

type Kind = AnyEvent["kind"] | "start" | "blocked";

const RUNNING: Record<Kind, Anchor[]> = {
  start: ["start"],
  place: ["place", "call"],
  blocked: ["blocked"],
  reject: ["reject"],
  undo: ["undo"],
  solution: ["record"],
  fail: ["fail"],
  fault: ["fault"],
};

const HANGING = 4;

interface ListingProps {
  lines: Line[];
  label: string;
  event: AnyEvent | undefined;
  /** Points out the faulty line of a mistake. */
  showMistake?: boolean;
  /** Makes lines interactive. */
  lineAttributes?: ((index: number) => HTMLAttributes<HTMLElement> | false) | undefined;
}

const coloured = ({ text, kind }: Line["tokens"][number]): VNode | string =>
  kind ? <span class={kind}>{text}</span> : text;

/** A program with its running lines marked, scrolled to its recursive function. */
export function ListingView({ lines, label, event, showMistake, lineAttributes }: ListingProps): VNode {
  const kind = event?.kind ?? "start";
  const running = RUNNING[event && "blocked" in event && event.blocked ? "blocked" : kind];
  const box = useRef<HTMLElement>(null);
  const [measure, size] = useSize();
  useLayoutEffect(() => {
    measure(box.current);
    return () => measure(null);
  }, [measure]);
  const tokens = useMemo(() => lines.map((line) => line.tokens.map(coloured)), [lines]);

  useLayoutEffect(() => {
    const view = box.current;
    const lineAt = (index: number): HTMLElement | undefined => view?.children[index] as HTMLElement | undefined;
    const start = lineAt(lines.findIndex((line) => line.anchors.includes("start")));
    const last = lineAt(lines.findLastIndex((line) => line.anchors.some((anchor) => running.includes(anchor))));
    if (!view || !start || !last) return;
    // Not scrollIntoView, which would scroll the page too.
    view.scrollTop = Math.min(
      last.offsetTop,
      Math.max(start.offsetTop - 1, last.offsetTop + last.offsetHeight - view.clientHeight),
    );
  }, [lines, running, size]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="listing" ref={box} tabIndex={0} aria-label={label}>
      {lines.map((line, index) => {
        const { anchors } = line;
        const isRunning = anchors.some((anchor) => running.includes(anchor));
        const look = `${isRunning ? `running ${kind}` : ""} ${showMistake && anchors.includes("mistake") ? "faulty" : ""}`;
        return (
          <code
            key={index}
            class={look}
            style={{ "--indent": sourceOf(line).search(/\S|$/) + HANGING }}
            aria-current={isRunning || undefined}
            {...lineAttributes?.(index)}
          >
            {tokens[index]}
            {"\n"}
          </code>
        );
      })}
    </section>
  );
}

/** The faulty lines alone, each under the header of its function. They stay put while the program scrolls. */
export function FaultyLines({ lines, label }: Pick<ListingProps, "lines" | "label">): VNode {
  const shown = lines.filter(({ anchors }) => anchors.includes("mistake") || anchors.includes("helper"));
  return (
    <figure class="listing excerpt" aria-label={label}>
      {shown.map((line, index) => {
        const isFaulty = line.anchors.includes("mistake");
        const [first, ...rest] = line.tokens;
        const indent =
          isFaulty && !shown.slice(0, index).some(({ anchors }) => anchors.includes("helper"))
            ? 0
            : Number(isFaulty) * HANGING;
        const trimmed = first ? [{ ...first, text: " ".repeat(indent) + first.text.trimStart() }, ...rest] : [];
        return (
          <code key={index} class={isFaulty ? "faulty" : undefined} style={{ "--indent": indent + HANGING }}>
            {trimmed.map(coloured)}
          </code>
        );
      })}
    </figure>
  );
}
