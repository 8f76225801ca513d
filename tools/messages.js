// Writes the ids and arguments of the English messages as a type, so that tsc checks each use of a message.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";
import { fail, root } from "./shell.js";

/**
 * The arguments of each message, with those of the messages that it refers to. `id.name` is an attribute.
 * @param {string} source
 */
export function argumentsOf(source) {
  /** @type {Map<string, import("@fluent/syntax").Pattern>} */
  const patterns = new Map();
  for (const entry of parse(source, { withSpans: false }).body) {
    if (entry.type === "Junk") fail(`this is not a Fluent message:\n${entry.content}`);
    if (entry.type !== "Message") continue;
    if (patterns.has(entry.id.name)) fail(`the message ${entry.id.name} is defined twice.`);
    if (entry.value) patterns.set(entry.id.name, entry.value);
    for (const { id, value } of entry.attributes) patterns.set(`${entry.id.name}.${id.name}`, value);
  }
  class Variables extends Visitor {
    /** @type {Set<string>} */
    names = new Set();
    /** @param {import("@fluent/syntax").VariableReference} node */
    visitVariableReference({ id }) {
      this.names.add(id.name);
    }
    /** @param {import("@fluent/syntax").MessageReference} node */
    visitMessageReference({ id, attribute }) {
      const name = attribute ? `${id.name}.${attribute.name}` : id.name;
      this.visit(patterns.get(name) ?? fail(`a message refers to ${name}, which does not exist.`));
    }
  }
  return Array.from(patterns, ([id, pattern]) => {
    const variables = new Variables();
    variables.visit(pattern);
    // `sentenceOf` formats a message and its rest with the same arguments.
    const rest = patterns.get(`${id}.rest`);
    if (rest) variables.visit(rest);
    return { id, names: [...variables.names].sort() };
  });
}

/** The text of each Fluent file of a language, by its folder within www/. @param {string} locale */
export function cataloguesOf(locale) {
  const paths = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => basename(path) === `${locale}.ftl`);
  return new Map(
    files.map((file) => [dirname(file).replaceAll("\\", "/"), readFileSync(join(root, "www", file), "utf8")]),
  );
}

/** All the messages of a language, as one text. @param {string} locale */
export const messagesOf = (locale) => [...cataloguesOf(locale).values()].join("\n");

export function buildMessageTypes() {
  const folder = join(root, "www/locales");
  const fields = argumentsOf(messagesOf("en")).map(
    ({ id, names }) => `  "${id}": ${names.map((name) => `"${name}"`).join(" | ") || "never"};\n`,
  );
  mkdirSync(join(folder, "generated"), { recursive: true });
  writeFileSync(join(folder, "generated/messages.ts"), `export interface Messages {\n${fields.join("")}}\n`);
}
