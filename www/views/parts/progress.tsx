import type { VNode } from "preact";
import { text } from "../../text";

interface ProgressProps {
  label: string;
  /** From 0 to 1, or `undefined` where there is no telling. */
  fraction: number | undefined;
  onCancel: () => void;
}

export function Progress({ label, fraction, onCancel }: ProgressProps): VNode {
  return (
    <div class="progress">
      <span>{label}</span>
      {fraction === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={fraction} />
      )}
      <button type="button" onClick={onCancel}>
        {text.app.cancel}
      </button>
    </div>
  );
}
