import "./export-menu.css";
import type { ButtonHTMLAttributes, VNode } from "preact";
import { offered } from "../../app/exportable";
import { DETAILS, kindOf } from "../../app/settings";
import { problem, settings } from "../../app/state";
import { type MessageId, t } from "../../locales";
import { problemText } from "../../problems/narration";
import { Button } from "../../ui/button";
import { Options } from "../../ui/menu";
import { Progress } from "../../ui/progress";
import { SettingOptions } from "../../watch/setting";
import { slidesFormat } from "./entry/state";
import { pictureFile, solutionsFile, tableFile, treeFile } from "./files";
import { printSheet } from "./print/sheets";
import { chooseScope, exporting, refusal, scope, showsMoves, showsPicture, showsSearch, startExport } from "./state";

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

/** The Export section of the Share menu. It offers only the exports of what the view shows. */
export function ExportMenu(): VNode {
  const { view } = settings.value;
  const hasOwnSteps = !!offered.steps.value;
  const hasNotations = kindOf(settings.value).capabilities.includes("reader");
  return (
    <section class="exports" aria-label={t("export")}>
      <h2 class="heading">{t("export")}</h2>
      <div>
        {(view === "watch" || hasOwnSteps) &&
          buttons(t("slides"), ["gif", "deck"], (format) => ({
            class: "closes-menu",
            "aria-haspopup": "dialog",
            onClick: () => (slidesFormat.value = format),
          }))}
        {showsPicture.value &&
          row(hasOwnSteps ? t("export-picture") : problemText(problem.value, "picture"), ["svg", "png"], pictureFile)}
        {(showsSearch.value || offered.solutions.value) &&
          row(t("export-solutions"), hasNotations ? ["json", "grids", "vectors"] : ["json", "vectors"], solutionsFile)}
        {!showsMoves.value && <p class="share-note">{t("export-elsewhere")}</p>}
      </div>
      {showsMoves.value && (
        <div>
          {(showsSearch.value || hasOwnSteps) && (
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
