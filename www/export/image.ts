// A drawing of the page's as a file that needs none of the page's styles.
import { render, type VNode } from "preact";
import { Refused } from "../app/errors";
import { nextTask } from "../app/jobs/slices";
import { t } from "../locales";
import { lettersIn } from "../ui/letters";

const STYLES = [
  ...["fill", "stroke"].flatMap((paint) => [paint, `${paint}-opacity`]),
  ...["width", "dasharray", "linecap", "linejoin"].map((part) => `stroke-${part}`),
  "font-size",
  "font-weight",
  "text-anchor",
  "opacity",
];
/** CairoSVG tries only the first family of a list, and takes no missing character from another. */
const FONTS = {
  latin: "Arial, sans-serif",
  chinese: "Noto Sans CJK SC, PingFang SC, Microsoft YaHei, sans-serif",
};
/** Mobile Safari's largest canvas, and the longest side that every browser allows. */
const CANVAS = { area: 4096 ** 2, side: 16384 };
const PNG_SCALE = { least: 0.75, most: 3 };
/** A picture is enlarged up to this area. More would hold the page up while it is painted. */
const PNG_AREA = 2e6;

type Look = Record<string, string>;

function set(element: Element, attributes: object): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const create = (tag: string, attributes = {}): Element =>
  set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

function lookOf(element: Element): Look {
  const style = getComputedStyle(element);
  const look: Look = {};
  for (const name of STYLES) {
    const value = style.getPropertyValue(name);
    // SVG 1.1 has no `rgba()`, and no quotes in `url()`.
    const [, colour, alpha] = /^rgba(.*), (.*)\)/.exec(value) ?? [];
    look[name] ??= colour ? `rgb${colour})` : value.replace(/px|"/g, "");
    if (alpha) look[`${name}-opacity`] = alpha;
  }
  // These dashes only serve the animation, and few renderers know `pathLength`.
  if (element.hasAttribute("pathLength")) look["stroke-dasharray"] = "none";
  return look;
}

/** Spells out what SVG 1.1 renderers get wrong in a text whose styles are written in. */
function simplifyText(text: Element, look: Look): void {
  const [letters, size] = [lettersIn(text.textContent), Number(look["font-size"])];
  if (letters > text.textContent.length) set(text, { "font-family": FONTS.chinese });
  // LibreOffice ignores `dy`, which the drawings give in ems.
  const y = Number(text.getAttribute("y")) + Number.parseFloat(text.getAttribute("dy") ?? "0") * size;
  set(text, { y });
  text.removeAttribute("dy");
  // CairoSVG ignores `text-decoration`. A letter is a little over half an em wide.
  if (text.matches(".passing")) {
    const d = `M${text.getAttribute("x")} ${y - 0.3 * size}h${0.53 * size * letters}`;
    text.after(create("path", { d, stroke: look.fill }));
  }
  // Without `paint-order` a halo covers its text, so it becomes a copy below it.
  if (look.stroke === "none") return;
  const halo = text.cloneNode(true) as Element;
  halo.removeAttribute("class");
  text.before(halo);
  set(halo, { fill: look.stroke });
  set(text, { stroke: "none" });
}

/** Writes on each element the styles in which it differs from its parent. */
function resolveStyles(svg: Element): void {
  // A tree has thousands of elements, but only dozens of looks.
  const known = new Map<string, Look>();
  const changes: (() => void)[] = [];
  const visit = (element: Element, path: string, inherited: Look): void => {
    const own = ["class", ...STYLES].map((name) => element.getAttribute(name));
    const key = path + element.tagName + own + element.previousElementSibling?.matches(".halo");
    const look = known.get(key) ?? lookOf(element);
    known.set(key, look);
    changes.push(() => {
      // These only serve the page's style sheet and scripts.
      for (const name of ["style", "data-picture"]) element.toggleAttribute(name, false);
      for (const name of STYLES) {
        if (look[name] !== inherited[name]) element.setAttribute(name, look[name] ?? "");
        else element.removeAttribute(name);
      }
    });
    for (const child of element.children) visit(child, key, { ...look, opacity: "1" });
    if (element.tagName === "text") changes.push(() => simplifyText(element, look));
  };
  visit(svg, "", {});
  for (const change of changes) change();
}

/** Copies a drawing, with its styles written in, and leaves the page free between the stages. */
async function styled(drawing: VNode): Promise<SVGSVGElement> {
  const host = document.createElement("div");
  // With no band behind it, a board marks its active line itself.
  host.className = "export by-highlight";
  await nextTask();
  render(drawing, host);
  await nextTask();
  const page = document.documentElement.dataset;
  const { theme } = page;
  // The colours are worked out at the root. Nothing is painted before the theme is back.
  page.theme = "light";
  document.body.append(host);
  resolveStyles(host.firstChild as Element);
  host.remove();
  page.theme = theme;
  const svg = host.firstChild?.cloneNode(true) as SVGSVGElement;
  render(null, host);
  return svg;
}

/** Layers of one size, the lowest first. */
type Picture = [SVGSVGElement, ...SVGSVGElement[]];

/** Each of the `drawings` is an `svg` with the same `viewBox`. */
export async function standAlone(drawings: VNode[], title: string): Promise<Picture> {
  const layers: SVGSVGElement[] = [];
  for (const drawing of drawings) {
    const svg = await styled(drawing);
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

export function toSvg([lowest, ...others]: Picture): string {
  lowest.append(...others.flatMap((layer) => [...layer.children]));
  return markupOf(lowest);
}

export async function toPng(layers: Picture): Promise<Blob> {
  const [width, height] = [layers[0].width.baseVal.value, layers[0].height.baseVal.value];
  const wanted = Math.max(1, Math.sqrt(PNG_AREA / width / height));
  const scale = Math.min(wanted, PNG_SCALE.most, CANVAS.side / width, Math.sqrt(CANVAS.area / width / height));
  const refusal = new Refused(t("export-too-wide", { width }));
  if (scale < PNG_SCALE.least) throw refusal;
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const pen = canvas.getContext("2d");
  // The first drawing allocates the canvas, which takes as long as a layer.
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
