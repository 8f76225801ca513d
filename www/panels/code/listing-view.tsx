import "./listing.css";
import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { AnyEvent } from "../../engine/core";
import { t } from "../../locales";
import { Memo } from "../../ui/memo";
import { useBox } from "../../ui/use-size";
import { type Anchor, extentOf, type Line, sourceOf } from "./listing";

type Kind = AnyEvent["kind"] | "start" | "blocked" | "climb";

const RUNNING: Record<Kind, Anchor[]> = {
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

/** How much further in than its start a wrapped line goes on. */
export const HANGING = 4;

interface ListingProps {
  lines: Line[];
  label: string;
  event: AnyEvent | undefined;
  /** Whether a call is passing on the `True` of a first solution. */
  isClimbing?: boolean;
  /** Sizes the type so that the recursive function fits the box, or all the lines from there on. */
  fits?: "function" | "all";
  /** Points out the faulty line of a mistake. */
  showMistake?: boolean;
  /** Keeps the faulty function in sight too, for a class whose clicker cannot scroll. */
  reachMistake?: boolean;
  /** Makes lines interactive. */
  lineAttributes?: ((index: number) => HTMLAttributes<HTMLElement> | false) | undefined;
}

export const coloured = ({ text, kind }: Line["tokens"][number]): VNode | string =>
  kind ? <span class={kind}>{text}</span> : text;

export const isFaulty = ({ anchors }: Line): boolean => anchors.includes("mistake") && !anchors.includes("omission");

export const gapAfter = ({ anchors }: Line): VNode | false =>
  anchors.includes("omission") && <span class="faulty gap">{t("bug-omission")}</span>;

/** A program with its running lines marked, scrolled to its recursive function. */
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
    // As much of the recursive function as fits, up to its undo, but the running lines before all.
    const toShow = (line: HTMLElement): number => line.offsetTop + line.offsetHeight - view.clientHeight;
    const faulty = reachMistake ? linesOf(["mistake"]) : [];
    // C++ defines its helpers above the recursive function.
    const top = faulty.some((line) => line.offsetTop < start.offsetTop) ? 0 : start.offsetTop - 1;
    const wanted = Math.min(first.offsetTop - 1, Math.max(top, ...[undo, ...faulty].map(toShow)));
    // Not scrollIntoView, which would scroll the page too.
    view.scrollTop = Math.max(wanted, toShow(last));
  };
  // Once every panel has been drawn, so that the page is laid out only once.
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
        const draw = (): VNode => (
          <code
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
        return <Memo key={index} on={[line, isRunning && kind, showMistake, lineAttributes]} draw={draw} />;
      })}
    </section>
  );
}
