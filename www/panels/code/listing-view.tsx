import "./listing.css";
import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { AnyEvent } from "../../engine/core";
import { t } from "../../locales";
import { useBox } from "../../ui/use-size";
import { type Anchor, type CodeLine, extentOf, sourceOf } from "./listing";

type RunningKind = AnyEvent["kind"] | "start" | "blocked" | "climb";

/** For each kind of step, the anchors of the lines that are marked as running. */
const RUNNING: Record<RunningKind, Anchor[]> = {
  start: ["start"],
  place: ["place", "call"],
  blocked: ["blocked"],
  reject: ["reject"],
  undo: ["undo"],
  solution: ["record"],
  climb: ["call", "pass"],
  fail: ["fail"],
  fault: ["fault"],
};

/** How many characters further the continuation of a wrapped line is indented than its start. */
export const HANGING = 4;

interface ListingProps {
  lines: CodeLine[];
  label: string;
  event: AnyEvent | undefined;
  /** Whether a call is passing on the `True` of a first solution. */
  isClimbing?: boolean;
  /** Sizes the type so that the box holds the recursive function, or with `all` every line from that function on. */
  fits?: "function" | "all";
  /** Points out the faulty line of a mistake. */
  showMistake?: boolean;
  /** Scrolls to show the faulty line too, because a presenter's clicker cannot scroll. */
  reachMistake?: boolean;
  /** Returns the attributes that make a line interactive. */
  lineAttributes?: ((index: number) => HTMLAttributes<HTMLElement> | false) | undefined;
}

export const coloured = ({ text, kind }: CodeLine["tokens"][number]): VNode | string =>
  kind ? <span class={kind}>{text}</span> : text;

export const isFaulty = ({ anchors }: CodeLine): boolean =>
  anchors.includes("mistake") && !anchors.includes("omission");

export const gapAfter = ({ anchors }: CodeLine): VNode | false =>
  anchors.includes("omission") && <span class="faulty gap">{t("bug-omission")}</span>;

/** Draws a program with its running lines marked, and scrolls to its recursive function. */
export function ListingView(props: ListingProps): VNode {
  const { lines, label, event, fits, showMistake, reachMistake, lineAttributes } = props;
  const kind = event?.kind ?? "start";
  const running = RUNNING[props.isClimbing ? "climb" : event && "blocked" in event && event.blocked ? "blocked" : kind];
  const fitted = useMemo(() => fits && extentOf(lines, fits), [lines, fits]);
  const [box, size] = useBox<HTMLElement>();

  const scroll = (): void => {
    const view = box.current;
    const linesOf = (wanted: Anchor[]): HTMLElement[] =>
      lines.flatMap(({ anchors }, index) =>
        anchors.some((anchor) => wanted.includes(anchor)) ? [view?.children[index] as HTMLElement] : [],
      );
    const [[start], [undo], marked] = [linesOf(["start"]), linesOf(["undo"]), linesOf(running)];
    const [first, last] = [marked[0], marked.at(-1)];
    if (!view || !start || !undo || !first || !last) return;
    // Show as much as fits of the recursive function, up to its undo. The running lines take priority over the rest.
    const toShow = (line: HTMLElement): number => line.offsetTop + line.offsetHeight - view.clientHeight;
    const faulty = reachMistake ? linesOf(["mistake"]) : [];
    // C++ defines its helpers above the recursive function, so a faulty line may lie up there.
    const top = faulty.some((line) => line.offsetTop < start.offsetTop) ? 0 : start.offsetTop - 1;
    const wanted = Math.min(first.offsetTop - 1, Math.max(top, ...[undo, ...faulty].map(toShow)));
    // Not scrollIntoView, which would scroll the page too.
    view.scrollTop = Math.max(wanted, toShow(last));
  };
  // Scrolling waits until every panel has been drawn, so that the page is laid out only once.
  useLayoutEffect(() => size && queueMicrotask(scroll), [lines, running, size, reachMistake, fitted]);

  return (
    <section
      class={`listing ${fitted ? "fitted" : ""}`}
      style={fitted && { "--lines": fitted.rows, "--columns": fitted.columns }}
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      aria-label={label}
    >
      {lines.map((line, index) => {
        const isRunning = line.anchors.some((anchor) => running.includes(anchor));
        return (
          <code
            key={index}
            class={`${isRunning ? `running ${kind}` : ""} ${showMistake && isFaulty(line) ? "faulty" : ""} ${line.tokens.length === 0 ? "blank" : ""}`}
            style={{ "--indent": sourceOf(line).search(/\S|$/) + HANGING }}
            aria-current={isRunning || undefined}
            {...lineAttributes?.(index)}
          >
            {line.tokens.map(coloured)}
            {"\n"}
            {showMistake && gapAfter(line)}
          </code>
        );
      })}
    </section>
  );
}
