// The call stack. Each call has a frame on its level's band, which shows its loop variable and what it returns.
import "./stack.css";
import type { VNode } from "preact";
import type { Call, Choice, Return } from "../engine/core";
import { compact, t } from "../locales";
import { lettersIn } from "../ui/letters";
import { rem } from "../ui/use-size";
import { bandOf, type Levels } from "./bands";

/** A band lower than this cannot hold a line of text. The frames are then `CROWDED_CELL` apart instead. */
const MIN_CELL = 14;
const CROWDED_CELL = 21;
const TWO_LINE_CELL = 42;
/** Up to this many levels, a band on a projector holds two lines. */
const TWO_LINE_LEVELS = { always: 6, mostly: 8 };
/** The width that is needed around the text of a frame of one line, and of a frame of two. */
const MARGINS = { 1: 24, 2: 37 };
/** The smallest font size for the longest line. It is less for a frame of two lines, whose text can wrap instead. */
const MIN_FONT = { 1: 8, 2: 4.8 };
const LANE_WIDTH = 48;
/**
 * Up to this many levels, the frames are far enough apart to show what they return on their upper edge, with no lane.
 */
const MAX_LEVELS_WITHOUT_LANE = 5;
const MAX_WRITTEN_COUNT = 9999;

/** What the calls return, given how many solutions they found. */
export interface ReturnValues {
  kind: "found" | "count";
  write(solutions: number): string;
}

export type CallSite = Pick<Call, "level" | "choice"> & Partial<Pick<Call, "arguments">>;

/** A call as the listing writes it. */
export interface CallWords {
  name: string;
  /** The call's loop variable. `value` is that variable's value. */
  variable?: string;
  value?: string;
  /** The picture's name for the call's level, if that differs from the program's. */
  aside?: string;
}

export interface StackStyle {
  levels: Levels;
  call(call: CallSite, caller: Call | undefined): CallWords;
  results: ReturnValues | undefined;
}

interface StackProps {
  style: StackStyle;
  calls: Call[];
  /** The calls that have just returned, the innermost first. */
  returned: Return[];
  /** Whether to show where the loop of their caller resumes. */
  resumes: boolean;
  /** How many calls have passed on the `True` of a first solution. If it is missing, they all do so in one motion. */
  climb?: number | undefined;
  /** A new value replays the motion. */
  step: number;
  /** The height of a band. */
  cell: number;
  width: number;
}

interface StackFrame extends CallWords {
  band: number;
  look: "" | "top" | "passed" | "returned";
  /** The value at which the call's loop resumes. */
  next?: string;
  /** What the call returns, or has counted so far. */
  result?: string;
  found?: boolean;
  /** The frame's place among those that return in this step. `caller` is the band that it returns to. */
  order?: number;
  caller?: number;
  /** The band of the call that has just returned `True` to this one. */
  below?: number;
}

/** The widths of a letter and of a space in frames of one line and of two, as stack.css sets them. */
const EMS = { 1: { letter: 0.565, space: 0.265 }, 2: { letter: 0.605, space: 0.455 } };

/**
 * Returns the width of the longest line, in ems. It measures the deepest frame, so the type keeps
 * its size as the stack grows.
 */
function emsOf({ levels, call }: StackStyle, lines: 1 | 2, resumes = true): number {
  const last: Choice = [levels.count - 1, levels.count - 1];
  const site = { level: levels.count - 1, choice: last, arguments: [0, 0, 0] };
  const { name, variable, value = "", aside } = call(site, undefined);
  const [head, loop] = [
    aside ? `${name} ${aside}` : name,
    `${variable} = ${value}${resumes ? ` → ${value.padEnd(lettersIn(t("stack-loop-ends")), "0")}` : ""}`,
  ];
  const widthOf = (words: string): number =>
    [...words].reduce((sum, sign) => sum + EMS[lines][sign === " " ? "space" : "letter"], 0);
  return lines === 2 ? Math.max(widthOf(head), widthOf(loop)) : widthOf(`${head} ${loop}`);
}

/** Returns the width of the lane on the stack's right, which holds what the calls return. */
const laneOf = ({ levels, results }: StackStyle): number =>
  results && levels.count > MAX_LEVELS_WITHOUT_LANE ? LANE_WIDTH : 0;

/** Returns the width that the stack needs to show its text at full size. */
export function stackWidthOf(style: StackStyle): number {
  const { count } = style.levels;
  const inOneLine = Math.max(162, emsOf(style, 1) * 12 + MARGINS[1]);
  const inTwoLines = Math.max(138, emsOf(style, 2) * 13.4 + MARGINS[2]);
  const frames =
    count <= TWO_LINE_LEVELS.always
      ? inTwoLines
      : count <= TWO_LINE_LEVELS.mostly
        ? Math.min(inOneLine, inTwoLines)
        : inOneLine;
  return frames + laneOf(style);
}

