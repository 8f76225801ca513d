import "../tabs.css";
import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { AnyEvent } from "../../engine/core";
import { useSize } from "../../ui/use-size";
import type { Anchor, Line } from "./listing";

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

interface ListingProps {
  lines: Line[];
  label: string;
  event: AnyEvent | undefined;
  /** Points out the faulty line of a mistake. */
  showMistake?: boolean;
  /** Keeps this line in the middle, in place of the running one. */
  scrollTo?: Anchor | undefined;
  /** Makes lines interactive. */
  lineAttributes?: ((index: number) => HTMLAttributes<HTMLElement> | false) | undefined;
}

const coloured = ({ text, kind }: Line["tokens"][number]): VNode | string =>
  kind ? <span class={kind}>{text}</span> : text;

/** A program with its running lines marked, scrolled to its recursive function. */
export function ListingView({ lines, label, event, showMistake, scrollTo, lineAttributes }: ListingProps): VNode {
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
    const wanted = scrollTo ? [scrollTo] : running;
    const last = lineAt(lines.findLastIndex((line) => line.anchors.some((anchor) => wanted.includes(anchor))));
    if (!view || !start || !last) return;
    // Not scrollIntoView, which would scroll the page too.
    const middle = last.offsetTop + (last.offsetHeight - view.clientHeight) / 2;
    view.scrollTop = scrollTo
      ? middle
      : Math.min(last.offsetTop, Math.max(start.offsetTop - 1, last.offsetTop + last.offsetHeight - view.clientHeight));
  }, [lines, running, scrollTo, size]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="listing" ref={box} tabIndex={0} aria-label={label}>
      {lines.map(({ anchors }, index) => {
        const isRunning = anchors.some((anchor) => running.includes(anchor));
        const look = `${isRunning ? `running ${kind}` : ""} ${showMistake && anchors.includes("mistake") ? "faulty" : ""}`;
        return (
          <code key={index} class={look} aria-current={isRunning || undefined} {...lineAttributes?.(index)}>
            {tokens[index]}
            {"\n"}
          </code>
        );
      })}
    </section>
  );
}
