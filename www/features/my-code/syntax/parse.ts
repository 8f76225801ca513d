// Parses a source with tree-sitter, and copies the result into plain objects. This runs in the analyser.
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { unpack } from "../../../engine/unpack";
import type { RunnableLanguage } from "../entry/languages";

export interface SyntaxNode {
  type: string;
  /** The name of its place in its parent, such as `body`. */
  field: string | null;
  start: number;
  end: number;
  /** These two count from 1. */
  line: number;
  lastLine: number;
  text: string;
  /** False for a keyword or a sign. */
  isNamed: boolean;
  isMissing: boolean;
  parent: SyntaxNode | undefined;
  children: SyntaxNode[];
}

/** Web pages and word processors put these in copied code. Outside a string or a comment they mean a space. */
export const ODD_SPACES = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/g;

let started: Promise<void> | undefined;
const parsers = new Map<RunnableLanguage, Parser>();

/** `parser` and `grammar` are the wasm files of tree-sitter and of the language, gzipped and in base64. */
export async function loadGrammar(packed: {
  language: RunnableLanguage;
  parser: string;
  grammar: string;
}): Promise<void> {
  started ??= unpack(packed.parser).then((wasmBinary) => Parser.init({ wasmBinary, locateFile: () => "" }));
  const [grammar] = await Promise.all([unpack(packed.grammar), started]);
  parsers.set(packed.language, new Parser().setLanguage(await Language.load(new Uint8Array(grammar))));
}

/** Parses a source, and returns what `read` makes of the tree. */
export function readTree<T>(language: RunnableLanguage, source: string, read: (cursor: TreeCursor) => T): T {
  const tree = parsers.get(language)?.parse(source);
  if (!tree) throw new Error(`the grammar of ${language} has not been loaded`);
  const cursor = tree.walk();
  const result = read(cursor);
  cursor.delete();
  tree.delete();
  return result;
}

export const parse = (language: RunnableLanguage, source: string): SyntaxNode =>
  readTree(language, source, (cursor) => ({ ...copy(cursor, source, undefined), start: 0, end: source.length }));

function copy(cursor: TreeCursor, source: string, parent: SyntaxNode | undefined): SyntaxNode {
  const {
    nodeType: type,
    currentFieldName: field,
    startIndex: start,
    endIndex: end,
    nodeIsNamed: isNamed,
    nodeIsMissing: isMissing,
  } = cursor;
  const [line, lastLine, text] = [cursor.startPosition.row + 1, cursor.endPosition.row + 1, source.slice(start, end)];
  const node: SyntaxNode = { type, field, start, end, line, lastLine, text, isNamed, isMissing, parent, children: [] };
  if (!cursor.gotoFirstChild()) return node;
  do node.children.push(copy(cursor, source, node));
  while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}

export const childIn = (node: SyntaxNode | undefined, field: string): SyntaxNode | undefined =>
  node?.children.find((child) => child.field === field);

/** Returns the children that are neither keywords, signs nor comments. */
export const partsOf = (node: SyntaxNode | undefined): SyntaxNode[] =>
  node?.children.filter(({ isNamed, type }) => isNamed && type !== "comment") ?? [];

/** Returns a node and everything below it, in the order of the source. */
export const descendantsOf = (node: SyntaxNode): SyntaxNode[] => [node, ...node.children.flatMap(descendantsOf)];

export const isInside = ({ start, end }: SyntaxNode, outer: SyntaxNode): boolean =>
  outer.start <= start && end <= outer.end;
