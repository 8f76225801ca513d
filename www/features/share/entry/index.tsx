import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { locale } from "../../../app/locale";
import { addFeature } from "../../../app/settings";
import { t } from "../../../locales";
import { Menu } from "../../../ui/menu";
import { lazy, slot } from "../../../watch/slot";
import { closeShareDialog, shareDialog } from "./state";

const SharePanel = lazy(async () => (await import("..")).SharePanel);
const ShareDialog = lazy(async () => (await import("..")).ShareDialog);

function ShareMenu(): VNode {
  // The dialog closes for good when the header goes, or the language changes.
  useLayoutEffect(() => closeShareDialog, [locale.value]);
  return (
    <>
      <Menu key={locale.value} label={t("share")} quiet>
        <SharePanel />
        {slot("shareMenu", {})}
      </Menu>
      {shareDialog.value && <ShareDialog />}
    </>
  );
}

addFeature({
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  slots: { header: ShareMenu },
});
