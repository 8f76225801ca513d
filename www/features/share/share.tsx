import "./share.css";
import type { VNode } from "preact";
import { download } from "../../app/files";
import { useTask } from "../../app/task";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { CopyField } from "./copy-field";
import { Embed } from "./embed";
import { closeShareDialog, shareDialog } from "./entry/state";
import { sharedAddress } from "./links";
import { offlineFolder, offlinePage, siblingFiles } from "./offline";
import { Qr } from "./qr";

function Offline(): VNode {
  const zip = useTask<true>(undefined, false, async (cancel) => {
    const file = await offlineFolder();
    if (!cancel.aborted) download(file);
    return true;
  });
  return (
    <>
      <Button onClick={() => offlinePage().then(download)}>{t("share-offline")}</Button>
      {siblingFiles().length > 0 && (
        <Button
          title={t("share-zip.what")}
          aria-disabled={zip.state === "running"}
          onClick={() => zip.state !== "running" && zip.start()}
        >
          {t("share-zip", { isBusy: zip.state === "running" })}
        </Button>
      )}
    </>
  );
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
        {location.protocol.startsWith("http") && <Offline />}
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
