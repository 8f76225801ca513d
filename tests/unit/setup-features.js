// Lets a unit test import any module of a feature directly, without a browser and without the feature's index.ts.
import { cataloguesOf } from "../../tools/messages.js";
import { addCatalogue, LOCALES } from "../../www/locales";

// These are all that the modules ask of a browser as they load.
globalThis.document ??= { childNodes: [], createElement: () => ({}) };
globalThis.addEventListener ??= () => {};

/** Returns a function that gives the messages that the features' index.ts files would add. */
function readerOf(locale) {
  const texts = [...cataloguesOf(locale)].flatMap(([folder, text]) => (/^features\/[\w-]+$/.test(folder) ? text : []));
  return () => texts.join("\n");
}

addCatalogue(Object.fromEntries(LOCALES.map((locale) => [`./${locale}.ftl`, readerOf(locale)])));
