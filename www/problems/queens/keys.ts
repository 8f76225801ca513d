import type { By, Mistake, Square } from "../../engine/core";
import { distinct } from "../../ui/lists";
import { flag, type Key, listOf, oneOf, optional, pair, stop, type ValuesOf, whole } from "../keys";
import { bugNumber, METHOD_NAMES, MISTAKES } from "./methods";

const squares: Key<Square[]> = listOf([], pair(".", "allowed-squares"));
const named = oneOf<Mistake>("cells", ...MISTAKES.toSorted());

export const keys = {
  // With `hide`, the faulty line of a mistake is not shown, and the link holds the mistake's
  // number instead of its name.
  hide: flag,
  n: whole(4),
  method: oneOf("arrays", ...METHOD_NAMES),
  stop,
  by: oneOf<By>("row", "column"),
  blocked: {
    ...squares,
    read(value: string) {
      const listed = squares.read(value);
      return listed && distinct(listed);
    },
  },
  given: squares,
  mistake: optional({
    ...named,
    read: (value) => MISTAKES.find((bug) => String(bugNumber(bug)) === value) ?? named.read(value),
  }),
  // A student's own queens in a puzzle. Unlike given ones, they may clash.
  queens: squares,
};

export type QueensSettings = ValuesOf<typeof keys>;
