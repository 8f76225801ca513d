// Asks whether the class may stay on this computer, and says where it is kept.
import type { VNode } from "preact";
import { gap, t } from "../../../locales";
import { Button } from "../../../ui/button";
import { classFiles, classList, computer, hasHiddenClass, setComputerOwner } from "./class";

export function Computer(): VNode | null {
  const [whose, isHidden] = [computer.value, hasHiddenClass.value];
  if (!isHidden && whose !== "own" && classFiles.value.length + classList.value.length === 0) return null;
  const isAsking = isHidden || whose === "unknown";
  return (
    <div class={`computer row ${isAsking ? "asking" : ""}`}>
      <p aria-live="polite">
        {isAsking && <b>{t("computer-question")}</b>}
        {gap()}
        {t(`computer-${isHidden ? "hidden" : whose}`)}
      </p>
      {(["own", "shared"] as const).map((answer) => (
        <Button key={answer} aria-pressed={!isAsking && answer === whose} onClick={() => setComputerOwner(answer)}>
          {t(`computer-is-${answer}`)}
        </Button>
      ))}
    </div>
  );
}
