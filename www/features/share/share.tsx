import "./share.css";
import type { VNode } from "preact";
import { download, fileOf } from "../../app/files";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { CopyField } from "./copy-field";
import { Embed } from "./embed";
import { closeShareDialog, pristinePage, shareDialog } from "./entry/state";
import { sharedAddress } from "./links";
import { Qr } from "./qr";

function offlineFile(): File {
  const parts = pristinePage.map((node) =>
    node instanceof Element ? node.outerHTML : new XMLSerializer().serializeToString(node),
  );
  return fileOf(parts.join(""), { fileName: "queenstep" }, ".html");
}

export function SharePanel(): VNode {
  return (
    <div class="share">
      <CopyField name="share-link" value={sharedAddress()} rows={1} />
      <div class="share-row row">
        {(["qr", "embed"] as const).map((name) => (
          <Button key={name} class="closes-menu" aria-haspopup="dialog" onClick={() => (shareDialog.value = name)}>
            {t(`share-${name}`)}
          </Button>
        ))}
        {location.protocol.startsWith("http") && (
          <Button onClick={() => download(offlineFile())}>{t("share-offline")}</Button>
        )}
      </div>
    </div>
  );
}

export function ShareDialog(): VNode {
  const name = shareDialog.value ?? "qr";
  return (
    <Dialog title={t(`share-${name}`)} onClose={closeShareDialog}>
      <div class={`share share-${name}`}>{name === "qr" ? <Qr /> : <Embed />}</div>
    </Dialog>
  );
}
