import type { VNode } from "preact";
import { t } from "../locales";
import { Button } from "./button";

interface BringBackProps {
  what: "text" | "moves" | "queens" | "score" | "files" | "list";
  /** How many versions there are other than the one on screen. */
  count: number;
  onClick: () => void;
}

/** The button that brings back work that was replaced. It is shown only while there is such work. */
export function BringBack({ what, count, onClick }: BringBackProps): VNode | null {
  if (count === 0) return null;
  return (
    <Button
      class="bring-back"
      title={t(what === "files" ? "bring-back.files" : "bring-back.how", { count })}
      onClick={() => onClick()}
    >
      {t("bring-back", { what })}
    </Button>
  );
}
