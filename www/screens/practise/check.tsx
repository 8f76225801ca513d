import type { VNode } from "preact";
import { accept, acceptFile, clearAnswer, hints, question, setHint, source } from "../../app/answer";
import { runJob } from "../../app/jobs";
import { useTask } from "../../app/task";
import { type Hints, limits, type Marking } from "../../engine/core";
import { said, t } from "../../locales";
import { Button } from "../../ui/button";
import { range } from "../../ui/lists";
import { Progress } from "../../ui/progress";
import { Sentence } from "../../ui/sentence";
import { findingsOf } from "./findings";

/** A browser takes seconds to lay out a text box with megabytes in it. */
const MAX_EDITABLE = 30_000;
const PREVIEW = 2000;
const EXAMPLE = "1 3 0 2\n0 2 3 1\n1 3 0 2\n";

/** Keeps a long text out of the box. */
function intercept(event: ClipboardEvent | DragEvent): void {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const added = data?.getData("text/plain") ?? "";
  const { value, selectionStart, selectionEnd, readOnly } = event.target as Partial<HTMLTextAreaElement>;
  if (data?.files[0] && (!added || event.type === "drop")) acceptFile(data.files[0]);
  else if (value === undefined || readOnly) added && accept(added);
  else if (added.length > MAX_EDITABLE) accept(value.slice(0, selectionStart) + added + value.slice(selectionEnd));
  else return;
  event.preventDefault();
}

function HintMenu({
  name,
  options,
  assumed,
}: {
  name: keyof Hints;
  options: (string | number)[];
  assumed?: Hints;
}): VNode {
  const chosen = hints.value[name];
  return (
    <label>
      {t(`read-${name}`)}
      <select value={chosen ?? ""} onChange={(event) => setHint(name, options[event.currentTarget.selectedIndex - 1])}>
        <option value="">{t("read-auto", { value: chosen === undefined ? assumed?.[name] : undefined })}</option>
        {options.map((value) => (
          <option key={value} value={value}>
            {t("read-value", { value })}
          </option>
        ))}
      </select>
    </label>
  );
}

function chooseFile({ currentTarget: chooser }: { currentTarget: HTMLInputElement }): void {
  if (chooser.files?.[0]) acceptFile(chooser.files[0]);
  // So that the same file can be chosen again, once it is mended.
  chooser.value = "";
}

export function Check(): VNode {
  const asked = question.value;
  const work = useTask<Marking>(asked, !!asked, async (cancel) => asked && runJob("mark", asked, cancel));
  const running = work.state === "running";
  const long = source.value.length > MAX_EDITABLE;
  const found = work.value && findingsOf(work.value);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same
    <div class="activity column" onDragOver={(event) => event.preventDefault()} onDrop={intercept}>
      <Sentence said={found?.said ?? said("", running ? "checking" : asked ? "check-cancelled" : "check-intro")} />
      <div class="desk">
        <div class="side column answer">
          <textarea
            aria-label={t("check-box")}
            placeholder={t("check-box.placeholder")}
            spellcheck={false}
            wrap="off"
            readOnly={long}
            value={long ? `${source.value.slice(0, PREVIEW)}…` : source.value}
            onInput={(event) => accept(event.currentTarget.value)}
            onPaste={intercept}
          />
          {long && <p class="note">{t("check-long", { length: source.value.length })}</p>}
          <div class="row">
            <label class="button">
              {t("check-file")}
              <input type="file" class="unseen" onChange={chooseFile} />
            </label>
            <Button onClick={clearAnswer}>{t("check-clear")}</Button>
            {!asked && <Button onClick={() => accept(EXAMPLE)}>{t("check-example")}</Button>}
          </div>
          <fieldset class="choice hints">
            <legend class="heading">{t("read")}</legend>
            <HintMenu name="n" options={range(limits().n).map((index) => index + 1)} assumed={found?.assumed} />
            <HintMenu name="base" options={[0, 1]} assumed={found?.assumed} />
            <HintMenu name="by" options={["row", "column"]} assumed={found?.assumed} />
            <HintMenu name="star" options={["queen", "blocked", "empty"]} assumed={found?.assumed} />
          </fieldset>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="side column" tabIndex={0} aria-label={t("check-findings")}>
          {running && <Progress label={t("checking")} onCancel={work.cancel} />}
          {found?.reading && <p class="reading">{found.reading}</p>}
          {found?.details}
        </section>
      </div>
    </div>
  );
}
