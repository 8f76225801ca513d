import { type CodeLine, fill, type ListingLanguage, literal, pairs } from "../../panels/code/listing";
import type { BookSettings } from "../problem";
import type { QueensSettings } from "./keys";
import { METHODS } from "./methods";
import common from "./programs/common.txt?listing";
import pythonHelpers from "./programs/helpers.py?listing";
import pythonMain from "./programs/main.py?listing";
import pseudocode from "./programs/pseudocode.txt?listing";
import java from "./programs/Queens.java?listing";
import cpp from "./programs/queens.cpp?listing";
import javascript from "./programs/queens.js?listing";
import python from "./programs/queens.py?listing";
import rust from "./programs/queens.rs?listing";

const TEMPLATES = { python: [...python, ...pythonHelpers, ...pythonMain], java, cpp, javascript, rust, pseudocode };

export const canCount = ({ mistake }: QueensSettings): boolean => !mistake;

function isListed(language: ListingLanguage, { method, mistake, given, blocked }: QueensSettings): boolean {
  if (language === "python") return true;
  if (given.length > 0) return false;
  const isPlain = !mistake && blocked.length === 0;
  if (language === "javascript" || language === "rust") return isPlain && method === "arrays";
  if (method === "bitmask") return isPlain && language === "java";
  return mistake ? mistake === "no-undo" : METHODS[method].tests === "square";
}

export function listing(language: ListingLanguage, settings: QueensSettings & BookSettings): CodeLine[] | undefined {
  if (!isListed(language, settings)) return undefined;
  const { n, method, mistake, given, blocked, base } = settings;
  return fill([...common, ...TEMPLATES[language]], {
    [mistake ?? method]: true,
    n: literal(n),
    first: settings.stop === "first",
    "by-column": settings.by === "column",
    "from-1": base === 1,
    count: settings.program === "count" && canCount(settings),
    given: pairs(given, base) || false,
    blocked: pairs(blocked, base, language === "java" || language === "cpp" ? "{}" : "()") || false,
  });
}
