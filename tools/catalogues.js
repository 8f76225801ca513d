// A Vite plugin: the page's Fluent files lose their comments and layout, and a translation its ids.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { FluentResource } from "@fluent/bundle";
import { fail } from "./shell.js";

/** Leaves a message as it is if its layout matters, as that of indented code does. @param {string} message */
function compact(message) {
  const short = message
    .replace(/^#.*\n/gm, "")
    .replace(/\n+$/, "\n")
    .replace(/^ +/gm, " ")
    .replace(/\{ /g, "{")
    .replace(/(?<!^) \}/gm, "}")
    .replace(/^( ?[\w.-]+) = ?/gm, "$1=");
  return isDeepStrictEqual(new FluentResource(short).body, new FluentResource(message).body) ? short : message;
}

const MESSAGE_START = /^[\w-]+(?= *=)/gm;

/** Each message's id, and all that follows it. @param {string} file */
function messagesOf(file) {
  const [, ...messages] = readFileSync(file, "utf8").split(/^(?=[\w-]+ *=)/m);
  return new Map(
    messages.map(compact).map((text) => {
      const [id = ""] = text.match(MESSAGE_START) ?? [];
      return [id, text.slice(id.length)];
    }),
  );
}

/** A module whose default export gives the catalogue's text. @param {string} file */
export function moduleOf(file) {
  const own = messagesOf(file);
  if (basename(file) === "en.ftl") return `export default () => ${JSON.stringify([...own].flat().join(""))};`;
  // The English ids lie further back than gzip looks, so it would store them all again.
  const texts = Array.from(
    messagesOf(join(dirname(file), "en.ftl")).keys(),
    (id) => own.get(id) ?? fail(`${basename(file)} lacks the message ${id}.`),
  );
  return `import english from "./en.ftl?catalogue";
export default () => {
  const texts = ${JSON.stringify(texts)};
  return english().match(${MESSAGE_START}).map((id, index) => id + texts[index]).join("");
};`;
}

/** @returns {import("vite").Plugin} */
export function catalogues() {
  return {
    name: "catalogues",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(".ftl?catalogue")) return;
      const file = id.slice(0, -"?catalogue".length);
      this.addWatchFile(file);
      return { code: moduleOf(file), moduleType: "js" };
    },
  };
}
