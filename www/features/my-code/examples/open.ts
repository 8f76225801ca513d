// Puts an example, or its empty method, in the editor.
import { batch, computed, effect, untracked } from "@preact/signals";
import { arrival, change, settings } from "../../../app/state";
import type { ExampleId } from "../entry/example-ids";
import { forgetProgram, input, program, removeLastRun } from "../state";
import { EXAMPLE_LANGUAGES, EXAMPLES, emptyMethodOf, exampleOf, programOf } from ".";

/** The examples open in the language that is chosen for Watch's code, if the page can run that. */
export const exampleLanguage = computed(() => EXAMPLE_LANGUAGES.find((it) => it === settings.value.lang) ?? "python");

/** The example whose method the text in the editor defines, if any. */
export const exampleInEditor = computed(() => {
  const defines = (method: string): RegExp =>
    new RegExp(
      `def ${method}\\(self, \\w|(function|var|const|let) ${method}\\b|(public [^=(\\n]* |public:[^]*[\\w>] |\\*\\s*)${method}\\s*\\(`,
    );
  return exampleOf(settings.value.judge) ?? EXAMPLES.find(({ method }) => defines(method).test(program.text.value));
});

function put(id: ExampleId, isEmpty: boolean): void {
  const text = (isEmpty ? emptyMethodOf : programOf)(id, exampleLanguage.value);
  if (text === program.text.value) return;
  batch(() => {
    program.replace(text);
    forgetProgram();
    removeLastRun();
    input.value = "";
  });
}

export function openExample(id: ExampleId, isEmpty: boolean): void {
  batch(() => {
    change({ example: id, exercise: isEmpty ? "blank" : undefined, judge: undefined });
    put(id, isEmpty);
  });
}

const linked = computed(() => {
  const { view, example, exercise } = settings.value;
  return view === "code" && example ? `${example} ${exercise === "blank"} ${exampleLanguage.value}` : "";
});

effect(() => {
  if (!linked.value) return;
  untracked(() => {
    const { example, exercise } = settings.value;
    const [text, isEmpty] = [program.text.value, exercise === "blank"];
    const isExample = EXAMPLES.some(({ id }) =>
      [programOf, emptyMethodOf].some((textOf) => EXAMPLE_LANGUAGES.some((it) => textOf(id, it) === text)),
    );
    // The user's own work stays when they come back to a link, and when they have begun the exercise that it names.
    const isReturn = arrival.value === "history" || arrival.value === "reload";
    const keepsWork = text.trim() && !isExample && (isReturn || (isEmpty && exampleInEditor.value?.id === example));
    if (example && !keepsWork) put(example, isEmpty);
  });
});
