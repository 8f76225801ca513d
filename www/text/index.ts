// Every sentence that a user reads, but for the engine's own error messages. To translate the
// page, translate this folder.
import { app, link } from "./app";
import { book } from "./book";
import { bug } from "./bug";
import { check } from "./check";
import { compare } from "./compare";
import { help } from "./help";
import { pictures } from "./pictures";
import { practise } from "./practise";
import { predict } from "./predict";
import { puzzle } from "./puzzle";
import { share } from "./share";
import { solutions } from "./solutions";
import { steps } from "./steps";
import { controls, tree, watch } from "./watch";

export const text = {
  app,
  book,
  compare,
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
  solutions,
  steps,
  tree,
  watch,
};
