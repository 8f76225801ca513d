// What the page asks in place of giving a mark: which setup a text is for, or what one of its lines means.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Act, LineQuestion, SetupChanges } from "../../../engine/core";
import { list, type SentenceParts, sentenceOf, t } from "../../../locales";
import { notationOf } from "../../../problems/queens/notation";
import { Button } from "../../../ui/button";
import { keysOf } from "../../../ui/lists";
import { Toggle } from "../../../ui/menu";
import type { MarkedPaste } from "../jobs/jobs";
import type { Draft } from "./draft";
import type { AskedLine } from "./explanations";
import { acceptOffer, addExplanation, forgetReplies, hasReplies, headerChoices, markAsSet, searchWith } from "./setup";
import type { HighlightedLine } from "./text-box";

const MAX_QUOTED = 120;
const MAX_NAMED = 4;
const ACTS = ["place", "reject", "undo"] as const;

/** Describes the parts of the setup that `offer` would change, using the values that they have in `choices`. */
function partsOf(offer: SetupChanges, choices: SetupChanges): string {
  const keys = keysOf(offer).filter((key) => key !== "star");
  return list(keys.map((key) => t(`setup-${key}`, { value: choices[key] })));
}

/** Returns the sentence that asks the page's question about a text, or undefined if there is no question. */
export function questionIn({ offer, content }: MarkedPaste): SentenceParts | undefined {
  if (offer)
    return sentenceOf("undo", "offer", { offered: partsOf(offer, offer), own: partsOf(offer, headerChoices.value) });
  if (content.kind !== "question") return undefined;
  const { line, squares, isWrongAnswer } = content.asked;
  if (isWrongAnswer) return sentenceOf("undo", "unread-answer", { line });
  return sentenceOf("undo", "unread", { line, hasSquare: squares.length > 0 });
}

/** Returns the line to highlight if the page is asking about a line, and otherwise undefined. */
export const askedLineIn = (paste: MarkedPaste | undefined): HighlightedLine | undefined =>
  paste?.content.kind === "question" && !paste.offer ? { line: paste.content.asked.line, tone: "undo" } : undefined;

/**
 * Makes a click handler that ignores the second click of a double click. That click would answer the next question,
 * which the user has not seen.
 */
const onSingleClick = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

function Offer({ draft, offer }: { draft: Draft; offer: SetupChanges }): VNode {
  return (
    <div class="paste-question undo">
      <div class="row">
        <Button class="primary" onClick={onSingleClick(() => acceptOffer(draft, offer))}>
          {t("offer.accept", { offered: partsOf(offer, offer) })}
        </Button>
        {!offer.empty && (
          <Button onClick={onSingleClick(() => markAsSet(draft, keysOf(offer)))}>{t("offer.decline")}</Button>
        )}
      </div>
    </div>
  );
}

type UnreadLineProps = { draft: Draft; asked: LineQuestion & AskedLine; chosen: SetupChanges };

function UnreadLine({ draft, asked, chosen }: UnreadLineProps): VNode {
  const { line, part, squares, text, repeat, alike } = asked;
  const [isForAlike, setForAlike] = useState(false);
  const notation = notationOf(searchWith(chosen));
  const named = list(squares.slice(0, MAX_NAMED).map((square) => notation.square(square)));
  const at = squares.length > MAX_NAMED ? t("unread.squares", { count: squares.length }) : named;
  const reply = (act?: Act) =>
    onSingleClick(() => addExplanation(draft, { text, part, act, ...(!isForAlike && { repeat }) }));
  return (
    <div class="paste-question undo">
      <p>
        <b>{t("unread.line", { line })}</b> <q>{text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}</q>
      </p>
      {alike > 0 && <Toggle label={t("unread.alike", { alike })} value={isForAlike} onChange={setForAlike} />}
      <div class="row">
        {squares.length > 0 &&
          ACTS.map((act) => (
            <Button key={act} onClick={reply(act)}>
              {t("queens-hand-move", { act, at })}
            </Button>
          ))}
        <Button onClick={reply()}>{t("unread.pass")}</Button>
      </div>
    </div>
  );
}

export function PasteQuestion({ draft, paste }: { draft: Draft; paste: MarkedPaste | undefined }): VNode | null {
  if (paste?.offer) return <Offer draft={draft} offer={paste.offer} />;
  if (paste?.content.kind !== "question" || !paste.askedLine) return null;
  const asked = { ...paste.content.asked, ...paste.askedLine };
  return <UnreadLine key={`${asked.line}.${asked.part}`} draft={draft} asked={asked} chosen={paste.chosen} />;
}

export const AskAgain = ({ draft }: { draft: Draft }): VNode | false =>
  hasReplies(draft) && <Button onClick={() => forgetReplies(draft)}>{t("ask-again")}</Button>;
