import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { writeLink } from "../../link";
import { DEFAULTS } from "../../settings";
import { run, settings } from "../../state";
import { text } from "../../text";

const words = text.share;

/** The whole address of a link that starts with `#`. */
export const addressOf = (hash: string): string => location.href.replace(/#.*/, "") + (hash === "#" ? "" : hash);

/** The address to hand out. A class gets what is on the projector, without the presenter's controls. */
export function sharedAddress(): string {
  const { mode, bar, tour } = DEFAULTS;
  const shared = { ...settings.value, ...(settings.value.mode === "present" && { mode, bar, tour }) };
  return addressOf(writeLink({ settings: shared, step: run.value.wantedStep.value }));
}

export function LocalFileNote(): VNode | false {
  return location.protocol === "file:" && <p class="share-note">{words.localFile}</p>;
}

/** Text with a Copy button. It stays selectable, as plain HTTP has no clipboard. */
export function CopyField({ label, value, rows }: { label: string; value: string; rows: number }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ value: string; outcome: string }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setLast({ value, outcome: words.copied });
    } catch {
      field.current?.focus();
      setLast({ value, outcome: words.copyByHand });
    }
  };
  return (
    <div class="copy-field">
      <textarea
        ref={field}
        aria-label={label}
        readOnly
        rows={rows}
        value={value}
        onFocus={() => field.current?.select()}
      />
      <button type="button" class="primary" onClick={copy}>
        {words.copy} {label}
      </button>
      <p class="share-note" aria-live="polite">
        {last?.value === value && last.outcome}
      </p>
      <LocalFileNote />
    </div>
  );
}
