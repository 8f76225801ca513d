// A Vite plugin: `import weights from "./font.woff2?outlines"` gives the outline of each character of a variable font.
// The page then needs no library to read fonts. www/features/handouts/outlines.d.ts describes the result.
import { readFileSync } from "node:fs";
import { create } from "fontkit";

const SUFFIX = "?outlines";
const WEIGHTS = { regular: 400, bold: 700 };
/** The size of an em in the outlines, whose coordinates are whole numbers. */
const EM = 1000;
const COMMANDS = { moveTo: "m", lineTo: "l", quadraticCurveTo: "q", bezierCurveTo: "c", closePath: "z" };

/**
 * Writes an outline as an SVG path whose commands are all relative, so that it can follow a move to any place.
 * @param {import("fontkit").Path} path
 */
function relativePath({ commands }) {
  let [pen, start] = [
    [0, 0],
    [0, 0],
  ];
  const written = commands.map(({ command, args }) => {
    const points = args.map(Math.round);
    const offsets = points.map((value, index) => value - (pen[index % 2] ?? 0));
    pen = command === "closePath" ? start : points.slice(-2);
    if (command === "moveTo") start = pen;
    return COMMANDS[command] + offsets.join(" ");
  });
  return written.join("").replaceAll(" -", "-");
}

/** @param {import("fontkit").Font} font */
function glyphsOf(font) {
  const scale = EM / font.unitsPerEm;
  // A combining mark has no place of its own in a line, so it is left out.
  const signs = font.characterSet
    .map((code) => String.fromCodePoint(code))
    .filter((sign) => /[^\p{M}\p{C}]/u.test(sign));
  return Object.fromEntries(
    signs.map((sign) => {
      const { advanceWidth, path } = font.glyphForCodePoint(sign.codePointAt(0) ?? 0);
      return [sign, [Math.round(advanceWidth * scale), relativePath(path.scale(scale, -scale))]];
    }),
  );
}

/** @returns {import("vite").Plugin} */
export function outlines() {
  return {
    name: "outlines",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const font = /** @type {import("fontkit").Font} */ (create(readFileSync(id.slice(0, -SUFFIX.length))));
      const weights = Object.entries(WEIGHTS).map(([name, wght]) => [name, glyphsOf(font.getVariation({ wght }))]);
      const json = JSON.stringify({ em: EM, ...Object.fromEntries(weights) });
      return { code: `export default JSON.parse(${JSON.stringify(json)});`, moduleType: "js" };
    },
  };
}
