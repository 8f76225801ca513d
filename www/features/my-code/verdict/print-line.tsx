// Shows the print statement to add to a program that the page cannot run, and where to put it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../engine/core";
import { t } from "../../../locales";
import { keysOf } from "../../../ui/lists";
import { Options } from "../../../ui/menu";
import { CopyField } from "../../share";
import { PRINT_LINES } from "./print-lines";

export function PrintLine({ language }: { language: Language }): VNode {
  const [chosen, choose] = useState(keysOf(PRINT_LINES).find((name) => name === language) ?? "c");
  const [before, after] = t("print-line.where", { line: "\0" }).split("\0");
  return (
    <section class="print-line">
      <h2>{t("print-line.title")}</h2>
      <Options id="print-language" of={keysOf(PRINT_LINES)} value={chosen} onChoose={choose} />
      <CopyField name="print-line" value={PRINT_LINES[chosen]} rows={1} isAddress={false} />
      <p>{t("print-line.how")}</p>
      <pre>
        {before}
        <mark>{PRINT_LINES[chosen]}</mark>
        {after}
      </pre>
      <p>{t("print-line.then")}</p>
    </section>
  );
}
