// Practise: Predict, the dry run by hand, the puzzle and Find the bug. entry/index.ts loads this module on first use.
// Other features may import only this module and the entry.
import { addCatalogue } from "../../locales";

export { Bug } from "./bug";
export { withBug } from "./bug/state";
export { DryRunByHand } from "./dry-run";
export { Attempt } from "./dry-run/attempt";
export { kindOfSlip, outOf } from "./dry-run/marks";
export type { MarkedPaste } from "./jobs/jobs";
export { runJob } from "./jobs/run";
export { OwnStage, useRun } from "./own-stage";
export { Draft } from "./paste/draft";
export { type Assumed, HintMenu, HintMenus, sizes } from "./paste/hint-menu";
export { LineReadings } from "./paste/line-readings";
export { AskAgain, askedLineIn, PasteQuestion, questionIn } from "./paste/question";
export { headerChoices, inputFor, markAsSet, markingOf, pageSetup, searchWith } from "./paste/setup";
export {
  BringBackText,
  DropZone,
  EncodingMenu,
  FileButton,
  garbledIn,
  type HighlightedLine,
  TextBox,
} from "./paste/text-box";
export { crashIn, readingOf } from "./paste/wording";
export { Practise } from "./practise";
export { Questions } from "./predict";
export { ANSWERS, isOver, kindsOfSlips, Quiz, type Score, scoreAfter, scoreOf } from "./predict/quiz";
export { PredictOrReview } from "./predict/review";
export { Puzzle } from "./puzzle";

addCatalogue(import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }));
