// What the code that lists sites and places probes must know about a language with braces.
import type { SyntaxNode } from "./parse";

export interface FunctionHead {
  name: string;
  /** Another name by which the function can be called. */
  alias?: string | undefined;
  owner: string;
  parameters: string[];
  required: number;
}

export interface LoopHead {
  /** The source of an expression for the value that a turn tries, or an empty text. */
  variable: string;
  /** The source of what the loop runs over. */
  over: string;
}

export interface Call {
  name: string;
  isMember: boolean;
  /** The functions that it may start, if the grammar knows that better than the name tells. */
  targets?: SyntaxNode[];
}

/** Where a probe is put. */
export interface Place {
  node: SyntaxNode;
  /** The recursive function that holds the node, if one does. */
  search: SyntaxNode | undefined;
  /** Whether each statement here is followed by a look at the variables. */
  looks: boolean;
}

export interface Grammar {
  /** Each of these returns `undefined` for a node of another kind. */
  functionAt(node: SyntaxNode): FunctionHead | undefined;
  loopAt(node: SyntaxNode): LoopHead | undefined;
  callsAt(node: SyntaxNode): Call[];
  /** The types of the nodes that are names, that have a `condition`, and that hold statements in a row. */
  names: string[];
  branches: string[];
  blocks: string[];
  /** The types of the statements that can change a variable. */
  statements: string[];
  /** The types of all functions, with or without a name. */
  functions: string[];
}

/** Each of these returns the source of a node with its probe, given the source without it. */
export interface Probes {
  /** `site` is given if the function or the loop is recorded. Otherwise it only gets a tick for the time limit. */
  functionBody(body: string, place: Place, site: number | undefined): string;
  loopBody(body: string, place: Place, site: number | undefined): string;
  statement(statement: string, place: Place): string;
  test(condition: string, place: Place, site: number): string;
  call(call: string, place: Place): string;
  /** Is offered every other node, for such things as `return`. */
  other(source: string, place: Place): string;
}
