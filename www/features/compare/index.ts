// Compare: what each method costs, and how much pruning saves.
// entry/index.ts loads this module on first use. Other features may import only this module and the entry.
import { addCatalogue } from "../../locales";

export { Compare } from "./compare";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
