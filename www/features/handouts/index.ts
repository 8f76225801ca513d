// Handouts: pictures, tables, worksheets and slides, as files or on paper.
// entry/index.tsx loads this module on first use. Other features may import only this module and the entry.
import { addCatalogue } from "../../locales";
import { printing } from "./entry/state";
import { preparePrint } from "./print/sheets";

export { Excerpt } from "./excerpt";
export { ExportMenu } from "./export-menu";
export { dropPages, printPages } from "./print/pages";
export { addSheet, blankRows, Opening, TREE_PART_WIDTH, TwoUp } from "./print/paper";
export { SlidesDialog } from "./slides/dialog";
export { copyTable, saveTable } from "./table-actions";
export { toCsv } from "./tables";
export { treeParts } from "./tree-figures";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
printing.prepare = preparePrint;