/** Returns the frames of the calls on the stack and of those that have just returned, from the top band down. */
function framesOf({ style: { levels, call, results }, calls, returned, resumes, climb }: StackProps): StackFrame[] {
  const resultOf = (solutions: number): Pick<StackFrame, "result" | "found"> => ({
    result: solutions > MAX_WRITTEN_COUNT && results ? compact(solutions) : results?.write(solutions),
    found: solutions > 0,
  });
  const returning = (depth: number, order: number): Pick<StackFrame, "order" | "caller"> => ({
    order,
    caller: depth > 0 ? bandOf(levels, depth - 1) : undefined,
  });
  const [top, outermost] = [calls.length - 1, returned.at(-1)];
  const hasFirst = results?.kind === "found" && !!calls[top]?.solutions;
  const running = top - (climb ?? 0);
  /**
   * Returns a frame's part in passing on a `True`. Calls below the running one have returned it,
   * and those above still wait.
   */
  const passing = (depth: number): Partial<StackFrame> => {
    if (climb === undefined) return { ...resultOf(1), ...returning(depth, top - depth) };
    if (depth === running) return { ...resultOf(1), ...(depth < top && { below: bandOf(levels, depth + 1) }) };
    return depth > running ? { ...resultOf(1), look: "returned" } : {};
  };
  const frames = calls.map((own, depth): StackFrame => {
    const resume = outermost?.resume && call({ level: own.level, choice: outermost.resume }, undefined).value;
    return {
      ...call(own, calls[depth - 1]),
      band: bandOf(levels, depth),
      look: depth === running ? "top" : "",
      ...(depth === top && outermost && resumes && { next: resume ?? t("stack-loop-ends") }),
      ...(results?.kind === "count" && resultOf(own.solutions)),
      ...(hasFirst && passing(depth)),
    };
  });
  for (const [order, own] of returned.entries()) {
    const depth = top + returned.length - order;
    const { name } = call(own, calls.at(-1));
    frames.push({
      name,
      band: bandOf(levels, depth),
      look: "returned",
      ...resultOf(own.solutions),
      ...returning(depth, order),
    });
  }
  const last = Math.max(...frames.map(({ band }) => band));
  for (const level of levels.passed.filter((level) => level < last)) {
    const below = frames.find(({ band }) => band > level);
    const look = level < (calls[running]?.level ?? -1) ? "passed" : "returned";
    frames.push({
      name: call({ level }, calls.at(-1)).name,
      band: level,
      look,
      ...(hasFirst && below && (climb === undefined || look === "returned") && { ...resultOf(1), order: below.order }),
    });
  }
  return frames.sort((a, b) => a.band - b.band);
}

function FrameWords({
  frame: { name, aside, variable, value, look, next },
  step,
}: {
  frame: StackFrame;
  step: number;
}): VNode {
  return (
    <>
      <span>
        {name}
        {aside && <i>{` ${aside}`}</i>}
      </span>{" "}
      <span class="status">
        {look === "passed" || look === "returned" ? t(`stack-${look}`) : value && `${variable} = ${value}`}
        {next && <b key={step} class="resume">{` → ${next}`}</b>}
      </span>
    </>
  );
}

export function Stack(props: StackProps): VNode {
  const { cell, step, width } = props;
  const { levels, results, call } = props.style;
  const [lines, lane] = [cell < TWO_LINE_CELL ? 1 : 2, laneOf(props.style)] as const;
  // Where long arguments would be too small to read, as on a phone, the calls are written without them.
  const fits = (width - lane - MARGINS[lines]) / emsOf(props.style, lines) >= MIN_FONT[lines];
  const style: StackStyle = fits
    ? props.style
    : { levels, results, call: ({ level, choice }, caller) => call({ level, choice }, caller) };
  const frames = framesOf({ ...props, style });
  // If the bands are too low for a line of text, the stack uses its own spacing and shows only the innermost calls.
  const crowded = cell < MIN_CELL;
  const standing = frames.filter(({ look }) => look !== "returned").length;
  const room = Math.floor((cell * levels.count) / CROWDED_CELL) - 1;
  const hidden = crowded ? Math.max(0, standing + 1 - room) : 0;
  const returns = frames.filter(({ order }) => order !== undefined).length;
  const look = {
    "--ems": emsOf(style, lines),
    "--usual-ems": emsOf(style, lines, false),
    "--lane": rem(lane),
    ...(crowded && { "--cell": rem(CROWDED_CELL) }),
  };
  return (
    <section
      class={`stack ${lines === 1 ? "one-line" : ""} ${crowded ? "crowded" : ""} ${lane ? "" : "no-lane"}`}
      style={look}
      aria-label={t("panel-stack")}
    >
      <h2 class="heading">{t("panel-stack")}</h2>
      {results?.kind === "count" && lane > 0 && <span class="heading lane">{t("stack-count")}</span>}
      <ol>
        {hidden > 0 && <li class="call more">{t("stack-more", { count: hidden })}</li>}
        {frames.slice(hidden, crowded ? hidden + room : undefined).map((frame, index) => {
          const { look, result, order, caller, below } = frame;
          const band = crowded ? index + Number(hidden > 0) : frame.band;
          const tone = frame.found ? "solution" : look === "returned" ? "undo" : "";
          // Only the frames that move get these properties, because a new value makes the
          // browser restyle the whole frame.
          const motion = (order !== undefined || look === "top") && {
            "--returns": returns,
            "--order": order,
            "--climb": below === undefined ? frame.band - (caller ?? frame.band) : below - frame.band,
          };
          return (
            <li
              key={`${frame.band} ${order === undefined ? look === "returned" : step}`}
              class={`call ${look} ${frame.found && results?.kind === "found" ? "succeeded" : ""} ${band >= levels.count ? "base-case" : ""}`}
              style={{ "--band": band, ...motion }}
              aria-current={look === "top" || undefined}
            >
              <FrameWords frame={frame} step={step} />
              {result && (
                <b
                  class={`result ${tone} ${below !== undefined ? "arrives" : order === undefined ? "subtotal" : "leaves"}`}
                  key={result}
                  data-result={result}
                >
                  {` ${result}`}
                </b>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
