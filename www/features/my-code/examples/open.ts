// Puts an example, or its empty method, in the editor.
import { batch, computed, effect, untracked } from "@preact/signals";
import { arrival, change, settings } from "../../../app/state";
import { keysOf } from "../../../ui/lists";
import type { ExampleId } from "../entry/example-ids";
import { EXTENSIONS, type RunnableLanguage } from "../entry/languages";
import { chosenLanguage, expected, forgetProgram, input, program, removeLastRun } from "../state";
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

const languageFor = (id: ExampleId): RunnableLanguage =>
  settings.value.c && programOf(id, "c") ? "c" : exampleLanguage.value;

/** Whether a text is an example or an empty method that nobody has edited. */
const isExample = (text: string): boolean =>
  EXAMPLES.some(({ id }) =>
    keysOf(EXTENSIONS).some((it) => programOf(id, it) && [programOf(id, it), emptyMethodOf(id, it)].includes(text)),
  );

function put(id: ExampleId, isEmpty: boolean): void {
  const text = (isEmpty ? emptyMethodOf : programOf)(id, languageFor(id));
  if (text === program.text.value) return;
  batch(() => {
    // An unedited example is not set aside, so that the first text to be brought back is the user's own. It is set
    // aside if the user has typed an input or an expected output for it.
    if (isExample(program.text.value) && !input.value && !expected.value) program.text.value = "";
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

/**
 * Takes the language that is chosen above the editor. If the editor holds none of the user's work, that is also the
 * language of the example on screen, and of the next one.
 */
export function chooseLanguage(language: RunnableLanguage): void {
  const text = program.text.value;
  // Most examples have no program in C, and C++ is the nearest to it.
  const forExamples = { lang: language === "c" ? "cpp" : language, c: language === "c" } as const;
  if (settings.value.example && isExample(text)) change(forExamples);
  else {
    if (!text.trim()) change({ ...forExamples, example: undefined, exercise: undefined });
    chosenLanguage.value = language;
  }
}

const linked = computed(() => {
  const { view, example, exercise } = settings.value;
  return view === "code" && example ? `${example} ${exercise === "blank"} ${languageFor(example)}` : "";
});

effect(() => {
  if (!linked.value) return;
  untracked(() => {
    const { example, exercise } = settings.value;
    const [text, isEmpty] = [program.text.value, exercise === "blank"];
    // The user's own work stays when they come back to a link, and when they have begun the exercise that it names.
    const isReturn = arrival.value === "history" || arrival.value === "reload";
    const keepsWork =
      text.trim() && !isExample(text) && (isReturn || (isEmpty && exampleInEditor.value?.id === example));
    if (example && !keepsWork) put(example, isEmpty);
  });
});
