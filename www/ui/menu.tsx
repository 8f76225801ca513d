import "./menu.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { lookUp, type MessageId, t } from "../locales";
import { Button, Icon, type IconName } from "./button";

interface MenuProps {
  /** The menu's name. With an `icon`, only a screen reader and the tooltip show the name. */
  label: string;
  icon?: IconName;
  /** Draws the button with no frame and no arrow. */
  quiet?: boolean;
  /** What the menu is for, where the label shows only its current value. */
  purpose?: string;
  opens?: "down" | "up";
  children: ComponentChildren;
}

/**
 * A button that opens a panel. Unlike a `select`, it does not capture the arrow keys, which step through the search.
 */
export function Menu({ label, icon, quiet, purpose, opens = "down", children }: MenuProps): VNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const isInside = (event: Event): boolean => root.current !== null && event.composedPath().includes(root.current);
    const close = (): void => {
      if (root.current?.contains(document.activeElement)) button.current?.focus();
      setOpen(false);
    };
    addEventListener("pointerdown", (event) => isInside(event) || setOpen(false), options);
    addEventListener("focusin", (event) => isInside(event) || setOpen(false), options);
    // A key that takes a step closes the menu, so that the class can see the board.
    const isTyping = ({ target }: Event): boolean => target instanceof Element && target.matches("input, textarea");
    const leaves = (event: KeyboardEvent): boolean =>
      /^(Escape|Page)/.test(event.key) || (/^Arrow(Left|Right)/.test(event.key) && !isTyping(event));
    addEventListener("keydown", (event) => leaves(event) && close(), options);
    const closes = (event: Event): boolean => isInside(event) && !!(event.target as Element).closest(".closes-menu");
    // The button takes the focus before the item's action runs, so that a dialog opened by the
    // item returns the focus there.
    addEventListener("click", (event) => closes(event) && button.current?.focus(), { ...options, capture: true });
    addEventListener("click", (event) => closes(event) && setOpen(false), options);
    return () => listening.abort();
  }, [open]);

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        ref={button}
        class={`${quiet ? "quiet" : ""} ${icon ? "icon-button" : ""}`}
        aria-expanded={open}
        title={icon ? label : purpose}
        onClick={() => setOpen(!open)}
      >
        {purpose && <span class="unseen">{t("menu-purpose", { purpose })}</span>}
        <span class={icon ? "unseen" : "menu-label"}>{label}</span>
        {(icon || !quiet) && <Icon name={icon ?? "down"} />}
      </button>
      {open && <div class={`menu-panel card ${opens}`}>{children}</div>}
    </div>
  );
}

/** An action in a menu. Choosing it closes the menu. */
export const MenuItem = ({ label, onClick }: { label: string; onClick: () => void }): VNode => (
  <Button class="closes-menu" onClick={() => onClick()}>
    {label}
  </Button>
);

interface OptionsProps<T> {
  /**
   * The id of the group's message. The message's `.option` names the options. If it has none, each option has a message
   * `ID-OPTION`, which may have a `.note`.
   */
  id: MessageId;
  of: readonly T[];
  value?: T | undefined;
  onChoose: (option: T) => void;
  /**
   * Shows the options as a list, where a choice closes the menu. Otherwise they form a row, and the menu stays open.
   */
  list?: boolean;
  /** Leaves the menu open after a choice from a list, because more choices follow from it. */
  staysOpen?: boolean;
  label?: string;
}

export function Options<const T extends string | number>({ id, list, ...props }: OptionsProps<T>): VNode {
  return (
    <fieldset class={`choice ${list ? "list" : "segments"}`}>
      <legend class="heading">{props.label ?? lookUp(id)}</legend>
      <div>
        {props.of.map((option) => (
          <Button
            key={option}
            class={list && !props.staysOpen ? "closes-menu" : undefined}
            aria-pressed={option === props.value}
            onClick={() => props.onChoose(option)}
          >
            {list && <Icon name="check" />}
            <span>{lookUp(`${id}.option`, { option }) ?? lookUp(`${id}-${option}`)}</span>
            {list && <small>{lookUp(`${id}-${option}.note`)}</small>}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle(props: { label: string; value: boolean; onChange: (value: boolean) => void }): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.value}
        onChange={({ currentTarget: box }) => {
          const wanted = box.checked;
          // The change may be refused. If it is not, the next render ticks the box.
          box.checked = props.value;
          props.onChange(wanted);
        }}
      />
      {props.label}
    </label>
  );
}
