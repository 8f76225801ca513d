// The page's side of the analyser. That is a worker which parses, probes and translates programs, lists the edits for
// a fix and compares long answers, any of which could freeze the page. It runs no program, so it needs no sandbox.
import packedParser from "web-tree-sitter/web-tree-sitter.wasm?inert";
import { nextTask } from "../../../app/jobs/slices";
import type { RunnableLanguage } from "../entry/languages";

type Connection = typeof import("./connection");

let connecting: Promise<Connection> | undefined;

/** Has the analyser perform one of its tasks. */
export const analyse: Connection["analyse"] = (name, input, clang) => {
  // Unpacking the worker's script takes a while, so the page may paint first.
  connecting ??= nextTask().then(() => import("./connection"));
  return connecting.then((connection) => connection.analyse(name, input, clang));
};

const loads = new Map<string, Promise<unknown>>();

/** Has the analyser load one of its parts, unless it has been told to already. */
export function loadOnce(part: string, load: () => Promise<unknown>): Promise<unknown> {
  const loading = loads.get(part) ?? load();
  loads.set(part, loading);
  return loading;
}

/** `packedGrammar` gives the language's wasm file for tree-sitter, gzipped and in base64. */
export const loadGrammar = (language: RunnableLanguage, packedGrammar: () => string): Promise<unknown> =>
  loadOnce(language, () => analyse("loadGrammar", { language, parser: packedParser(), grammar: packedGrammar() }));
