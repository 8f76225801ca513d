// Homework: a student's own tasks, and the teacher's screen for setting and marking them. entry/index.ts loads this
// module on first use. Other features may import only this module and the entry.
import { addCatalogue } from "../../locales";

export { HomeworkScreen } from "./homework";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
