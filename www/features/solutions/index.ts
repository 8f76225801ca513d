// Solutions: how many there are, and a gallery of them.
// entry/index.ts loads this module on first use. Other features may import only this module and the entry.
import { addCatalogue } from "../../locales";

export { Solutions } from "./solutions";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
