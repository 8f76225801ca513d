import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadAtOnce } from "../../../app/features";
import { locale } from "../../../app/locale";
import { addFeature } from "../../../app/settings";
import { lazy } from "../../../watch/slot";
import { closeSlidesDialog, printing, slidesFormat } from "./state";
import { TableTools } from "./table-tools";

const SlidesDialog = lazy(async () => (await import("..")).SlidesDialog);

function OpenDialog(): VNode | null {
  // The dialog closes for good when the header goes, or the language changes.
  useLayoutEffect(() => closeSlidesDialog, [locale.value]);
  return slidesFormat.value ? <SlidesDialog /> : null;
}

/** The browser may read the page as soon as this returns, so the sheet cannot wait for `import()`. */
function preparePrint(): void {
  loadAtOnce("handouts");
  printing.prepare?.();
}

addFeature({
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  slots: {
    shareMenu: lazy(async () => (await import("..")).ExportMenu),
    header: OpenDialog,
    tableTools: TableTools,
  },
  // Watch is laid out for a screen, so the browser's own Print command gets a sheet in its place.
  start: () => addEventListener("beforeprint", preparePrint),
});
