import "./dialog.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { IconButton } from "./button";
import { ignoreRepeats, swallow } from "./repeats";

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const { title, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  /** Where the latest click, double click or drag began, if the dialog was open by then. */
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The dialog closes on Back or Forward, because those replace the state that it was opened for.
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, []);
  const onClickCapture = (event: MouseEvent): void => {
    // Ignore the second click of a double click whose first click opened the dialog.
    if (event.detail > 1 && !pressed.current) swallow(event);
    else ignoreRepeats.onClickCapture(event);
  };
  return (
    <dialog
      class="dialog card"
      {...ignoreRepeats}
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onMouseDown={(event) => {
        if (event.detail < 2) pressed.current = event.target;
      }}
      onClickCapture={onClickCapture}
      // A click on the backdrop closes the dialog. A drag from inside to the backdrop fires the
      // same click, and must not.
      onClick={(event) => event.target === dialog.current && pressed.current === dialog.current && close()}
      // A clicker's key takes a step, so the dialog closes to let the class see the board.
      onKeyDown={(event) => event.key.startsWith("Page") && close()}
    >
      <div>
        <div class="dialog-title">
          <h2>{title}</h2>
          <IconButton name="close" label={t("close")} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
