// Marks lines of the editor: the running line or that of an error, and the lines that a tested fix changes.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

/** `line` counts from 1, and `tone` is the CSS class that gives the colour. */
export interface LineMark {
  line: number;
  tone: string;
  message?: string | undefined;
}

class Message extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: Message): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "line-message", textContent: this.text });
  }
}

const setMark = StateEffect.define<LineMark | undefined>();

export const lineMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  provide: (field) => EditorView.decorations.from(field),
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((it) => it.is(setMark));
    if (!effect) return marks.map(changes);
    const mark: LineMark | undefined = effect.value;
    if (!mark || mark.line > newDoc.lines) return Decoration.none;
    const { from, to } = newDoc.line(mark.line);

    const message = mark.message
      ? [Decoration.widget({ widget: new Message(mark.message), block: true, side: 1 }).range(to)]
      : [];
    return Decoration.set([Decoration.line({ class: `marked-line ${mark.tone}` }).range(from), ...message], true);
  },
});

const setBlamed = StateEffect.define<number[]>();

export const blamedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  provide: (field) => EditorView.decorations.from(field),
  update(marks, { effects, changes, newDoc }) {
    const lines: number[] | undefined = effects.find((it) => it.is(setBlamed))?.value;
    const starts = lines?.filter((it) => it <= newDoc.lines).map((it) => newDoc.line(it).from);
    return starts
      ? Decoration.set(starts.map((it) => Decoration.line({ class: "blamed-line" }).range(it)))
      : marks.map(changes);
  },
});

export function markLine(view: EditorView, mark: LineMark | undefined): void {
  view.dispatch({ effects: setMark.of(mark) });
  if (mark) bringIntoView(view, mark.line);
}

export function blameLines(view: EditorView, lines: number[]): void {
  view.dispatch({ effects: setBlamed.of(lines) });
  if (lines[0]) bringIntoView(view, lines[0]);
}

export function bringIntoView(view: EditorView, line: number): void {
  if (line > view.state.doc.lines) return;
  // CodeMirror's own scrolling would move the page too, which on a phone would swipe the picture away.
  view.requestMeasure({
    read: () =>
      [
        view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
        view.scrollDOM.clientHeight,
      ] as const,
    write([{ top, height }, room], { scrollDOM }) {
      if (top < scrollDOM.scrollTop || top + 2 * height > scrollDOM.scrollTop + room)
        scrollDOM.scrollTop = top - Math.max(0, room - height) / 2;
    },
  });
}
