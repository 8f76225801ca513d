import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { writeLink } from "../../app/link";
import { DEFAULTS } from "../../app/settings";
import { run, settings } from "../../app/state";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { ReachNote } from "./reach";

/** The whole address of a link that starts with `#`. */
export const addressOf = (hash: string): string => location.href.replace(/#.*/, "") + (hash === "#" ? "" : hash);

/** The address to hand out. A class gets what is on the projector, without the presenter's or teacher's controls. */
export function sharedAddress(): string {
  const { mode, bar, tour } = DEFAULTS;
  const shared = { ...settings.value, teacher: false, ...(settings.value.mode === "present" && { mode, bar, tour }) };
  return addressOf(writeLink({ settings: shared, step: run.wantedStep.value }));
}

/** Text with a Copy button. It stays selectable, as plain HTTP has no clipboard. */
export function CopyField({
  name,
  value,
  rows,
}: {
  name: "share-link" | "share-html" | "homework-link" | "print-line";
  value: string;
  rows: number;
}): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ value: string; outcome: string }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setLast({ value, outcome: t("share-copied") });
    } catch {
      field.current?.focus();
      setLast({ value, outcome: t("share-copy-by-hand") });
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
      {name !== "print-line" && <ReachNote />}
    </div>
  );
}
