// Copying and saving the rows that Watch's dry run shows.
import type { TableOnScreen } from "../../app/features";
import { download, subjectOf } from "../../app/files";
import { notify, problem } from "../../app/state";
import { t } from "../../locales";
import { tableFileOf } from "./files";
import { type TABLES, toTsv } from "./tables";

/** Resolves to whether the rows reached the clipboard. */
export async function copyTable({ cells, select }: TableOnScreen): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(toTsv(cells()));
    return true;
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    select();
    notify(t("copy-by-hand"));
    return false;
  }
}

export async function saveTable({ cells, step }: TableOnScreen, format: keyof typeof TABLES): Promise<void> {
  download(await tableFileOf(format, cells(), subjectOf({ problem: problem.value, step })));
}
