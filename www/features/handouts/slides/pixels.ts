// Turns slides into pixels. They are wrapped in an SVG image with the page's styles, because a canvas cannot draw HTML.
import { nextTask } from "../../../app/jobs/slices";
import { fontFaces } from "../../../ui/fonts";

/** This must equal the width of `.slide` in slide.css. */
const WIDTH_IN_REMS = 64;

/**
 * Every image reads the styles and the typefaces anew, which takes longer than laying out a slide. So as many slides
 * share an image as the browser can lay out in this time, during which the page answers no key.
 */
const IMAGE_MS = 40;

/** A rule of the built style sheet that has one selector, which starts with a class. */
const CLASS_RULE = /(?<=[{}])\.([\w-]+)[^{},]*\{[^{}]*\}/g;

/** Returns the page's styles, without the rules for classes that none of the slides has. Those are most of them. */
function stylesFor(slides: Element[]): string {
  const elements = slides.flatMap((slide) => [slide, ...slide.querySelectorAll("[class]")]);
  const classes = new Set(elements.flatMap((element) => element.getAttribute("class")?.split(" ") ?? []));
  const all = Array.from(document.querySelectorAll("style"), (style) => style.textContent).join("");
  return all.replace(CLASS_RULE, (rule, name: string) => (classes.has(name) ? rule : ""));
}

/** Returns the address of an image that has the slides one under another. */
function addressOf(slides: Element[], fonts: string, width: number, height: number): string {
  const body = Object.assign(document.createElement("body"), { lang: document.documentElement.lang });
  body.append(Object.assign(document.createElement("style"), { textContent: stylesFor(slides) }), ...slides);
  const root = `xmlns="http://www.w3.org/2000/svg" data-theme="light" style="font-size:${width / WIDTH_IN_REMS}px"`;
  const size = `width="${width}" height="${height * slides.length}"`;
  const html = encodeURIComponent(new XMLSerializer().serializeToString(body));
  return `data:image/svg+xml,<svg ${root} ${size}><style>${fonts}</style><foreignObject ${size}>${html}</foreignObject></svg>`;
}

const sizeOf = (slides: Element[]): number =>
  slides.reduce((sum, slide) => sum + slide.getElementsByTagName("*").length, 0);

/** Yields the pixels of each slide. Each stage of the work is a task of its own, to keep the page responsive. */
export async function* pixelsOf(
  slides: AsyncIterable<Element>,
  width: number,
  height: number,
): AsyncGenerator<Uint8ClampedArray> {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  const [fonts, image] = [fontFaces(), new Image()];
  let mostElements = 0;

  async function* draw(group: Element[]): AsyncGenerator<Uint8ClampedArray> {
    if (!pen) throw new Error("there is no canvas");
    const address = addressOf(group, fonts, width, height);
    await nextTask();
    const start = performance.now();
    image.src = address;
    await nextTask();
    mostElements = sizeOf(group) * Math.min(2, IMAGE_MS / (performance.now() - start));
    await image.decode();
    for (const index of group.keys()) {
      await nextTask();
      pen.drawImage(image, 0, -index * height);
      const { data } = pen.getImageData(0, 0, width, height);
      await nextTask();
      yield data;
    }
  }

  const waiting: Element[] = [];
  for await (const slide of slides) {
    if (waiting.length > 0 && sizeOf([...waiting, slide]) > mostElements) yield* draw(waiting.splice(0));
    waiting.push(slide);
  }
  if (waiting.length > 0) yield* draw(waiting);
}
