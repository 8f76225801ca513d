import { fill, type Language, type Line, literal, pairs } from "../../panels/code/listing";
import type { Book } from "../problem";
import type { QueensSettings } from "./keys";
import { METHODS } from "./methods";
import common from "./programs/common.txt?listing";
import pseudocode from "./programs/pseudocode.txt?listing";
import java from "./programs/Queens.java?listing";
import cpp from "./programs/queens.cpp?listing";
import javascript from "./programs/queens.js?listing";
import python from "./programs/queens.py?listing";
import rust from "./programs/queens.rs?listing";

const TEMPLATES = { python, java, cpp, javascript, rust, pseudocode };

export const canCount = ({ method, mistake }: QueensSettings): boolean => !!METHODS[method].canCount && !mistake;

export function listing(language: Language, settings: QueensSettings & Book): Line[] | undefined {
  const { n, method, mistake, given, blocked, base } = settings;
  const isPlain = !mistake && given.length + blocked.length === 0;
  if (language !== "python" && !(isPlain && METHODS[method].languages?.includes(language))) return undefined;
  return fill([...common, ...TEMPLATES[language]], {
    [mistake ?? method]: true,
    n: literal(n),
    first: settings.stop === "first",
    "by-column": settings.by === "column",
    "from-1": base === 1,
    count: settings.program === "count" && canCount(settings),
    given: pairs(given, base) || false,
    blocked: pairs(blocked, base) || false,
  });
}
