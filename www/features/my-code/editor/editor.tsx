// The editor, which is CodeMirror. It holds no state of its own but the cursor and the history for undo.
import "./editor.css";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Annotation, Compartment, type Extension, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter, tags } from "@lezer/highlight";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { removesMost } from "../../../app/restorable";
import type { Language } from "../../../engine/core";
import { t } from "../../../locales";
import { blamedLines, blameLines, bringIntoView, type LineMark, lineMark, markLine } from "./marks";
import { wrapping } from "./wrapping";

const MODES: Partial<Record<Language, Extension>> = {
  python: StreamLanguage.define(python),
  java: StreamLanguage.define(java),
  c: StreamLanguage.define(c),
  cpp: StreamLanguage.define(cpp),
  // This mode calls a quoted key `string property`, and CodeMirror knows the name `property` only by itself.
  javascript: StreamLanguage.define({ ...javascript, tokenTable: { property: tags.propertyName } }),
};
const mode = new Compartment();
/** Marks a change that comes from the page, and not from the user's typing. */
const fromPage = Annotation.define<boolean>();

/** Returns the colours and the indenting for a text. New lines are indented as the text's own are. */
function modeOf(language: Language | undefined, indent: string): Extension {
  return [MODES[language ?? "python"] ?? MODES.java ?? [], indentUnit.of(indent)];
}

/**
 * Replaces the whole text if the browser has selected all of it, as its own "Select all" or a dictation tool does.
 * Chromium fails to do that when the selection starts or ends at a part that cannot be edited, such as a message.
 */
function replaceAllIfSelected({ inputType, data }: InputEvent, view: EditorView): boolean {
  const [selection, { contentDOM, state }] = [getSelection(), view];
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const isAll = range?.startContainer === contentDOM && range.endContainer === contentDOM;
  if (inputType !== "insertText" || !isAll || range.startOffset > 0 || range.endOffset < contentDOM.childNodes.length)
    return false;
  view.dispatch({ selection: { anchor: 0, head: state.doc.length } });
  view.dispatch({ ...view.state.replaceSelection(data ?? ""), userEvent: "input" });
  return true;
}

/** Whether the user has typed or pasted over a selection of most of the text. */
function overwritesMost(change: Transaction): boolean {
  const { selection, doc } = change.startState;
  const isInput = change.isUserEvent("input") && !change.isUserEvent("input.indent");
  return isInput && selection.main.to - selection.main.from > Math.max(1, doc.length / 2);
}

interface EditorProps {
  text: string;
  language: Language | undefined;
  mark: LineMark | undefined;
  /** The lines that a tested fix changes. */
  blamed: number[];
  onEdit(text: string, overwrites: boolean): void;
  /** Is called when the user presses Ctrl+Enter or Command+Enter. */
  onSubmit(): void;
}

export function Editor(props: EditorProps): VNode {
  const { text, language, mark, blamed } = props;
  const [host, latest, [editor, setEditor]] = [useRef<HTMLDivElement>(null), useRef(props), useState<EditorView>()];
  latest.current = props;
  const indent = /^(\t| {2,8})(?=\S)/m.exec(text)?.[1] ?? (language === "javascript" ? "  " : "    ");

  // The editor is made after the rest of the view has been painted, because both at once would freeze the page.
  useEffect(() => {
    const submit = (): boolean => {
      latest.current.onSubmit();
      return true;
    };
    const extensions = [
      ...[lineNumbers(), history(), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter)],
      ...[
        mode.of(modeOf(language, indent)),
        lineMark,
        blamedLines,
        wrapping,
        placeholder(t("program-box.placeholder")),
      ],
      keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        "aria-label": t("program-box"),
        "aria-description": t("program-box.keys"),
        tabindex: "0",
      }),
      EditorView.domEventHandlers({
        beforeinput: replaceAllIfSelected,
        // A file is read by the drop zone around the editor, and a dragged text must not reach that.

        drop(event) {
          if (!event.dataTransfer?.files.length) event.stopPropagation();
          return !!event.dataTransfer?.files.length;
        },
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((it) => it.annotation(fromPage)))
          latest.current.onEdit(state.doc.toString(), transactions.some(overwritesMost));
      }),
    ];
    const made = new EditorView({ parent: host.current ?? undefined, doc: latest.current.text, extensions });
    setEditor(made);
    return () => made.destroy();
  }, []);

  // This runs after every render, because the page may also refuse an edit and leave `text` as it was.
  const synced = useRef<[string, unknown]>(undefined);
  useLayoutEffect(() => {
    if (!editor || (synced.current?.[0] === text && synced.current[1] === editor.state.doc)) return;
    const wanted = editor.state.toText(text);
    if (!wanted.eq(editor.state.doc)) {
      // After a small change, such as a fix, the same lines stay in view.
      const top = removesMost(editor.state.doc.toString(), text) ? 0 : editor.scrollDOM.scrollTop;
      editor.dispatch({
        changes: { from: 0, to: editor.state.doc.length, insert: wanted },
        selection: { anchor: 0 },
        annotations: fromPage.of(true),
      });
      editor.scrollDOM.scrollTop = top;
    }
    synced.current = [text, editor.state.doc];
  });

  useLayoutEffect(
    () => editor?.dispatch({ effects: mode.reconfigure(modeOf(language, indent)) }),
    [editor, language, indent],
  );
  useLayoutEffect(() => editor && markLine(editor, mark), [editor, mark?.line, mark?.tone, mark?.message]);
  useLayoutEffect(() => {
    if (!editor) return undefined;
    blameLines(editor, blamed);
    // The fix's panel takes room from the editor as it tells more, and must not hide the line that it is about.
    const resizes = new ResizeObserver(() => blamed[0] && bringIntoView(editor, blamed[0]));
    resizes.observe(editor.dom);
    return () => resizes.disconnect();
  }, [editor, blamed.join()]);
  return <div class="editor" ref={host} data-line={mark?.line} />;
}
