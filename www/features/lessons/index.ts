// Lessons: three guided tours for a class, and the template that the second one ends on.
// entry/index.tsx loads this module on first use. Other features may import only this module and the entry.
import { addCatalogue } from "../../locales";

export { startLesson } from "./actions";
export { LessonBar } from "./lesson-bar";
export { Template } from "./template";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
