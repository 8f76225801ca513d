// The sentences about a pasted text that several activities share.
import type { Crash, Replay, SetupChanges } from "../../../engine/core";
import { type SentenceParts, sentenceOf, sentences, t } from "../../../locales";
import { searchWith } from "./setup";

export const crashIn = ({ sourceLine }: Crash): SentenceParts => sentenceOf("reject", "check-crashed", { sourceLine });

/** Says which search and notation a trace was read for. */
export function readingOf({ order, fault }: Replay, chosen: SetupChanges): string {
  const { n, by, base, chess, stop } = searchWith(chosen);
  return sentences(
    t("trace-reading", { n, by, base, chess, stop, order }),
    chess && fault && t("trace-chess-start", { n }),
  );
}
