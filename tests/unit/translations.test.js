// Every translation says all that the English messages do.
import { parse, Visitor } from "@fluent/syntax";
import { expect, test } from "vitest";
import { argumentsOf, cataloguesOf, messagesOf } from "../../tools/messages.js";
import { LOCALES } from "../../www/locales";
import { idsIn } from "./support.js";

const ENGLISH = messagesOf("en");
const PLURAL_FORMS = ["one", "other"];

/** For each message: the arguments that it writes or selects on, other than for a plural, and the cases that it knows. */
function contentOf(source) {
  const patterns = new Map(
    parse(source, {})
      .body.filter(({ type }) => type === "Message")
      .flatMap(({ id, value, attributes }) => [
        ...(value ? [[id.name, value]] : []),
        ...attributes.map((attribute) => [`${id.name}.${attribute.id.name}`, attribute.value]),
      ]),
  );
  class Content extends Visitor {
    found = new Set();
    visitVariableReference({ id }) {
      this.found.add(`$${id.name}`);
    }
    visitMessageReference({ id, attribute }) {
      this.visit(patterns.get(attribute ? `${id.name}.${attribute.name}` : id.name));
    }
    visitSelectExpression({ selector, variants }) {
      for (const { key, value } of variants) {
        const name = key.name ?? key.value;
        if (!PLURAL_FORMS.includes(name)) this.found.add(`$${selector.id.name}`).add(`$${selector.id.name} = ${name}`);
        this.visit(value);
      }
    }
  }
  return new Map(
    Array.from(patterns, ([id, pattern]) => {
      const content = new Content();
      content.visit(pattern);
      return [id, content.found];
    }),
  );
}

function faultsOf(translation) {
  const given = new Map(argumentsOf(ENGLISH).map(({ id, names }) => [id, names]));
  const surplus = argumentsOf(translation).flatMap(({ id, names }) =>
    given.has(id)
      ? names.filter((name) => !given.get(id).includes(name)).map((name) => `${id} is not given $${name}`)
      : `${id} is not in English`,
  );
  const own = contentOf(translation);
  const lacking = [...contentOf(ENGLISH)].flatMap(([id, parts]) =>
    own.has(id)
      ? [...parts].filter((part) => !own.get(id).has(part)).map((part) => `${id} lacks ${part}`)
      : `${id} is missing`,
  );
  return [...lacking, ...surplus];
}

test.each(LOCALES.filter((locale) => locale !== "en"))(
  "each folder's %s.ftl has every message, argument and case of its en.ftl, and no other",
  (locale) => {
    const idsByFolder = (catalogues) =>
      Object.fromEntries(Array.from(catalogues, ([folder, text]) => [folder, idsIn(text).sort()]));
    expect(faultsOf(messagesOf(locale))).toEqual([]);
    expect(idsByFolder(cataloguesOf(locale))).toEqual(idsByFolder(cataloguesOf("en")));
  },
);

test.each([
  ["dismiss = Dismiss\n", "", "dismiss is missing"],
  ["    .confirm = Clear it all\n", "", "clear-work.confirm is missing"],
  ["Not changed: { $why }", "Not changed.", "not-changed lacks $why"],
  ["Not changed: { $why }", "Not changed: { $why } { $who }", "not-changed is not given $who"],
  ["        [by] direction\n", "", "partly-changed.part lacks $key = by"],
  ["dismiss = Dismiss\n", "dismiss = Dismiss\nforget = Forget\n", "forget is not in English"],
])("a catalogue in which %j becomes %j is at fault", (from, to, fault) => {
  expect(faultsOf(ENGLISH.replace(from, to))).toEqual([fault]);
});
