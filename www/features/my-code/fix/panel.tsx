// The search for a fix, under the editor. It first says only where the mistake is, and tells more when it is asked to.
import "./fix.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { goToStep, settings } from "../../../app/state";
import { gap, t } from "../../../locales";
import { Button } from "../../../ui/button";
import { Progress } from "../../../ui/progress";
import { ignoreRepeats } from "../../../ui/repeats";
import type { Report } from "../judge";
import type { Playback } from "../stage/playback";
import { editProgram, lastRun, program, runProgram } from "../state";
import { Diff } from "./diff";
import type { Fix } from "./searcher";
import { fixStatus, startFixSearch, stopFixSearch } from "./state";
import { effectOf, explanationOf, failureOf, linesOf, placeOf, testOf } from "./wording";

/** The text before and after the latest fix that was applied. */
const applied = signal<{ before: string; after: string } | undefined>(undefined);

export const foundFix = (): Fix | undefined => (fixStatus.value.kind === "ended" ? fixStatus.value.fix : undefined);

function runInstead(source: string): void {
  // The pressed button is about to go, and the keyboard must keep its place.
  document.querySelector<HTMLElement>(".fix-panel")?.focus({ preventScroll: true });
  editProgram(source);
  void runProgram();
}

function Found({ fix, report }: { fix: Fix; report: Report }): VNode {
  const [[isExplained, setExplained], [isShown, setShown]] = [useState(false), useState(false)];
  const before = report.assignment.source;
  const apply = (): void => {
    applied.value = { before, after: fix.source };
    runInstead(fix.source);
  };
  const isOffered = settings.value.fixes;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="fix-text" tabIndex={0}>
        <p data-fix-line={linesOf(fix)[0]}>
          <b>{placeOf(fix)}</b>
          {gap()}
          {testOf(fix, report)}
        </p>
        {isOffered &&
          isExplained &&
          fix.edits.map((edit) => (
            <p key={edit.line + edit.new} class="fix-why" ref={reveal}>
              {explanationOf(edit, fix)
                .split("`")
                .map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
            </p>
          ))}
        {isOffered && isShown && (
          <div ref={reveal}>
            <Diff before={before} after={fix.source} />
          </div>
        )}
      </div>
      {isOffered && (
        <div class="row">
          <Button aria-expanded={isExplained} onClick={() => setExplained(!isExplained)}>
            {t("fix-explain")}
          </Button>
          <Button aria-expanded={isShown} onClick={() => setShown(!isShown)}>
            {t("fix-show")}
          </Button>
          {isShown && (
            <Button class="primary" onClick={apply}>
              {t("fix-apply")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** Scrolls only the panel's own text. `scrollIntoView` would also swipe a phone's panes. */
function reveal(part: HTMLElement | null): void {
  if (part) queueMicrotask(() => part.parentElement?.scrollTo({ top: part.offsetTop }));
}

function content(): VNode | undefined {
  const [now, last, undoable] = [fixStatus.value, lastRun.value, applied.value];
  if (now.kind === "searching")
    return (
      <Progress label={t("fix-searching", now)} fraction={now.spent} onCancel={() => void stopFixSearch("cancelled")} />
    );
  if (last && now.kind === "ended") {
    if (now.fix) return <Found fix={now.fix} report={last.report} />;
    return (
      <p data-no-fix>
        <b>{t("fix-none")}</b>
        {gap()}
        {failureOf(now, last.report)}
      </p>
    );
  }
  if (last && now.kind === "cancelled")
    return (
      <div class="row">
        <Button onClick={() => startFixSearch(last.report, last.playback)}>{t("fix-again")}</Button>
      </div>
    );
  if (undoable?.after !== program.text.value) return undefined;
  return (
    <div class="row">
      <span>{t("fix-applied")}</span>
      <Button onClick={() => runInstead(undoable.before)}>{t("fix-applied.undo")}</Button>
    </div>
  );
}

export function FixPanel(): VNode {
  return (
    <section
      class={`fix-panel ${foundFix() ? "found" : ""}`}
      tabIndex={-1}
      aria-label={t("fix-panel")}
      aria-live={fixStatus.value.kind === "ended" ? "polite" : "off"}
      {...ignoreRepeats}
    >
      {content()}
    </section>
  );
}

/** Says, under the picture, where the mistake first changes the run. */
export function Effect({ playback }: { playback: Playback }): VNode | null {
  const [fix, step] = [foundFix(), playback.step.value];
  const effect = fix?.effect;
  if (!effect) return null;
  return (
    <p class={`fix-effect ${step === effect.step ? "here" : ""}`}>
      <span>
        <b class="fix-place">
          {placeOf(fix)}
          {gap()}
        </b>
        {effectOf(fix, step)}
      </span>
      {step !== effect.step && <Button onClick={() => goToStep(effect.step)}>{t("fix-effect.go")}</Button>}
    </p>
  );
}
