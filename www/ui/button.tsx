import type { ButtonHTMLAttributes, VNode } from "preact";
import { type MessageId, t } from "../locales";

// The icons are SVG paths, because some systems draw the characters for them as emoji.
const PATHS = {
  back: "M11.5 3v10l-7-5z",
  step: "M4.5 3v10l7-5z",
  down: "M4 6h8l-4 5z",
  up: "M4 10h8l-4-5z",
  more: "M1 8a1.4 1.4 0 0 0 2.8 0A1.4 1.4 0 0 0 1 8zM6.6 8a1.4 1.4 0 0 0 2.8 0 1.4 1.4 0 0 0-2.8 0zM12.2 8A1.4 1.4 0 0 0 15 8a1.4 1.4 0 0 0-2.8 0z",
  minus: "M3 7.2h10v1.6H3z",
  plus: "M3 7.2h4.2V3h1.6v4.2H13v1.6H8.8V13H7.2V8.8H3z",
  close: "M4 2.8l4 4 4-4L13.2 4l-4 4 4 4-1.2 1.2-4-4-4 4L2.8 12l4-4-4-4z",
  check: "M6.3 12.7L2 8.4l1.4-1.4 2.9 2.9 6.3-6.3L14 5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export const Button = (props: ButtonHTMLAttributes<HTMLButtonElement>): VNode => <button type="button" {...props} />;

export function IconButton({ name, label, onClick }: { name: IconName; label: string; onClick: () => void }): VNode {
  return (
    <Button class="icon-button" aria-label={label} title={label} onClick={() => onClick()}>
      <Icon name={name} />
    </Button>
  );
}

/**
 * A form's submit button. It handles the click, which Enter in a field also fires, because a sandboxed
 * frame fires no submit event.
 */
export function Submit({ label, onSubmit }: { label: string; onSubmit: (fields: FormData) => void }): VNode {
  const onClick = (event: MouseEvent): void => {
    event.preventDefault();
    onSubmit(new FormData((event.currentTarget as HTMLButtonElement).form ?? undefined));
  };
  return (
    <button type="submit" onClick={onClick}>
      {label}
    </button>
  );
}

type StepperId<Id = MessageId> = Id extends `${infer Name}.less` ? Name : never;
type StepperProps = { id: StepperId; value: number; onChange: (value: number) => void };

export function Stepper({ id, value, onChange }: StepperProps): VNode {
  return (
    <fieldset class="choice">
      <legend class="heading">{t(id)}</legend>
      <div class="size">
        <IconButton name="minus" label={t(`${id}.less`)} onClick={() => onChange(value - 1)} />
        <b aria-live="polite">{t(`${id}.value`, { value })}</b>
        <IconButton name="plus" label={t(`${id}.more`)} onClick={() => onChange(value + 1)} />
      </div>
    </fieldset>
  );
}
