// The one sentence that says what happened at a step of a program, in the program's own names.
import type { Deed, ProgramScene } from "../../../engine/core";
import { type SentenceParts, sentenceOf, sentences, t } from "../../../locales";
import { shortened } from "../verdict/wording";

const MAX_VALUE = 36;

const deedText = (deed: Deed | undefined): string | undefined =>
  deed && t("step-deed", { ...deed, value: shortened(deed.value, MAX_VALUE) });

export function narrate(scene: ProgramScene): SentenceParts {
  const { kind, line, frames, test, deed, leftBehind, answers, isChoice, isRaised } = scene;
  const [call, label] = [shortened(frames.at(-1)?.call ?? ""), shortened(scene.label, MAX_VALUE)];
  const parts = (tone: string, lead: string, ...rest: (string | false | undefined)[]): SentenceParts => ({
    tone,
    lead,
    rest: sentences(...rest),
  });
  switch (kind) {
    case "start":
      return parts("", t("step-start"), call && t("step-start.call", { call }));
    case "call":
      if (!isChoice || !label) return parts("place", t("step-call", { call }), deedText(deed));
      return parts(
        "place",
        t("step-choose", { label }),
        deedText(deed),
        t("step-choose.call", { call, line: line || undefined }),
      );
    case "reject": {
      const tried = label || shortened(frames.at(-1)?.turn ?? "");
      if (scene.isCached) return sentenceOf("place", "step-cached", { tried, line });
      const why = test ? t("step-reject.test", { line, test: test[0], outcome: test[1] }) : t("step-reject.no-call");
      return parts("reject", t("step-reject", { tried: tried || undefined }), why);
    }
    case "answer": {
      const isKept = deed && ["add", "copy", "yield"].includes(deed.verb);
      const lead = isKept
        ? t("step-record", { value: shortened(deed.value, MAX_VALUE) })
        : t("step-answer", { answers });
      return parts(
        "solution",
        lead,
        isKept ? t("step-record.how", { ...deed }) : (deedText(deed) ?? t("step-answer.line", { line })),
      );
    }
    case "return": {
      const returns = t("step-returns", { call, value: shortened(scene.returned, MAX_VALUE) || undefined, isRaised });
      if (leftBehind)
        return parts(
          "undo",
          t("step-left"),
          returns,
          t("step-left.what", { ...leftBehind, value: shortened(leftBehind.value, MAX_VALUE) }),
        );
      if (deed && isChoice && label) return parts("undo", t("step-undo", { label }), returns, deedText(deed));
      return parts("undo", returns, deedText(deed));
    }
    default:
      return sentenceOf("fail", "step-halt", { call });
  }
}
