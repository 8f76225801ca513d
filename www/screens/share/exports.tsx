import "./exports.css";
import type { ButtonHTMLAttributes, VNode } from "preact";
import { chooseScope, exporting, refusal, scope, startExport } from "../../app/exports";
import { DETAILS } from "../../app/settings";
import { problem, settings } from "../../app/state";
import { pictureFile, solutionsFile, tableFile, treeFile } from "../../export/files";
import { showsMoves, showsPicture, showsSearch } from "../../export/on-show";
import { printSheet } from "../../export/print";
import { type MessageId, t } from "../../locales";
import { say } from "../../problems/narration";
import { Button } from "../../ui/button";
import { Options } from "../../ui/menu";
import { Progress } from "../../ui/progress";
import { SettingOptions } from "../setting";
import type { SlideFormat } from "../slides";

type FormatIn<Id> = Id extends `format-${infer Format}` ? Format : never;
type Exporter<Format> = (format: Format, whole: boolean, cancel: AbortSignal) => Promise<File | undefined>;

function buttons<const Format extends FormatIn<MessageId>>(
  group: string,
  formats: Format[],
  attributes: (format: Format) => ButtonHTMLAttributes<HTMLButtonElement>,
): VNode {
  return (
    <fieldset class="row" aria-label={group}>
      <span>{group}</span>
      {formats.map((format) => (
        <Button key={format} {...attributes(format)}>
          {t(`format-${format as FormatIn<MessageId>}`)}
        </Button>
      ))}
    </fieldset>
  );
}

const row = <const Format extends FormatIn<MessageId>>(
  group: string,
  formats: Format[],
  exporter: Exporter<Format>,
): VNode =>
  buttons(group, formats, (format) => ({ onClick: () => startExport((...request) => exporter(format, ...request)) }));

/** It offers only what the view shows. */
export function Exports({ onSlides }: { onSlides: (format: SlideFormat) => void }): VNode {
  const { view, problem: name } = settings.value;
  return (
    <section class="exports" aria-label={t("export")}>
      <h2 class="heading">{t("export")}</h2>
      <div>
        {view === "watch" &&
          buttons(t("slides"), ["gif", "deck"], (format) => ({
            class: "closes-menu",
            "aria-haspopup": "dialog",
            onClick: () => onSlides(format),
          }))}
        {showsPicture.value && row(say(problem.value, "picture"), ["svg", "png"], pictureFile)}
        {(showsSearch.value || view === "solutions") &&
          row(t("view-solutions"), name === "queens" ? ["json", "grids", "vectors"] : ["json"], solutionsFile)}
        {!showsMoves.value && <p class="share-note">{t("export-elsewhere")}</p>}
      </div>
      {showsMoves.value && (
        <div>
          {showsSearch.value && (
            <Options id="scope" of={["whole", "step"]} value={scope.value} onChoose={chooseScope} />
          )}
          {showsSearch.value && <SettingOptions name="detail" of={DETAILS} label={t("export-rows")} />}
          {row(t("export-tree"), ["svg", "png"], treeFile)}
          {row(t("tab-table"), ["md", "csv", "tex"], tableFile)}
          {showsSearch.value && row(t("export-print"), ["worksheet", "key"], printSheet)}
        </div>
      )}
      {exporting.value && <Progress label={t("exporting")} onCancel={() => exporting.value?.abort()} />}
      <p class="refusal" aria-live="polite">
        {refusal.value}
      </p>
    </section>
  );
}
