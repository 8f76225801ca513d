// My code: running a student's own program, and checking its output. entry/index.tsx loads this module on first use.
// Other features may import only this module and the entry.
import { kindOf } from "../../app/settings";
import { addCatalogue } from "../../locales";

export { ExamplesMenu } from "./examples/menu";
export { MyCode } from "./my-code";
export { openListing } from "./state";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
// A program for queens is described with their messages, whichever problem Watch has open.
kindOf({ problem: "queens" });
