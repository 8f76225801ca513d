// Words the verdict on a program. It states only what was observed, and guesses at no cause.
import type { Flaw, Summary } from "../../../engine/core";
import { list, type SentenceParts, sentenceOf, sentences, t } from "../../../locales";
import { notationOf } from "../../../problems/queens/notation";
import { differenceOf } from "../check/trace-report";
import { type Report, searchOf } from "../judge";
import type { Trial } from "../judge/trial";
import { LIMITS, type RunEnd } from "../sandbox/protocol";

const MAX_QUOTED = 48;
/** A verdict quotes at most this many characters of an input. */
const MAX_INPUT = 110;
/** An input of at most this many characters may start a verdict. */
const MAX_LEADING = 32;

export const shortened = (text: string, most = MAX_QUOTED): string => {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > most ? `${line.slice(0, most - 1)}…` : line;
};

/** An empty item is named in words, because its signs alone are easily taken for a slip of the page. */
const EMPTY_ITEMS = new Map([
  ["[]", "list"],
  ['""', "text"],
]);

function flawText(flaw: Flaw): string {
  const parts = Object.entries(flaw).map(([name, value]) => [name, shortened(value)]);
  const empty = "item" in flaw ? (EMPTY_ITEMS.get(flaw.item) ?? "other") : "other";
  return t("program-flaw", { empty, got: "", wanted: "", item: "", kind: "", ...Object.fromEntries(parts) });
}

function passedText({ passed, subject }: Report): string | false {
  if (passed.length === 0) return false;
  const sizes = passed.map((input) => Number(/^(?:n = )?(\d+)$/.exec(input)?.[1]));
  const isSized =
    subject.kind === "queens" || (subject.kind === "example" && subject.example.parameters.join() === "n");
  if (isSized && sizes.every(Boolean))
    return t("program-passed.sizes", { sizes: list(sizes.sort((a, b) => a - b).map(String)) });
  // An input that is cut short cannot be read, so the first one that fits whole is named.
  const input = passed.find(({ length }) => length <= MAX_INPUT);
  return input
    ? t("program-passed", { input, count: passed.length - 1 })
    : t("program-passed.counted", { count: passed.length });
}

/** Returns one sentence about what a queens program returned, recorded or printed. */
function queensAnswer({ queens }: Trial): string {
  if (!queens) return t("program-no-size");
  const { output, grade, source, n } = queens;
  const { boards, of } = output.kind === "some" ? output : { boards: undefined, of: undefined };
  return t("program-answer", { kind: output.kind, grade, source, boards, of, n });
}

/** Returns a sentence if the program has a search and never calls it. */
function neverCalled({ shown, subject }: Report): string | false {
  const search = searchOf(shown);
  if (!search || search.calls > 0) return false;
  const waiting = subject.kind === "other" && shown.outcome.returned.length === 0 ? subject.method : undefined;
  const form = waiting?.parameters.map((name) => `${name} = …`).join(", ");
  const { name, line, isStarted } = search.first;
  return sentences(
    t("program-never-called", {
      name,
      line,
      isForInput: isStarted || (shown.outcome.returned.length > 0 && shown.verdict === "right"),
    }),
    waiting &&
      (form
        ? t("program-never-called.input", { name: waiting.name, form })
        : t("program-never-called.call", { ...waiting })),
  );
}

/** Returns the message of a run that has ended with an error. */
export function errorOf(end: RunEnd): string | undefined {
  if (end.kind === "faulted") return t("program-fault", { index: undefined, length: undefined, ...end });
  return "error" in end ? end.error : undefined;
}

function endingOf({ shown: { outcome }, assignment: { language } }: Report): SentenceParts | undefined {
  const { end } = outcome;
  switch (end.kind) {
    case "unsupported":
      return sentenceOf("undo", "program-unsupported", { ...end, language });
    case "unreadable":
      return sentenceOf("fail", "program-unreadable", { ...end, language });
    case "crashed":
      return sentenceOf("fail", "program-crashed", { ...end, error: shortened(end.error, 160).replace(/\.$/, "") });
    case "faulted":
      return end.fault === "unset"
        ? sentenceOf("fail", "program-unset", end)
        : sentenceOf("fail", "program-crashed", { line: end.line, error: errorOf(end) });
    case "starved":
      return sentenceOf("undo", end.isMisread ? "program-misread" : "program-starved", end);
    case "stopped":
      return sentenceOf("fail", "program-endless", { ...end, most: LIMITS[end.limit] });
    default:
      return undefined;
  }
}

