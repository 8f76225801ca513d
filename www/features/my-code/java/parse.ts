// Parses Java for the translator.
import type { TreeCursor } from "web-tree-sitter";
import { listNodes } from "../syntax/nodes";
import { ODD_SPACES, readTree } from "../syntax/parse";

/** The grammar may read `(n) - 1` as a cast of `-1`, which Java never does. Returns the source without those parentheses. */
function withoutFalseCasts(cursor: TreeCursor, source: string): string {
  const letters = source.split("");
  for (const cast of cursor.currentNode.descendantsOfType("cast_expression")) {
    const [type, value] = [cast.childForFieldName("type"), cast.childForFieldName("value")];
    if (!type?.type.endsWith("identifier") || !/^[-+]/.test(value?.text ?? "")) continue;
    for (const part of cast.children) if (["(", ")"].includes(part.type)) letters[part.startIndex] = " ";
  }
  return letters.join("");
}

/**
 * Lists the nodes of a source. What it changes before parsing keeps every position, and the
 * translator takes the text of each token from the source as it was typed.
 */
export function javaNodesOf(typed: string): string {
  const source = typed.replace(ODD_SPACES, " ");
  const found = readTree("java", source, (cursor) => {
    const corrected = withoutFalseCasts(cursor, source);
    return corrected === source ? listNodes(cursor) : { corrected };
  });
  return typeof found === "string" ? found : javaNodesOf(found.corrected);
}
