// The form in which a user types a graph or items. It shows how the text is read, and asks if there are two ways.
import "./form.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { GraphReading, ItemsReading, ListResult } from "../../../engine/core";
import { type Catalogue, sentences, t } from "../../../locales";
import { BringBack } from "../../../ui/bring-back";
import { Button, Submit } from "../../../ui/button";
import { keysOf } from "../../../ui/lists";
import { FORM, type SavedForm } from "../../own-form";
import { errorText, formText, noteText, READING_CATALOGUE } from "../reading";

export const FORM_CATALOGUES: Catalogue[] = [
  READING_CATALOGUE,
  import.meta.glob("./*.ftl", {
    query: "?inert",
    import: "default",
    eager: true,
  }),
];

type Fields = typeof FORM.initial;

interface TypedFormProps<Reading> {
  /** The words beside each field, and in it while it is empty. */
  labelOf(field: keyof Fields): string | undefined;
  hintOf?(field: keyof Fields): string | undefined;
  submit: string;
  savedForm: SavedForm;
  /** Names the graph or items on screen. What was typed is shown only while it is the same. */
  shape: string;
  /** The form's fields, with what they show until the user types. The first is the box for the whole text. */
  written: Partial<Fields>;
  /** Says what can be typed. It is shown until the text has a reading. */
  how: string;
  /** A string is the reason why the fields cannot be read. */
  read(fields: Fields): ListResult<Reading> | string;
  summaryOf(reading: Reading): string;
  pictureOf?(reading: Reading): VNode;
  objectionTo(reading: Reading): string | undefined;
  onUse(reading: Reading): void;
  /** Draws the examples to try. Choosing one must call `setAside`, so that what was typed can be brought back. */
  presets(setAside: () => void): VNode;
  /** Whether Enter uses a text of one line that has one reading. Otherwise it starts a new line. */
  usesOnEnter?: boolean;
  children?: ComponentChildren;
}

export function TypedForm<Reading extends GraphReading | ItemsReading>(props: TypedFormProps<Reading>): VNode {
  const { labelOf, savedForm: saved, shape, written } = props;
  const isTyped = saved.value.shape === shape;
  const typed = isTyped ? saved.value : FORM.initial;
  const fields = isTyped ? typed : { ...FORM.initial, ...written, shape };
  const text = FORM.write(fields);
  const result = isTyped ? props.read(fields) : undefined;
  // A half-typed text is usually wrong, so a refusal is shown only for the text that was submitted.
  const [refused, setRefused] = useState<{ text: string; why: string }>();
  const [used, setUsed] = useState<Reading>();
  const readings = typeof result === "object" ? result.readings : [];
  const shown = isTyped ? readings.length === 1 && readings[0] : used;

  function use(reading: Reading): void {
    const why = props.objectionTo(reading);
    if (why) {
      setRefused({ text, why });
      return;
    }
    setUsed(reading);
    saved.replace(FORM.initial);
    props.onUse(reading);
  }
  function submit(): void {
    const why = typeof result === "object" ? result.error && errorText(result.error) : result;
    if (why) setRefused({ text, why });
    else if (isTyped && shown) use(shown);
  }
  function onInput({ currentTarget: { name, value } }: { currentTarget: { name: string; value: string } }): void {
    if (isTyped) saved.value = { ...fields, [name]: value };
    else saved.replace({ ...fields, [name]: value });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const isOneLine = !(event.currentTarget as HTMLTextAreaElement).value.includes("\n");
    const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isPlainEnter || !(event.ctrlKey || event.metaKey || (props.usesOnEnter && isOneLine && (!isTyped || shown))))
      return;
    event.preventDefault();
    submit();
  }
  const [box = "items", ...others] = keysOf(written);
  /** Keeps a text that is too long to read out of the field, where the browser could take seconds to lay it out. */
  function onPaste(event: ClipboardEvent): void {
    const pasted = props.read({ ...FORM.initial, [box]: event.clipboardData?.getData("text/plain") ?? "" });
    if (typeof pasted === "string" || pasted.error?.code !== "too-long") return;
    event.preventDefault();
    setRefused({ text, why: errorText(pasted.error) });
  }
  const attributesOf = (name: keyof Fields) =>
    ({
      name,
      value: fields[name],
      placeholder: props.hintOf?.(name),
      spellcheck: false,
      autocomplete: "off",
      onInput,
      onPaste,
    }) as const;
  const described = (reading: Reading): VNode => (
    <>
      {props.pictureOf?.(reading)}
      <span>
        {sentences(
          t("read-as", { form: formText(reading), summary: props.summaryOf(reading) }),
          ...reading.notes.map(noteText),
        )}
      </span>
    </>
  );

  return (
    <>
      {props.presets(() => saved.replace(FORM.initial))}
      <form class="own-form">
        <h2 class="heading">{t("own-form")}</h2>
        <label>
          {labelOf(box)}
          <textarea rows={3} {...attributesOf(box)} onKeyDown={onKeyDown} />
        </label>
        {others.map((name) => (
          <label key={name}>
            {labelOf(name)}
            <input {...attributesOf(name)} />
          </label>
        ))}
        <div aria-live="polite">
          {shown ? <p class="read-as">{described(shown)}</p> : readings.length === 0 && <p>{props.how}</p>}
        </div>
        {readings.length > 1 && (
          <fieldset class="read-choice">
            <legend>
              <span role="alert">{t("read-which", { count: readings.length })}</span>
            </legend>
            {readings.map((reading, index) => (
              <Button key={index} class="read-as" onClick={() => use(reading)}>
                {described(reading)}
              </Button>
            ))}
          </fieldset>
        )}
        {refused?.text === text && (
          <p class="fault-note" role="alert">
            {refused.why}
          </p>
        )}
        <BringBack
          what="list"
          count={saved.countOthers(typed)}
          onClick={() => (saved.value = { ...saved.bringBack(typed), shape })}
        />
        <Submit label={props.submit} onSubmit={submit} />
      </form>
      {props.children}
    </>
  );
}
