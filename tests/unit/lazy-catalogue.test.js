// A catalogue reads each message when it is first used. It must say what Fluent says when it has read them all.
import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { expect, test, vi } from "vitest";
import { LOCALES, list, number, openCatalogue, t } from "../../www/locales";
import { catalogueOf } from "../../www/locales/catalogue";
import { openAfresh, sentence } from "./support.js";

const referredBy = (part) =>
  part && typeof part === "object"
    ? [...(part.type === "mesg" ? [part.name] : []), ...Object.values(part).flatMap(referredBy)]
    : [];

test.each(LOCALES)("each message of %s is read whole, with those that it refers to", (locale) => {
  const text = readFileSync(new URL(`../../www/locales/${locale}.ftl`, import.meta.url), "utf8");
  const messages = new FluentResource(text).body;
  const shared = catalogueOf(locale, text);
  expect(messages.map(({ id }) => shared.message(id))).toEqual(messages);

  const referring = messages.filter((message) => referredBy(message).length > 0);
  expect(referring.length).toBeGreaterThan(10);
  const unread = referring.flatMap((message) => {
    const fresh = catalogueOf(locale, text);
    fresh.message(message.id);
    return referredBy(message).filter((id) => !fresh.bundle.hasMessage(id));
  });
  expect(unread).toEqual([]);
});

test.each(LOCALES)("numbers in %s are written as Intl and Fluent write them", (locale) => {
  const plain = new FluentBundle(locale, { useIsolating: false });
  plain.addResource(
    new FluentResource(readFileSync(new URL(`../../www/locales/${locale}.ftl`, import.meta.url), "utf8")),
  );
  openCatalogue(locale);
  for (const value of [0, 1, 2, 999, 1000, -1, 0.5, 1234567]) {
    expect(number(value)).toBe(new Intl.NumberFormat(locale).format(value));
    const args = { toGo: value, solutions: value };
    expect(t("to-go", args)).toBe(plain.formatPattern(plain.getMessage("to-go").value, args));
  }
});

test("a first sentence waits for no formatter", () => {
  openCatalogue("zh");
  const formatters = [vi.spyOn(Intl, "NumberFormat"), vi.spyOn(Intl, "ListFormat")];
  openAfresh("locale=en&step=30");
  expect([sentence(), list(["one"])]).toEqual([expect.stringMatching(/\d/), "one"]);
  for (const formatter of formatters) expect(formatter).not.toHaveBeenCalled();
});
