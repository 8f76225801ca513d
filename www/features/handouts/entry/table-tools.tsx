import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TableOnScreen } from "../../../app/features";
import { notify } from "../../../app/state";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import { Menu, MenuItem } from "../../../ui/menu";

const FORMATS = ["md", "csv", "tex"] as const;

/** The Copy and Export buttons above the dry run. The rest of the feature is not loaded until one of them is used. */
export function TableTools(table: TableOnScreen): VNode {
  const [copiedPage, setCopiedPage] = useState<string>();
  const withRows = (action: () => void) => (): void => (table.isEmpty ? notify(t("export-no-steps")) : action());
  const copy = async (): Promise<void> => {
    if (await (await import("..")).copyTable(table)) setCopiedPage(table.page);
  };
  const save = async (format: (typeof FORMATS)[number]): Promise<void> => (await import("..")).saveTable(table, format);
  return (
    <>
      <Button class="quiet" aria-live="polite" onClick={withRows(copy)}>
        {t(copiedPage === table.page ? "table-copied" : "table-copy")}
      </Button>
      <Menu label={t("export")} quiet>
        <div class="menu-actions list">
          {FORMATS.map((format) => (
            <MenuItem key={format} label={t(`format-${format}`)} onClick={withRows(() => save(format))} />
          ))}
        </div>
      </Menu>
    </>
  );
}
