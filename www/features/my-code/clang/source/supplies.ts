// In C, LeetCode passes the length of an array in a parameter of its own, and gets the length of the result through
// a pointer. The Input box has no values for these, so they are recognised by their names.
import { childIn, type SyntaxNode } from "../../syntax/parse";
import { type Declarations, readDeclarator } from "./declarations";

/** Where the value of a parameter comes from. `of` is the number of a value in the Input box. */
export type Supply =
  | { kind: "argument" | "length" | "row-length" | "row-lengths"; of: number }
  | { kind: "result-length" | "result-row-lengths" };

/** Unless the function `mayBeEntry`, each of its parameters is an argument like any other. */
export function suppliesOf(parameters: SyntaxNode[], declarations: Declarations, mayBeEntry: boolean): Supply[] {
  let [count, array] = [0, ""];
  return parameters.map((parameter): Supply => {
    const declarator = readDeclarator(childIn(parameter, "declarator"));
    const [name, depth] = [declarator.name?.text ?? "", declarations.typeOf(parameter, declarator).levels.length];
    const suffix = array && name.startsWith(array) ? name.slice(array.length) : "";
    if (mayBeEntry) {
      if (/^_?col(umn)?_?size/i.test(suffix)) return { kind: depth > 0 ? "row-lengths" : "row-length", of: count - 1 };
      if (depth === 0 && /^_?(row_?)?size$/i.test(suffix)) return { kind: "length", of: count - 1 };
      if (depth === 2 && /col\w*size/i.test(name)) return { kind: "result-row-lengths" };
      if (depth === 1 && /^(ret|res)\w*size$/i.test(name)) return { kind: "result-length" };
    }
    array = depth > 0 ? name : "";
    return { kind: "argument", of: count++ };
  });
}
