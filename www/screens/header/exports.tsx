import "./exports.css";
import type { VNode } from "preact";
import { chooseScope, exporting, refusal, scope, startExport } from "../../app/exports";
import { DETAILS } from "../../app/settings";
import { problem, settings } from "../../app/state";
import { pictureFile, solutionsFile, tableFile, treeFile } from "../../export/files";
import { printSheet } from "../../export/print";
import { type MessageId, t } from "../../locales";
import { say } from "../../problems/narration";
import { Button } from "../../ui/button";
import { Options } from "../../ui/menu";
import { Progress } from "../../ui/progress";
import { SettingOptions } from "../setting";

type FormatIn<Id> = Id extends `format-${infer Format}` ? Format : never;
type Exporter<Format> = (format: Format, whole: boolean, cancel: AbortSignal) => Promise<File | undefined>;

function row<const Format extends FormatIn<MessageId>>(
  group: string,
  formats: Format[],
  exporter: Exporter<Format>,
): VNode {
  return (
    <fieldset class="row" aria-label={group}>
      <span>{group}</span>
      {formats.map((format) => (
        <Button key={format} onClick={() => startExport((...request) => exporter(format, ...request))}>
          {t(`format-${format as FormatIn<MessageId>}`)}
        </Button>
      ))}
    </fieldset>
  );
}

export function Exports(): VNode {
  return (
    <section class="exports" aria-label={t("export")}>
      <h2 class="heading">{t("export")}</h2>
      <div>
        {row(say(problem.value, "picture"), ["svg", "png"], pictureFile)}
        {row(
          t("view-solutions"),
          settings.value.problem === "queens" ? ["json", "grids", "vectors"] : ["json"],
          solutionsFile,
        )}
      </div>
      <div>
        <Options id="scope" of={["whole", "step"]} value={scope.value} onChoose={chooseScope} />
        <SettingOptions name="detail" of={DETAILS} label={t("export-rows")} />
        {row(t("export-tree"), ["svg", "png"], treeFile)}
        {row(t("tab-table"), ["md", "csv", "tex"], tableFile)}
        {row(t("export-print"), ["worksheet", "key"], printSheet)}
      </div>
      {exporting.value && <Progress label={t("exporting")} onCancel={() => exporting.value?.abort()} />}
      <p class="refusal" aria-live="polite">
        {refusal.value}
      </p>
    </section>
  );
}
