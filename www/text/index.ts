// Every sentence that a user reads, but for the engine's own error messages. To translate the
// page, translate this folder.
import { app, link } from "./app";
import { book } from "./book";
import { bug, check } from "./bugs";
import { help } from "./help";
import { pictures } from "./pictures";
import { practise, predict, puzzle } from "./practise";
import { share } from "./share";
import { steps } from "./steps";
import { controls, tree, watch } from "./watch";

export const text = {
  app,
  book,
  controls,
  help,
  link,
  pictures,
  practise,
  predict,
  puzzle,
  bug,
  check,
  share,
  steps,
  tree,
  watch,
};
