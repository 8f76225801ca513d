import type { VNode } from "preact";
import { t } from "../locales";
import { Button } from "./button";

interface ProgressProps {
  label: string;
  /** The fraction that is done, from 0 to 1, or `undefined` if that is unknown. */
  fraction?: number | undefined;
  onCancel: () => void;
}

export function Progress({ label, fraction, onCancel }: ProgressProps): VNode {
  return (
    <div class="progress row">
      <span>{label}</span>
      {/* A bar that has had a value cannot go back to having none, so the key replaces the element. */}
      <progress key={fraction === undefined} aria-label={label} {...(fraction !== undefined && { value: fraction })} />
      <Button onClick={onCancel}>{t("cancel")}</Button>
    </div>
  );
}
