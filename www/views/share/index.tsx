import "./share.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download, offlineFile } from "../../export/files";
import { text } from "../../text";
import { Dialog } from "../parts/dialog";
import { Menu } from "../parts/menu";
import { CopyField, sharedAddress } from "./copy-field";
import { Embed } from "./embed";
import { Exports } from "./exports";
import { Qr } from "./qr";

const words = text.share;
type DialogName = "qr" | "embed";

/** A component of its own, so that a closed menu is not drawn again at every step. */
function Panel({ open }: { open: (name: DialogName) => void }): VNode {
  return (
    <div class="share">
      <CopyField label={words.link} value={sharedAddress()} rows={1} />
      <div class="share-row">
        {(["qr", "embed"] as const).map((name) => (
          <button key={name} type="button" class="closes-menu" aria-haspopup="dialog" onClick={() => open(name)}>
            {words[name]}
          </button>
        ))}
        {location.protocol.startsWith("http") && (
          <button type="button" onClick={() => download(offlineFile())}>
            {words.offline}
          </button>
        )}
      </div>
      <Exports />
    </div>
  );
}

export function ShareMenu(): VNode {
  const [dialog, setDialog] = useState<DialogName>();
  return (
    <>
      <Menu label={words.title}>
        <Panel open={setDialog} />
      </Menu>
      {dialog && (
        <Dialog title={words[dialog]} onClose={() => setDialog(undefined)}>
          <div class={`share share-${dialog}`}>{dialog === "qr" ? <Qr /> : <Embed />}</div>
        </Dialog>
      )}
    </>
  );
}
