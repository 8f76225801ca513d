import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clearWork } from "../../app/clear";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";

export function ClearWork({ onClose }: { onClose: () => void }): VNode {
  const [isCleared, setCleared] = useState(false);
  const clear = (): void => {
    clearWork();
    setCleared(true);
  };
  return (
    <Dialog title={t("clear-work")} onClose={onClose}>
      <div class="clear-work">
        <p aria-live="polite">{t(isCleared ? "clear-work.done" : "clear-work.what")}</p>
        <Button class="primary" onClick={isCleared ? onClose : clear}>
          {t(isCleared ? "clear-work.ok" : "clear-work.confirm")}
        </Button>
      </div>
    </Dialog>
  );
}
