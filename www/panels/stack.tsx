import type { VNode } from "preact";
import type { Call, Return } from "../engine/core";
import { t } from "../locales";
import { rem } from "../ui/use-size";
import { bandOf, type Levels } from "./bands";

const MIN_CELL = 14;
const CROWDED_CELL = 21;
const TWO_LINE_CELL = 42;
const MIN_LETTERS = 18;

interface StackProps {
  calls: Call[];
  returned: Return | undefined;
  levels: Levels;
  /** A call and its loop variable, as the listing names them. */
  describe: (call: Call, caller: Call | undefined) => string[];
  /** The height of a band. */
  cell: number;
}

/** The frames from the outermost call inwards, then those that have just returned. */
function framesOf({
  calls,
  returned,
  levels,
  describe,
}: StackProps): { band: number; look: string; words: string[] }[] {
  const frames = calls.map((call, depth) => ({
    band: bandOf(levels, depth),
    look: depth === calls.length - 1 ? "top" : "",
    words: describe(call, calls[depth - 1]),
  }));
  const add = (band: number, level: number, look: "passed" | "returned"): number =>
    frames.push({ band, look, words: [describe({ level }, calls.at(-1))[0] ?? "", t(`stack-${look}`)] });
  if (returned) add(bandOf(levels, calls.length), returned.level, "returned");
  const [top, last] = [calls.at(-1)?.level ?? -1, frames.at(-1)?.band ?? 0];
  for (const level of levels.passed) if (level < last) add(level, level, level < top ? "passed" : "returned");
  return frames.sort((a, b) => a.band - b.band);
}

export function Stack(props: StackProps): VNode {
  const { levels, cell } = props;
  const frames = framesOf(props);
  // Bands too low for a line of text: the stack takes its own spacing, and shows its top.
  const crowded = cell < MIN_CELL;
  const standing = frames.filter(({ look }) => look !== "returned").length;
  const room = Math.floor((cell * levels.count) / CROWDED_CELL) - 1;
  const hidden = crowded ? Math.max(0, Math.max(standing + 1, frames.length) - room) : 0;
  // The deepest frame with a loop is the longest, so the type keeps its size as the stack grows.
  const letters = Math.max(
    MIN_LETTERS,
    props.describe({ level: levels.count - 1, choice: [0, 0] }, undefined).join(" ").length,
  );
  return (
    <section
      class={`stack ${cell < TWO_LINE_CELL ? "one-line" : ""} ${crowded ? "crowded" : ""}`}
      style={{ "--letters": letters, ...(crowded && { "--cell": rem(CROWDED_CELL) }) }}
      aria-label={t("panel-stack")}
    >
      <h2 class="heading">{t("panel-stack")}</h2>
      <ol>
        {hidden > 0 && <li class="call more">{t("stack-more", { count: hidden })}</li>}
        {frames.slice(hidden).map(({ look, words: [name, variable], ...frame }, index) => {
          const band = crowded ? index + Number(hidden > 0) : frame.band;
          return (
            <li
              key={`${frame.band} ${look === "returned"}`}
              class={`call ${look} ${band >= levels.count ? "base-case" : ""}`}
              style={{ "--band": band }}
              aria-current={look === "top" || undefined}
            >
              <span>{name}</span> <span>{variable}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
