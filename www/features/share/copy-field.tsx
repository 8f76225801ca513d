import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type MessageId, t } from "../../locales";
import { Button } from "../../ui/button";
import { ReachNote } from "./reach";

/** The ids of the messages that have an attribute `copy`, which labels the button. */
type Copyable<Id = MessageId> = Id extends `${infer Name}.copy` ? Name : never;

/**
 * Shows text with a Copy button. The text can also be selected, because a page served over plain HTTP has no clipboard.
 */
export function CopyField({ name, value, rows }: { name: Copyable & MessageId; value: string; rows: number }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ value: string; outcome: string }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setLast({ value, outcome: t("share-copied") });
    } catch {
      field.current?.focus();
      setLast({ value, outcome: t("copy-by-hand") });
    }
  };
  return (
    <div class="copy-field">
      <textarea
        ref={field}
        aria-label={t(name)}
        readOnly
        rows={rows}
        value={value}
        onFocus={() => field.current?.select()}
      />
      <Button class="primary" onClick={copy}>
        {t(`${name}.copy`)}
      </Button>
      <p class="share-note" aria-live="polite">
        {last?.value === value && last.outcome}
      </p>
      <ReachNote />
    </div>
  );
}
