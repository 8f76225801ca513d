// Wraps long lines, so that a marked line is seen whole. The rest of a line starts further right than its first word.
import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** This is a whole tab, so that the tabs of the line's first row stay on their stops. */
const HANG = 4;
const MAX_HANG = 20;

function hangsOf({ state, viewport }: EditorView): DecorationSet {
  const [first, last] = [state.doc.lineAt(viewport.from), state.doc.lineAt(viewport.to)];
  const hangs = Array.from({ length: last.number - first.number + 1 }, (_, at) => {
    const { text, from } = state.doc.line(first.number + at);
    const indent = countColumn(text, state.tabSize, Math.max(0, text.search(/\S/)));
    return Decoration.line({ attributes: { style: `--hang: ${Math.min(indent + HANG, MAX_HANG)}ch` } }).range(from);
  });
  return Decoration.set(hangs);
}

class Hangs {
  decorations: DecorationSet;

  constructor(view: EditorView) {
    this.decorations = hangsOf(view);
  }

  update({ docChanged, viewportChanged, view }: ViewUpdate): void {
    if (docChanged || viewportChanged) this.decorations = hangsOf(view);
  }
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.fromClass(Hangs, { decorations: (it) => it.decorations }),
];
