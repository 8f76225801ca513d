// Turns one of the page's SVG drawings into an SVG or PNG file that does not need the page's style sheets.
import { render, type VNode } from "preact";
import { Refused } from "../../app/errors";
import { inSlices, lazily } from "../../app/jobs/in-slices";
import { nextTask } from "../../app/jobs/slices";
import { t } from "../../locales";
import { FONTS, letter, Outlines } from "./lettering";
import { create, type Look, set } from "./svg";

/** The CSS properties that are copied into the file, as attributes. */
const STYLES = [
  ...["fill", "stroke"].flatMap((paint) => [paint, `${paint}-opacity`]),
  ...["width", "dasharray", "linecap", "linejoin"].map((part) => `stroke-${part}`),
  "font-size",
  "font-weight",
  "text-anchor",
  "opacity",
];
/**
 * The limits of a canvas, in pixels: the largest area that Mobile Safari allows, and the longest side that every
 * browser allows.
 */
const CANVAS = { area: 4096 ** 2, side: 16384 };
const PNG_SCALE = { least: 0.75, most: 3 };
/** A small picture is enlarged up to this many pixels. Painting more would make the page unresponsive. */
const PNG_AREA = 2e6;
/** The size of a caption's type, as a share of the picture's width. */
const CAPTION_SIZE = 0.05;

/** The look of an element that the page's styles hide. */
const HIDDEN: Look = {};

function lookOf(element: Element): Look {
  const style = getComputedStyle(element);
  if (style.display === "none") return HIDDEN;
  const look: Look = {};
  for (const name of STYLES) {
    const value = style.getPropertyValue(name);
    // SVG 1.1 has no `rgba()`, and no quotes in `url()`.
    const [, colour, alpha] = /^rgba(.*), (.*)\)/.exec(value) ?? [];
    look[name] ??= colour ? `rgb${colour})` : value.replace(/px|"/g, "");
    if (alpha) look[`${name}-opacity`] = alpha;
  }
  // The dashes of a path with `pathLength` only serve its animation, and few renderers support that attribute.
  if (element.hasAttribute("pathLength")) look["stroke-dasharray"] = "none";
  return look;
}

/**
 * Reads the styles of a drawing that is in the page. Returns the changes that give each element an attribute for every
 * style in which it differs from its parent.
 */
function styleChanges(svg: Element, outlines: Outlines): (() => void)[] {
  // A tree has thousands of elements but only dozens of different looks, so each look is computed once.
  const known = new Map<string, Look>();
  const changes: (() => void)[] = [];
  const visit = (element: Element, path: string, inherited: Look): void => {
    const own = ["class", ...STYLES].map((name) => element.getAttribute(name));
    const key = path + element.tagName + own + element.previousElementSibling?.matches(".halo");
    const look = known.get(key) ?? lookOf(element);
    known.set(key, look);
    if (look === HIDDEN) return void changes.push(() => element.remove());
    changes.push(() => {
      // These attributes only matter to the page's own style sheets and tests.
      for (const name of ["style", "data-picture"]) element.toggleAttribute(name, false);
      for (const name of STYLES) {
        if (look[name] !== inherited[name]) element.setAttribute(name, look[name] ?? "");
        else element.removeAttribute(name);
      }
    });
    for (const child of element.children) visit(child, key, { ...look, opacity: "1" });
    if (element.tagName === "text") changes.push(() => letter(element, look, outlines));
  };
  visit(svg, "", {});
  return changes;
}

/**
 * Renders a drawing and returns a copy whose styles are attributes. It pauses between stages to keep the page
 * responsive.
 */
