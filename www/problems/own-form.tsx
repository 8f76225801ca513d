// The form in which a user types a graph or items of their own. What is typed is saved.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BringBack } from "../ui/bring-back";
import { record, text } from "./keys";

/**
 * The fields of every problem's form. `shape` names the graph or items that were on screen when the fields were typed.
 */
export const FORM = record({ shape: text, vertices: text, edges: text, items: text, target: text });
type Fields = typeof FORM.initial;

export interface SavedForm {
  value: Fields;
  replace(fields: Fields): void;
  countOthers(shown: Fields): number;
  bringBack(shown: Fields): Fields;
}

interface OwnForm {
  fields: Fields;
  onInput(event: { currentTarget: { name: string; value: string } }): void;
  /**
   * Shows why the fields were refused. With no refusal they were accepted, and become a version
   * that can be brought back.
   */
  submitted(refusal: string | undefined): void;
  /** Empties the form when a preset is chosen. What was typed can be brought back. */
  setAside(): void;
  /** The refusal, and the button that brings back what was typed earlier. */
  notes: VNode;
}

/** `current` is the graph or the items on screen. The fields show it until the user types something. */
export function useOwnForm(saved: SavedForm, current: Partial<Fields> & { shape: string }): OwnForm {
  const [refused, setRefused] = useState<{ fields: string; why: string | undefined }>();
  const isTyped = saved.value.shape === current.shape;
  const typed = isTyped ? saved.value : FORM.initial;
  const fields = isTyped ? typed : { ...FORM.initial, ...current };
  const bringBack = (): void => {
    saved.value = { ...saved.bringBack(typed), shape: current.shape };
  };
  return {
    fields,
    onInput({ currentTarget: { name, value } }) {
      if (isTyped) saved.value = { ...fields, [name]: value };
      else saved.replace({ ...fields, [name]: value });
    },
    submitted(why) {
      setRefused({ fields: FORM.write(fields), why });
      if (isTyped && !why) saved.replace(FORM.initial);
    },
    setAside: () => saved.replace(FORM.initial),
    notes: (
      <>
        {refused?.why && refused.fields === FORM.write(fields) && (
          <p class="fault-note" role="alert">
            {refused.why}
          </p>
        )}
        <BringBack what="list" count={saved.countOthers(typed)} onClick={bringBack} />
      </>
    ),
  };
}
