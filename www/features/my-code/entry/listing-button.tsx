// The button on Watch's listing that opens it in My code.
import type { VNode } from "preact";
import { settings } from "../../../app/state";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import { isRunnable } from "./languages";
import { loadMyCode } from "./load";

export function ListingButton({ source }: { source(): string }): VNode | null {
  const { lang, mode } = settings.value;
  // A presentation and an embed have no tabs, so they have no way back from My code.
  if (!isRunnable(lang) || mode !== "page") return null;
  const open = async (): Promise<void> => (await loadMyCode()).openListing(source());
  return <Button onClick={open}>{t("open-in-my-code")}</Button>;
}
