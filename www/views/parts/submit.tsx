import type { VNode } from "preact";

/** A sandboxed frame fires no submit event, but Enter in a field still clicks this. */
export function Submit({ label, onSubmit }: { label: string; onSubmit: (fields: FormData) => void }): VNode {
  return (
    <button
      type="submit"
      onClick={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget.form ?? undefined));
      }}
    >
      {label}
    </button>
  );
}
