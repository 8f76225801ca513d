// The box that a student pastes into. Its lines are numbered, and one of them can be highlighted.
import "./text-box.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type MessageId, type SentenceParts, sentenceOf, t } from "../../../locales";
import { BringBack } from "../../../ui/bring-back";
import { useBox } from "../../../ui/use-size";
import { type Draft, ENCODINGS } from "./draft";
import { RowsOfLines, rowsIn, useRowsOfLines } from "./wrapping";

/** A browser lays out all the text in a box at once, which freezes the page if there is more than this. */
const MAX_EDITABLE = { characters: 30_000, lines: 3000 };
const PREVIEW = 2000;

const isTooLongToEdit = (text: string): boolean =>
  text.length > MAX_EDITABLE.characters || text.split(/\r\n?|\n/).length > MAX_EDITABLE.lines;

/** A line to highlight. `line` counts from 1, and `tone` is the CSS class that gives the colour. */
export interface HighlightedLine {
  line: number;
  tone: string;
}

/**
 * Handles a paste or a drop that the browser must not insert itself: a file, a text that lands outside an editable box,
 * a text that is too long for the box to lay out, or a paste over the whole text, which must set the old text aside even
 * if the two are much alike.
 */
function intercept(draft: Draft, event: ClipboardEvent | DragEvent): void {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const added = data?.getData("text/plain") ?? "";
  const { value, selectionStart, selectionEnd, readOnly } = event.target as Partial<HTMLTextAreaElement>;
  const isOverAll = !!value && event.type === "paste" && selectionStart === 0 && selectionEnd === value.length;
  if (data?.files[0] && (!added || event.type === "drop")) draft.acceptFile(data.files[0]);
  else if (value === undefined || readOnly || isOverAll) added && draft.replace(added);
  else if (isTooLongToEdit(added)) draft.accept(value.slice(0, selectionStart) + added + value.slice(selectionEnd));
  else return;
  event.preventDefault();
}

/** The outer element of an activity, which accepts a file or a text that is dropped anywhere on it. */
export function DropZone(props: { draft: Draft; class?: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same
    <div
      class={`activity column ${props.class ?? ""}`}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => intercept(props.draft, event)}
    >
      {props.children}
    </div>
  );
}

export function FileButton({ draft }: { draft: Draft }): VNode {
  const choose = ({ currentTarget: chooser }: { currentTarget: HTMLInputElement }): void => {
    if (chooser.files?.[0]) draft.acceptFile(chooser.files[0]);
    // Clearing the input lets the user choose the same file again after correcting it.
    chooser.value = "";
  };
  return (
    <label class="button">
      {t("check-file")}
      <input type="file" class="unseen" onChange={choose} />
    </label>
  );
}

export const BringBackText = ({ draft }: { draft: Draft }): VNode => (
  <BringBack what="text" count={draft.otherCount.value} onClick={draft.bringBack} />
);

/**
 * Returns the sentence that says why a text with U+FFFD gets no mark, or undefined if the text has no such character.
 */
export function garbledIn({ garbledLine: { value: line }, source }: Draft): SentenceParts | undefined {
  const { file, encoding = ENCODINGS[0] } = source.value ?? {};
  return line ? sentenceOf("undo", "garbled", { line, encoding, isFile: !!file }) : undefined;
}

/**
 * The menu of encodings appears when a file is not valid UTF-8. It stays after another encoding is chosen, so that a
 * wrong choice can be changed.
 */
export function EncodingMenu({ draft }: { draft: Draft }): VNode | null {
  const source = draft.source.value;
  if (!source || (source.encoding === ENCODINGS[0] && !draft.garbledLine.value)) return null;
  return (
    <label class="encoding">
      {t("encoding")}
      <select
        value={source.encoding}
        onChange={(event) => draft.acceptFile(source.file, ENCODINGS[event.currentTarget.selectedIndex])}
      >
        {ENCODINGS.map((encoding) => (
          <option key={encoding} value={encoding}>
            {encoding}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TextBoxProps {
  draft: Draft;
  name: Extract<MessageId, `${string}-box`>;
  marked?: HighlightedLine | undefined;
  /** Is called when the user presses Ctrl+Enter or Command+Enter. */
  onSubmit?: () => void;
  /** A column to the right of the text, which scrolls with it. */
  beside?: VNode | false;
}

/** Returns the part of a text that the box shows, which is only the start if the text is too long to edit. */
export const visiblePartOf = (text: string): string => (isTooLongToEdit(text) ? `${text.slice(0, PREVIEW)}…` : text);

export function TextBox({ draft, name, onSubmit, beside, ...props }: TextBoxProps): VNode {
  const garbledLine = draft.garbledLine.value;
  const marked = garbledLine ? { line: garbledLine, tone: "undo" } : props.marked;
  const [box, size] = useBox<HTMLTextAreaElement>();
  const text = draft.text.value;
  const isLong = isTooLongToEdit(text);
  const shown = visiblePartOf(text);
  const lines = useMemo(() => shown.split(/\r\n?|\n/), [shown]);
  const rows = useRowsOfLines(box, lines, size?.width);
  const numbers = useMemo(
    () => lines.map((_, index) => index + 1 + "\n".repeat(rows[index] ?? 1)).join(""),
    [lines, rows],
  );
  const line = marked && marked.line <= lines.length ? marked.line : undefined;
  const rowsAbove = line && rowsIn(rows, 0, line - 1);

  useLayoutEffect(() => {
    const view = box.current;
    if (!view || rowsAbove === undefined) return;
    const height = Number.parseFloat(getComputedStyle(view).lineHeight);
    const above = rowsAbove * height - view.scrollTop;
    // This avoids `scrollIntoView`, which would scroll the page too.
    if (above < 0 || above > view.clientHeight - 2 * height) view.scrollTop += above - view.clientHeight / 2;
    // The rows are not known until the lines have been measured, so this runs again then.
  }, [line, line && line <= rows.length, size?.width]);

  const scrollColumns = (): void => {
    for (const column of box.current?.parentElement?.children ?? []) {
      if (column !== box.current) column.scrollTop = box.current?.scrollTop ?? 0;
    }
  };
  useLayoutEffect(scrollColumns, [beside, rows]);

  return (
    <>
      <EncodingMenu draft={draft} />
      <div
        class={`text-box ${line ? marked?.tone : ""}`}
        data-line={line}
        style={{ "--above": rowsAbove, "--rows": line && (rows[line - 1] ?? 1) }}
      >
        <pre aria-hidden="true">{numbers}</pre>
        <textarea
          ref={box}
          aria-label={t(name)}
          placeholder={t(`${name}.placeholder`)}
          spellcheck={false}
          autocapitalize="off"
          readOnly={isLong}
          value={shown}
          // One insertion may fire several events. Once the text is too long to edit, the box holds only a preview,
          // which a later event must not save as the text.
          onInput={(event) => isLong || draft.accept(event.currentTarget.value)}
          onPaste={(event) => intercept(draft, event)}
          onScroll={scrollColumns}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && onSubmit?.()}
        />
        <RowsOfLines.Provider value={rows}>{beside}</RowsOfLines.Provider>
      </div>
      {isLong && <p class="note">{t("check-long", { length: text.length })}</p>}
    </>
  );
}
