// Draws the text of an exported picture as the outlines of the page's typeface. A font that is embedded in an SVG would
// not do, because LibreOffice ignores it. The text itself stays in the file, unseen, for screen readers and searches.
import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?outlines";
import { lettersIn } from "../../ui/letters";
import { create, type Look, set } from "./svg";

/**
 * The fonts of the characters that have no outlines here. Chinese text has its own list, because CairoSVG uses only the
 * first family of a list, even for a character that the family lacks.
 */
export const FONTS = {
  latin: "Inter, Arial, sans-serif",
  chinese: "Noto Sans CJK SC, PingFang SC, Microsoft YaHei, sans-serif",
};
const XLINK = "http://www.w3.org/1999/xlink";
const LIGHTEST_BOLD = 600;
/** The share of a line's width that lies to the left of its `x`, for each `text-anchor`. */
const ANCHORS: Record<string, number> = { start: 0, middle: 0.5, end: 1 };
/** The height above the baseline of the line through a rejected or undone colour's name, in ems. */
const STRIKE_HEIGHT = 0.3;

type Weight = "regular" | "bold";

const isFullWidth = (sign: string): boolean => lettersIn(sign) > sign.length;
const numberIn = (element: Element, name: string): number => Number.parseFloat(element.getAttribute(name) ?? "0");
const rounded = (value: number): number => Number(value.toFixed(4));

/** The outlines that one layer of a picture uses. Each is defined once, which halves the size of a large tree's file. */
export class Outlines {
  readonly #layer: number;
  readonly #paths = new Map<string, string>();

  /** `layer` keeps the ids of different layers apart. */
  constructor(layer: number) {
    this.#layer = layer;
  }

  /** Returns an element that draws a character at `x`, in the units of the typeface. */
  use(weight: Weight, sign: string, x: number): Element {
    const id = `${weight}-${sign.codePointAt(0)}-${this.#layer}`;
    this.#paths.set(id, inter[weight][sign]?.[1] ?? "");
    const use = create("use", x ? { x } : {});
    // SVG 1.1 has no plain `href`.
    use.setAttributeNS(XLINK, "xlink:href", `#${id}`);
    return use;
  }

  addTo(svg: Element): void {
    const definitions = create("defs");
    for (const [id, d] of this.#paths) definitions.append(create("path", { id, d }));
    svg.setAttributeNS("http://www.w3.org/2000/xmlns/", "xmlns:xlink", XLINK);
    svg.prepend(definitions);
  }
}

/** Returns the shapes of one line of text. A Chinese character stays text, and is one em wide in every font. */
function shapesOf(line: Element, look: Look, outlines: Outlines): Element[] {
  const weight = Number(look["font-weight"]) >= LIGHTEST_BOLD ? "bold" : "regular";
  const [size, x, y] = [Number(look["font-size"]), numberIn(line, "x"), numberIn(line, "y")];
  const [scale, signs] = [size / inter.em, [...line.textContent.trim().replace(/ +/g, " ")]];
  const advanceOf = (sign: string): number => inter[weight][sign]?.[0] ?? inter.em;
  const width = signs.reduce((sum, sign) => sum + advanceOf(sign), 0) * scale;
  const left = rounded(x - width * (ANCHORS[look["text-anchor"] ?? ""] ?? 0));
  const letters = create("g", { transform: `translate(${left} ${y}) scale(${scale})` });
  if (look.stroke !== "none") set(letters, { "stroke-width": Math.round(Number(look["stroke-width"]) / scale) });
  const shapes = [letters];
  let pen = 0;
  for (const sign of signs) {
    if (isFullWidth(sign)) {
      const place = { x: rounded(left + pen * scale), y, "text-anchor": "start" };
      shapes.push(Object.assign(create("text", place), { textContent: sign }));
    } else if (sign.trim()) letters.append(outlines.use(weight, sign, pen));
    pen += advanceOf(sign);
  }
  // CairoSVG ignores `text-decoration`.
  if (line.matches(".captions .hollow text")) {
    shapes.push(create("path", { d: `M${left} ${y - STRIKE_HEIGHT * size}h${width}`, stroke: look.fill }));
  }
  return shapes;
}

/** Returns a group that draws a text, and takes the text's styles and place. */
function drawingOf(text: Element, look: Look, outlines: Outlines): Element {
  const group = create("g", { "aria-hidden": true });
  for (const { name, value } of text.attributes) if (!["class", "x", "y"].includes(name)) set(group, { [name]: value });
  for (const line of text.children.length > 0 ? text.children : [text]) group.append(...shapesOf(line, look, outlines));
  return group;
}

/**
 * Rewrites a text element so that every SVG 1.1 renderer draws it alike. Its styles must be attributes already. Its
 * children, if it has any, must be its lines, each with an `x` and a `y`.
 */
export function letter(text: Element, look: Look, outlines: Outlines): void {
  const signs = [...text.textContent.trim()];
  if (signs.length === 0) return void text.remove();
  // LibreOffice ignores `dy`, which the drawings give in ems.
  set(text, { y: rounded(numberIn(text, "y") + numberIn(text, "dy") * Number(look["font-size"])) });
  text.removeAttribute("dy");
  if (signs.some(isFullWidth)) set(text, { "font-family": FONTS.chinese });
  // The widths of other characters, such as those of a Greek or Arabic name, depend on the reader's fonts.
  const canDraw = signs.every((sign) => sign in inter.regular || isFullWidth(sign));
  const seen = canDraw ? drawingOf(text, look, outlines) : text;
  if (canDraw) {
    text.before(seen);
    set(text, { "fill-opacity": 0, stroke: "none" });
  }
  // Without `paint-order`, a text's stroke would cover its letters. So the stroke becomes a copy behind the text.
  if (look.stroke === "none") return;
  const halo = set(seen.cloneNode(true) as Element, { fill: look.stroke, "aria-hidden": true });
  halo.removeAttribute("class");
  seen.before(halo);
  set(seen, { stroke: "none" });
}
