// The card on the left: the language, the input and Run, the editor, and under it what the program gave.
import type { VNode } from "preact";
import { settings } from "../../../app/state";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import { keysOf } from "../../../ui/lists";
import { Menu, Options } from "../../../ui/menu";
import { BringBackText, EncodingMenu, FileButton } from "../../practise";
import { EXTENSIONS, isRunnable } from "../entry/languages";
import { chooseLanguage, exampleInEditor } from "../examples/open";
import { FixPanel, foundFix } from "../fix/panel";
import { linesOf } from "../fix/wording";
import { editProgram, input, language, lastRun, program, removeLastRun, runProgram, status } from "../state";
import { JudgeMenu } from "../verdict/judge-menu";
import { Results } from "../verdict/results";
import { Editor } from "./editor";
import type { LineMark } from "./marks";
import { usualInput } from "./usual-input";

function InputBox({ onRun }: { onRun(): void }): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) onRun();
  };
  return (
    <textarea
      class="input-box"
      aria-label={t("program-input")}
      title={t("program-input.how")}
      placeholder={
        usualInput(program.text.value, exampleInEditor.value, lastRun.value?.report, settings.value.n) ??
        t("program-input")
      }
      rows={Math.min(4, input.value.split("\n").length)}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      value={input.value}
      onInput={({ currentTarget }) => (input.value = currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}

export function ProgramCard({ mark }: { mark: LineMark | undefined }): VNode {
  const [known, garbled, fix] = [language.value, program.garbledLine.value, foundFix()];
  const run = (): void => void runProgram();
  const clear = (): void => {
    program.clear();
    removeLastRun();
  };
  return (
    <section class="program-card" aria-label={t("boxes.program")}>
      <div class="card-tools">
        <Menu label={t("language-title", { language: known ?? "python" })} purpose={t("program-language")}>
          <Options
            id="program-language"
            list
            of={keysOf(EXTENSIONS)}
            value={isRunnable(known) ? known : undefined}
            onChoose={chooseLanguage}
          />
        </Menu>
        <InputBox onRun={run} />
        <Button class="primary" aria-disabled={status.value.kind === "running" || !!garbled} onClick={run}>
          {t("program-run")}
        </Button>
      </div>
      <EncodingMenu draft={program} />
      <Editor
        text={program.text.value}
        language={known}
        mark={garbled ? { line: garbled, tone: "undo" } : mark}
        blamed={fix ? linesOf(fix) : []}
        onEdit={editProgram}
        onSubmit={run}
      />
      <FixPanel />
      <Results />
      <div class="card-foot">
        <JudgeMenu />
        <BringBackText draft={program} />
        <FileButton draft={program} />
        <Button onClick={clear}>{t("check-clear")}</Button>
      </div>
    </section>
  );
}
