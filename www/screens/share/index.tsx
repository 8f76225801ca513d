import "./share.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../app/exports";
import { offlineFile } from "../../export/files";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Menu } from "../../ui/menu";
import { type SlideFormat, SlidesDialog } from "../slides";
import { CopyField, sharedAddress } from "./copy-field";
import { Embed } from "./embed";
import { Exports } from "./exports";
import { Qr } from "./qr";

type DialogName = "qr" | "embed";

/** A component of its own, so that a closed menu is not drawn again at every step. */
function Panel({ open }: { open: (name: DialogName) => void }): VNode {
  return (
    <div class="share">
      <CopyField name="share-link" value={sharedAddress()} rows={1} />
      <div class="share-row row">
        {(["qr", "embed"] as const).map((name) => (
          <Button key={name} class="closes-menu" aria-haspopup="dialog" onClick={() => open(name)}>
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

export function ShareMenu(): VNode {
  const [dialog, setDialog] = useState<DialogName>();
  const [slides, setSlides] = useState<SlideFormat>();
  return (
    <>
      <Menu label={t("share")} quiet>
        <Panel open={setDialog} />
        <Exports onSlides={setSlides} />
      </Menu>
      {slides && <SlidesDialog format={slides} onClose={() => setSlides(undefined)} />}
      {dialog && (
        <Dialog title={t(`share-${dialog}`)} onClose={() => setDialog(undefined)}>
          <div class={`share share-${dialog}`}>{dialog === "qr" ? <Qr /> : <Embed />}</div>
        </Dialog>
      )}
    </>
  );
}
