import "./sentence.css";
import type { ComponentChildren, VNode } from "preact";
import { gap, type SentenceParts } from "../locales";
import { lettersIn } from "./letters";

interface SentenceProps {
  parts: SentenceParts;
  /** A text that follows the sentence, in bold. */
  ending?: string | false;
  /** A text that tells the user what to do next. */
  prompt?: string | false;
  /** Keeps a screen reader from reading the sentence out. */
  silent?: boolean;
  /** A verdict as `data-` attributes, for programs that read the page. */
  facts?:
    | { verdict?: string | undefined; square?: string | undefined; calls?: number | undefined; unavailable?: string }
    | undefined;
  /** An action that follows the prompt. */
  children?: ComponentChildren;
}

/** Draws a view's main sentence, whose lead takes the colour of its tone. */
export function Sentence({
  parts: { tone, lead, rest },
  ending,
  prompt,
  silent,
  facts,
  children,
}: SentenceProps): VNode {
  return (
    <p
      class="sentence"
      style={{ "--letters": lettersIn(lead + rest + (ending || "") + (prompt || "")) }}
      role="status"
      aria-live={silent ? "off" : "polite"}
      data-verdict={facts?.verdict}
      data-square={facts?.square}
      data-calls={facts?.calls}
      data-unavailable={facts?.unavailable}
    >
      <span>
        <strong class={tone}>{lead}</strong>
        {gap()}
        {rest}
        {gap()}
        {ending && <b>{ending}</b>}
        {ending && prompt && gap()}
        {prompt && <em>{prompt}</em>}
        {gap()}
        {children}
      </span>
    </p>
  );
}
