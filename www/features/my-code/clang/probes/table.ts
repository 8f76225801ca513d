// What the page knows about the probes of one compiled program. A probe passes only its number in this table.
import type { Level } from "../source/declarations";
import type { Supply } from "../source/supplies";

/** Each variable is given by its number in the table. */
export type Point =
  /** `values` are the arguments. An argument that cannot be shown is `null`. */
  | { kind: "enter"; site: number; values: (number | null)[]; locals: number[]; around: number[] }
  /** `locals` is `null` for a loop or a test outside the search. */
  | { kind: "turn"; site: number; values: number[]; locals: number[] | null }
  /** `line` is given if the test may change a variable or print. */
  | { kind: "test"; site: number; line: number | null; locals: number[] | null }
  | { kind: "look" | "call"; line: number; locals: number[] }
  | { kind: "return"; line: number; value: number | null; locals: number[] };

/** A place where the page fills in a parameter of the entry or of its class's constructor, or reads the result. */
export type Exchange =
  | { kind: "parameter"; variable: number | null; supply: Supply; isOfOwner: boolean; type: string }
  | { kind: "result"; variable: number | null };

export interface Table {
  variables: { name: string; levels: Level[] }[];
  points: Point[];
  exchanges: Exchange[];
}
