// Words a fix: where it is, how it was tested, what it changes in the run, and what was wrong.
import { addCatalogue, list, lookUp, sentences, t } from "../../../locales";
import type { Report } from "../judge";
import { typedSize } from "../judge/queens";
import { narrate } from "../stage/narration";
import { shortened } from "../verdict/wording";
import type { Finding } from ".";
import type { Fix } from "./searcher";
import type { Edit } from "./tasks";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));

const MAX_CODE = 90;
const MAX_VALUE = 40;

export const linesOf = ({ edits }: Fix): number[] =>
  [...new Set(edits.flatMap(({ line, repeats }) => [line, ...repeats]))].sort((a, b) => a - b);

export function placeOf(fix: Fix): string {
  const [[first, second], all] = [fix.edits, linesOf(fix)];
  const lines = { count: all.length, lines: list(all.map(String)) };
  if (fix.basis === "expected") return t("fix-place.perhaps", lines);
  if (second || !first) return t("fix-place.two", lines);
  return all.length > 1 ? t("fix-place.repeated", lines) : t("fix-place", { ...first });
}

export function testOf({ basis, passed, isUsual }: Fix, { subject }: Report): string {
  if (basis !== "answers") return t(`fix-tested.${basis}`);
  const isSized = subject.kind !== "example" || subject.example.isQueens;
  const sizes = passed.flatMap((it) => typedSize(it) ?? []).sort((a, b) => a - b);
  const isRange = sizes.length > 3 && sizes.every((n, at) => n === (sizes[0] ?? 0) + at);
  return sentences(
    !isSized
      ? t("fix-tested", { count: passed.length })
      : isRange
        ? t("fix-tested.range", { least: sizes[0], most: sizes.at(-1) })
        : t("fix-tested.sizes", { sizes: list(sizes.map(String)) }),
    !isUsual && t("fix-tested.unusual"),
  );
}

/** The code in the sentence is between backticks, so a backtick of the student's own is written as another mark. */
export function explanationOf({ mistake, old, new: now }: Edit, { basis }: Fix): string {
  const code = (text: string): string => {
    // Python's statements have no sign between them once they stand on one line.
    const line = text.replace(/;$/, "").replace(/(?<![:;{}])\n(?!\s*{)/g, "; ");
    return `\`${shortened(line, MAX_CODE).replaceAll("`", "‵")}\``;
  };
  return sentences(
    basis === "expected" && t("fix-perhaps"),
    lookUp(`fix-why.${mistake}`, { old: code(old), new: code(now) }),
  );
}

/** What the fixed program would do at the step where the two runs part. */
export function effectOf({ effect }: Fix, step: number): string | undefined {
  if (!effect) return undefined;
  if (effect.step !== step) return t("fix-effect", { step: effect.step });
  const [name, own = "", wanted = ""] = effect.variable ?? [];
  const { lead, rest } = narrate(effect.instead);
  // Two long values often differ only far from their start.
  const shared = [...own].findIndex((letter, at) => letter !== wanted[at]);
  const from = Math.max(own.length, wanted.length) > MAX_VALUE ? Math.max(0, shared - MAX_VALUE / 2) : 0;
  const part = (value: string): string => shortened((from > 0 ? "…" : "") + value.slice(from), MAX_VALUE);
  return sentences(
    t("fix-effect.here"),
    name
      ? t("fix-effect.variable", { name, own: part(own), wanted: part(wanted) })
      : t("fix-effect.move", { move: lead || rest }),
  );
}

export function failureOf({ tried, isOutOfTime, hasAnswers }: Finding, { shown }: Report): string {
  if (hasAnswers) return t("fix-none.tried", { tried, isOutOfTime });
  return t(shown.outcome.end.kind === "unreadable" ? "fix-none.unreadable" : "fix-none.unknown");
}
