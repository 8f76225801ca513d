// A Vite plugin that makes CodeMirror add its styles as a constructed style sheet. It would otherwise add a style
// element, which the content security policy in policy.txt forbids. Its library for styles already does this inside a
// shadow root, and has no option for doing so in a document.
import { fail } from "./shell.js";

const CONDITION = "!root.head && ";

/** @type {import("vite").Plugin} */
export const adoptedStyles = {
  name: "adopted-styles",
  transform(code, id) {
    if (!/node_modules[\\/]style-mod[\\/]/.test(id)) return undefined;
    return code.includes(CONDITION)
      ? code.replace(CONDITION, "")
      : fail("style-mod has changed: see tools/adopted-styles.js.");
  },
};
