// My code: following a student's own program, and checking its output. entry/index.ts loads this module on first use.
// Other features may import only this module and the entry.
import { addCatalogue } from "../../locales";

export { Check } from "./check/check";
export { Program } from "./program/program";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
