import "./share.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download, offlineFile } from "../../export/files";
import { link } from "../../state";
import { text } from "../../text";
import { IconButton } from "../parts/icon";
import { Menu } from "../parts/menu";
import { addressOf, CopyField } from "./copy-field";
import { Embed } from "./embed";
import { Exports } from "./exports";
import { Qr } from "./qr";

const words = text.share;
const DIALOGS = { qr: Qr, embed: Embed };
type DialogName = keyof typeof DIALOGS;

function Dialog({ name, onClose }: { name: DialogName; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  // By now the menu has put the focus on its button, where the dialog will return it.
  useEffect(() => dialog.current?.showModal(), []);
  const Content = DIALOGS[name];
  return (
    <dialog ref={dialog} class={`share share-${name}`} aria-label={words[name]} onClose={onClose}>
      <div class="share-row">
        <h2>{words[name]}</h2>
        <IconButton name="close" label={text.app.close} onClick={() => dialog.current?.close()} />
      </div>
      <Content />
    </dialog>
  );
}

/** A component of its own, so that a closed menu is not drawn again at every step. */
function Panel({ open }: { open: (name: DialogName) => void }): VNode {
  return (
    <div class="share">
      <CopyField label={words.link} value={addressOf(link.value)} rows={1} />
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
      {dialog && <Dialog name={dialog} onClose={() => setDialog(undefined)} />}
    </>
  );
}
