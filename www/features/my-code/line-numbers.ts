// Removes the line numbers that are copied with a program from a web page, a PDF or an editor.

/** Fewer numbers than this may count upwards by chance. */
const MIN_LINES = 3;
const NUMBER = /^[ \t\u00a0]*(\d+)(?:[.:)、]|[ \t]*\|)?/;

const countsUp = (numbers: number[]): boolean =>
  numbers.length >= MIN_LINES && numbers.every((number, at) => at === 0 || number === (numbers[at - 1] ?? 0) + 1);

const indentsOf = (lines: string[]): number[] => lines.map((it) => it.search(/\S/)).filter((it) => it >= 0);

function dedented(lines: string[]): string[] {
  const least = indentsOf(lines).reduce((a, b) => Math.min(a, b), Infinity);
  return lines.map((it) => it.slice(least));
}

/** Each line starts with its number. */
function withoutPrefixes(lines: string[]): string[] | undefined {
  if (!countsUp(lines.filter((it) => it.trim()).map((it) => Number(NUMBER.exec(it)?.[1])))) return undefined;
  const cut = dedented(lines.map((it) => it.replace(NUMBER, "")));
  // If the code stands in a column of its own, a number with more digits has fewer spaces after it.
  const inColumn = dedented(lines.map((it) => it.replace(NUMBER, ({ length }) => " ".repeat(length))));
  const widths = (own: string[]): number => new Set(indentsOf(own)).size + indentsOf(own).filter((it) => it % 2).length;
  return widths(inColumn) < widths(cut) && !lines.some((it) => /^\s*\d+\W?\t/.test(it)) ? inColumn : cut;
}

/** The numbers have lines of their own: all before the code, all after it, or each before its line. */
function withoutNumberLines(lines: string[]): string[] | undefined {
  const isNumber = (line: string): boolean => /^\s*\d+\s*$/.test(line);
  const [numbers, code] = [lines.filter(isNumber).map(Number), lines.filter((it) => !isNumber(it))];
  return countsUp(numbers) && numbers.length >= indentsOf(code).length ? code : undefined;
}

/** Returns `undefined` if the lines of the text are not numbered. */
export function withoutLineNumbers(text: string): string | undefined {
  const lines = text.split("\n");
  return (withoutPrefixes(lines) ?? withoutNumberLines(lines))?.join("\n");
}
