import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { notify } from "../../app/state";
import { t } from "../../locales";
import { readTyped } from "../../problems/keys";
import { Submit } from "../../ui/button";

export function GoTo({ what, onGo }: { what: "step" | "solution"; onGo: (number: number) => void }): VNode {
  const form = useRef<HTMLFormElement>(null);
  const onSubmit = (fields: FormData): void => {
    const typed = String(fields.get("number")).trim();
    const number = readTyped(typed);
    if (number === null) notify(t(`go-to-${what}.refusal`, { typed }));
    else {
      // The focus leaves the field, so that the arrow keys step through the search again.
      form.current?.querySelector("button")?.focus();
      onGo(number);
    }
  };
  return (
    <form class="go-to" ref={form}>
      <label>
        {t(`go-to-${what}`)} <input name="number" inputMode="numeric" autocomplete="off" />
      </label>
      <Submit label={t("go")} onSubmit={onSubmit} />
    </form>
  );
}