async function styled(drawing: VNode, outlines: Outlines): Promise<SVGSVGElement> {
  const host = document.createElement("div");
  // An exported board has no band behind its active row or column, so `by-highlight` makes the board highlight it.
  host.className = "export by-highlight";
  await nextTask();
  render(drawing, host);
  await nextTask();
  const page = document.documentElement.dataset;
  const { theme } = page;
  // An export is always light, but colours are set on the root element, so the whole page is switched to light. The
  // user does not see that, because the theme is restored before the browser next paints.
  page.theme = "light";
  document.body.append(host);
  const changes = styleChanges(host.firstChild as Element, outlines);
  host.remove();
  page.theme = theme;
  await inSlices(lazily(changes, (change) => change()));
  await nextTask();
  const svg = host.firstChild?.cloneNode(true) as SVGSVGElement;
  render(null, host);
  return svg;
}

/** Writes a line under what a drawing holds, and makes room for it. */
function addCaption(svg: SVGSVGElement, caption: string, outlines: Outlines): void {
  const { x, y, width, height } = svg.viewBox.baseVal;
  const size = width * CAPTION_SIZE;
  const look = { "font-size": `${size}`, "font-weight": "700", "text-anchor": "middle", fill: "#000", stroke: "none" };
  const text = create("text", { ...look, x: x + width / 2, y: y + height + 1.5 * size });
  svg.append(Object.assign(text, { textContent: caption }));
  letter(text, look, outlines);
  set(svg, { viewBox: [x, y, width, height + 2 * size].join(" ") });
}

/** A picture is a list of layers of the same size, from the bottom one to the top one. */
type Picture = [SVGSVGElement, ...SVGSVGElement[]];

/**
 * Turns `drawings` into the layers of one picture with a white background. Each must be an `svg` with the same
 * `viewBox`.
 */
export async function layersOf(drawings: VNode[], title: string, caption?: string): Promise<Picture> {
  const layers: SVGSVGElement[] = [];
  for (const drawing of drawings) {
    const outlines = new Outlines(layers.length);
    const svg = await styled(drawing, outlines);
    if (caption) addCaption(svg, caption, outlines);
    outlines.addTo(svg);
    const box = svg.viewBox.baseVal;
    const [x, y, width, height] = [box.x - 8, box.y - 8, Math.ceil(box.width) + 16, Math.ceil(box.height) + 16];
    set(svg, { viewBox: [x, y, width, height].join(" "), width, height, "font-family": FONTS.latin });
    if (layers.length === 0) {
      const name = Object.assign(create("title"), { textContent: title });
      svg.prepend(name, create("rect", { x, y, width, height, fill: "#fff" }));
    }
    layers.push(svg);
  }
  return layers as Picture;
}

const markupOf = (svg: SVGSVGElement): string => new XMLSerializer().serializeToString(svg);

export async function toSvg([lowest, ...others]: Picture): Promise<Blob> {
  const END = "</svg>";
  // Each other layer's content goes before the end of the lowest layer.
  const contentOf = (layer: SVGSVGElement): string =>
    markupOf(layer)
      .slice(0, -END.length)
      .replace(/^<svg[^>]*>/, "");
  const start = markupOf(lowest).slice(0, -END.length);
  const contents = await inSlices(lazily(others, (layer) => new Blob([contentOf(layer)])));
  return new Blob([start, ...contents, END]);
}

export async function toPng(layers: Picture): Promise<Blob> {
  const [width, height] = [layers[0].width.baseVal.value, layers[0].height.baseVal.value];
  const wanted = Math.max(1, Math.sqrt(PNG_AREA / width / height));
  const scale = Math.min(wanted, PNG_SCALE.most, CANVAS.side / width, Math.sqrt(CANVAS.area / width / height));
  const refusal = new Refused(t("export-too-wide", { width }));
  if (scale < PNG_SCALE.least) throw refusal;
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const pen = canvas.getContext("2d");
  // The first use of a canvas allocates its memory. That takes as long as drawing a layer, so it is done separately.
  pen?.clearRect(0, 0, 1, 1);
  for (const layer of layers) {
    await nextTask();
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(markupOf(layer))}`;
    await image.decode();
    await nextTask();
    pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  await nextTask();
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw refusal;
  return png;
}
