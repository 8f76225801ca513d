// The dialog that makes a GIF or a deck. It works on a copy of the settings, so its choices do not change the page.
import "./dialog.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { offered } from "../../../app/exportable";
import { download } from "../../../app/files";
import { layoutOf } from "../../../app/layout";
import { DETAILS, type Settings } from "../../../app/settings";
import { pause, run, settings } from "../../../app/state";
import { useTask } from "../../../app/task";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Options, Toggle } from "../../../ui/menu";
import { Progress } from "../../../ui/progress";
import { PanelChoice } from "../../../watch/setting";
import { closeSlidesDialog, slidesFormat } from "../entry/state";
import { gifFile, printDeck, searchSlides } from "./capture";
import { planOf, usualRange } from "./plan";

const WIDTHS = [960, 1920] as const;
const SECONDS = [0.5, 1, 2, 4] as const;

export function SlidesDialog(): VNode {
  const format = slidesFormat.value ?? "gif";
  useLayoutEffect(pause, []);
  // The panels are listed, because the page's usual ones change with the tab.
  const [own, setOwn] = useState<Settings>(() => ({ ...settings.peek(), panels: layoutOf(settings.peek()).panels }));
  const [typed, setTyped] = useState(() => usualRange().map(String));
  const [width, setWidth] = useState<(typeof WIDTHS)[number]>(960);
  const [seconds, setSeconds] = useState<(typeof SECONDS)[number]>(2);
  const choose = (changes: Partial<Settings>): void => setOwn({ ...own, ...changes });
  const { steps, refusal, fitting } = useMemo(() => planOf(typed, own.detail), [typed, own.detail, run.end.value]);

  const [{ panels, tab }, ownSteps] = [layoutOf(own), offered.steps.value];

  // This object is new whenever a choice changes, which cancels the task below.
  const choices = useMemo(() => ({}), [own, String(steps), width, seconds]);
  const task = useTask<number>(choices, false, async (cancel, report) => {
    const show = { source: ownSteps ?? searchSlides(own), steps, cancel, report };
    const file = format === "gif" ? await gifFile(show, width, seconds) : await printDeck(show);
    if (file && !cancel.aborted) download(file);
    return 1;
  });

  const isRunning = task.state === "running";
  const start = (): void => {
    if (!isRunning && !refusal) task.start();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.target as Element).matches("[inputmode]")) start();
    // While slides are being made, a clicker's key is ignored. It would otherwise close the dialog and lose the work.
    if (isRunning && event.key.startsWith("Page")) event.stopPropagation();
  };

  const field = (end: "from" | "to", index: number): VNode => (
    <label>
      {t(`slides-${end}`)}{" "}
      <input
        size={8}
        inputMode="numeric"
        value={typed[index]}
        aria-invalid={!!refusal}
        onInput={(event) => setTyped(typed.with(index, event.currentTarget.value))}
      />
    </label>
  );
  return (
    <Dialog title={t(`slides-${format}`)} onClose={closeSlidesDialog}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside it */}
      <div class="slides" onKeyDown={onKeyDown}>
        <div class="row">
          {field("from", 0)}
          {field("to", 1)}
        </div>
        <Options
          id="detail"
          label={t("slides-detail")}
          of={DETAILS}
          value={own.detail}
          onChoose={(detail) => choose({ detail })}
        />
        <div class="wrap">
          <div hidden={!!ownSteps}>
            <Toggle
              label={t("picture", { problem: own.problem })}
              value={own.picture}
              onChange={(picture) => choose({ picture })}
            />
            <PanelChoice panels={panels} onChange={(panels) => choose({ panels })} />
          </div>
          <div>
            {tab && !ownSteps && (
              <Options
                id="slides-tab"
                of={["code", "table", "found"]}
                value={tab}
                onChoose={(tab) => choose({ tab })}
              />
            )}
            {format === "gif" && <Options id="slides-width" of={WIDTHS} value={width} onChoose={setWidth} />}
            {format === "gif" && <Options id="slides-seconds" of={SECONDS} value={seconds} onChoose={setSeconds} />}
          </div>
        </div>
        <p class="refusal" aria-live="polite">
          {refusal}
        </p>
        <div class="slides-action row">
          {fitting && (
            <Button onClick={() => setTyped(fitting.map(String))}>
              {t("slides-fit", { from: String(fitting[0]), to: String(fitting[1]) })}
            </Button>
          )}
          {!refusal && (
            <Button class="primary" aria-disabled={isRunning} onClick={start}>
              {t(`slides-${format}.make`)}
            </Button>
          )}
          {isRunning ? (
            <Progress label={t("exporting")} fraction={task.value ?? 0} onCancel={task.cancel} />
          ) : (
            !refusal && (
              <p aria-live="polite">
                {t(`slides-${format}.note`, { count: steps.length, done: task.state === "done" })}
              </p>
            )
          )}
        </div>
      </div>
    </Dialog>
  );
}