function differs({ shown, failsAt }: Report): SentenceParts | undefined {
  const { queens } = shown;
  if (!queens?.fault) return undefined;
  const { fault, n } = queens;
  const notation = notationOf({ ...queens, base: queens.base ? 1 : 0, chess: false });
  const isOff = fault.square.some((index) => index >= n);
  const parts = isOff
    ? sentenceOf("fail", "program-off-board", { at: notation.square(fault.square) })
    : differenceOf(fault, notation);
  return { ...parts, rest: sentences(parts.rest, failsAt !== undefined && t("program-fails-at", { n, failsAt })) };
}

function judged(report: Report): SentenceParts {
  const { shown, subject, assignment } = report;
  const { verdict, flaw, isSecondCall, queens } = shown;
  const never = neverCalled(report);
  const parts = (tone: string, lead: string, ...rest: (string | false | undefined)[]): SentenceParts => ({
    tone,
    lead,
    rest: sentences(...rest),
  });
  const search = searchOf(shown);
  switch (verdict) {
    case "wrong-output": {
      const isAfterOwnCall = subject.kind === "example" && subject.method.isStarted && flaw?.kind !== "shape";
      const lead = t("program-wrong", { isSecondCall: !!isSecondCall });
      return parts(
        "fail",
        lead,
        flaw ? flawText(flaw) : queensAnswer(shown),
        never,
        isAfterOwnCall && t("program-own-call"),
      );
    }
    case "right":
      if (subject.kind === "other") return parts("solution", t("program-as-expected"), t("program-as-expected.rest"));
      if (subject.kind === "example") return parts("solution", t("program-right"), passedText(report));
      return parts(
        "solution",
        queens?.hasUnjudgedOutput
          ? t("program-right.search")
          : report.passed.length > 1
            ? t("program-right")
            : t("program-right.at", { n: queens?.n }),
        queensAnswer(shown),
        queens?.hasUnjudgedOutput && t("program-print-unjudged"),
        report.passed.length > 1
          ? passedText(report)
          : queens?.n === 4 && !queens.hasOtherSearches && t("program-try-sizes"),
      );
    case "unfollowed":
      if (never) return parts("undo", t("program-not-judged"), never);
      return parts(
        "undo",
        t("program-unfollowed", { hasSearch: !!search }),
        queensAnswer(shown),
        queens?.grade === "right" && report.passed.length > 1 && passedText(report),
      );
    default:
      if (flaw?.kind === "order" && !assignment.order) return sentenceOf("undo", "program-ask-order");
      if (subject.kind === "example")
        return parts("undo", t("program-not-judged"), t("program-outside"), passedText(report));
      if (never) return parts("undo", t("program-not-searched"), never);
      return search
        ? sentenceOf("place", "program-ran", { name: search.first.name, calls: search.calls })
        : sentenceOf("undo", "program-flat");
  }
}

export function verdictOf(report: Report): SentenceParts {
  const { shown, onScreen } = report;
  const hasEnded = ["unsupported", "crashed", "endless"].includes(shown.verdict);
  const ending = hasEnded && endingOf(report);
  // An example's method is called twice, and only the first call has returned.
  const isSecondCall = shown.isSecondCall && shown.outcome.returned.length === 1;
  const parts =
    (shown.verdict === "differs" && differs(report)) ||
    (ending && { ...ending, rest: sentences(ending.rest, isSecondCall && t("program-in-second-call")) }) ||
    judged(report);
  if (shown.input === onScreen.input) return parts;
  const [{ lead, rest }, input] = [parts, shortened(shown.input, MAX_INPUT)];
  // A long input would push the verdict's first words away, so it is named after them.
  return input.length <= MAX_LEADING
    ? { ...parts, lead: t("program-at-input", { input, lead }) }
    : {
        ...parts,
        lead: t("program-at-input.other", { lead }),
        rest: sentences(rest, t("program-at-input.named", { input })),
      };
}

/** Returns what the user should know about how the run was read and how much of it is drawn. */
export function notesOn({ shown, onScreen, subject, narrowLongLine }: Report, summary: Summary | undefined): string {
  const { queens, outcome } = shown;
  return sentences(
    shown.input !== onScreen.input && t("program-drawn-for", { input: shortened(shown.input, 300) }),
    subject.kind === "queens" &&
      (subject.evidence === "word" || subject.evidence === "answers") &&
      t("program-evidence", subject),
    queens?.hasOtherSearches && t("program-again", { ...queens }),
    narrowLongLine !== undefined && t("program-narrow-long", { line: narrowLongLine }),
    outcome.isCut && summary && t("program-cut", { ...summary }),
    summary?.variablesUntil !== undefined && t("program-variables-cut", { steps: summary.variablesUntil }),
  );
}
