import "./dialog.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { IconButton } from "./button";
import { once, swallow } from "./once";

/** Open for as long as it is rendered. */
export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const { title, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  /** Where the latest click, double click or drag began, if the dialog was open by then. */
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Back or Forward replaces the state that the dialog was opened for.
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, []);
  const onClickCapture = (event: MouseEvent): void => {
    // The rest of the double click that opened the dialog.
    if (event.detail > 1 && !pressed.current) swallow(event);
    else once.onClickCapture(event);
  };
  return (
    <dialog
      class="dialog card"
      {...once}
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onMouseDown={(event) => {
        if (event.detail < 2) pressed.current = event.target;
      }}
      onClickCapture={onClickCapture}
      // A drag from inside to the backdrop also clicks the dialog itself.
      onClick={(event) => event.target === dialog.current && pressed.current === dialog.current && close()}
      // A clicker's step must not leave the board behind a dialog.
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
