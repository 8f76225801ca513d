// Makes slides by rendering the page's own panels off screen at each step, and copying the result.
import "./slide.css";
import { render, type VNode } from "preact";
import { FeedContext, slideFeed } from "../../../app/feed";
import { fileOf, type Subject } from "../../../app/files";
import { nextTask } from "../../../app/jobs/slices";
import { Run } from "../../../app/run";
import { kindOf, type Settings } from "../../../app/settings";
import { run as watched } from "../../../app/state";
import { t } from "../../../locales";
import { IsProjected } from "../../../panels/tree/projection";
import { titleOf } from "../../../problems/narration";
import { addPages, dropPages, printPages } from "../print/pages";
import { GifWriter } from "./gif";
import { pixelsOf } from "./pixels";
import { Slide } from "./slide";

/** What the slides are of. */
interface SlideSource extends Subject {
  slide(step: number, cancel: AbortSignal): VNode | Promise<VNode>;
  /** Is called when the last slide has been made. */
  free?(): void;
}

/** Returns Watch's slides for the search of `settings`. */
export function searchSlides(settings: Settings): SlideSource {
  const [kind, run] = [kindOf(settings), Run.of(kindOf(settings).setupOf(settings), 0)];
  run.end.value = watched.end.value;
  const [feed, problem, shown] = [slideFeed(run, settings), kind.problemOf(settings), <Slide key="slide" />];
  return {
    ...{ fileName: problem.fileName, title: titleOf(problem), free: () => run.free() },
    async slide(step, cancel) {
      await run.reach("step", step, cancel);
      return <FeedContext.Provider value={feed}>{shown}</FeedContext.Provider>;
    },
  };
}

export interface SlideShow {
  source: SlideSource;
  steps: number[];
  cancel: AbortSignal;
  report: (fraction: number) => void;
}

/**
 * Waits until a slide's HTML stays the same for a frame. Panels are drawn a frame after they are measured, and may then
 * need measuring again.
 */
async function settled(host: Element): Promise<void> {
  let hasChanged = true;
  const observer = new MutationObserver(() => (hasChanged = true));
  observer.observe(host, { subtree: true, childList: true, attributes: true, characterData: true });
  while (hasChanged) {
    hasChanged = false;
    // A frame measures elements after it has run its callbacks, so it is over only when the next task starts.
    await new Promise(requestAnimationFrame);
    await nextTask();
  }
  observer.disconnect();
}

/**
 * Copies a slide. A copy loses its scroll position, so its code or dry run keeps only the whole rows that are in view.
 */
function copyOf(slide: Element): Element {
  const copy = slide.cloneNode(true) as Element;
  const [rows = [], copies = []] = [slide, copy].map((root) => [
    ...root.querySelectorAll(".listing > code, .dry-run tbody tr"),
  ]);
  const view = rows[0]?.closest(".listing, .dry-run");
  if (!view) return copy;
  const { top, bottom } = view.getBoundingClientRect();
  const start = view.querySelector("th")?.getBoundingClientRect().bottom ?? top;
  const boxes = rows.map((row) => row.getBoundingClientRect());
  const first = boxes.find((box) => box.top > start - 2)?.top ?? boxes.at(-1)?.top ?? start;
  for (const [index, box] of boxes.entries()) {
    const isInView = box.top === first || (box.top > first && box.bottom - first < bottom - start + 2);
    if (!isInView) copies[index]?.remove();
  }
  return copy;
}

/** Yields a copy of the slide at each of the steps. It ends early if the show is cancelled. */
async function* slidesOf({ source, steps, cancel, report }: SlideShow): AsyncGenerator<Element> {
  const host = Object.assign(document.createElement("div"), { className: "slide-bench", inert: true });
  document.body.append(host);
  try {
    for (const [index, step] of steps.entries()) {
      await nextTask();
      const slide = await source.slide(step, cancel);
      if (cancel.aborted) return;
      render(<IsProjected.Provider value>{slide}</IsProjected.Provider>, host);
      await settled(host);
      yield copyOf(host.firstChild as Element);
      report((index + 1) / steps.length);
    }
  } finally {
    render(null, host);
    host.remove();
    source.free?.();
  }
}

function subjectOf({ source: { fileName, title }, steps }: SlideShow): Subject {
  const [from, to] = [String(steps[0]), String(steps.at(-1))];
  return { fileName: `${fileName}-steps-${from}-${to}`, title: t("slides-title", { title, from, to }) };
}

export async function gifFile(show: SlideShow, width: number, seconds: number): Promise<File> {
  const height = (width * 9) / 16;
  const gif = new GifWriter(width, height);
  let left = show.steps.length;
  for await (const pixels of pixelsOf(slidesOf(show), width, height)) {
    // The last slide stays twice as long, so that a viewer can tell where the loop ends.
    gif.add(pixels, --left > 0 ? seconds : 2 * seconds);
  }
  return fileOf(gif.finish(), subjectOf(show), ".gif");
}

export async function printDeck(show: SlideShow): Promise<undefined> {
  const slides: Element[] = [];
  for await (const slide of slidesOf(show)) slides.push(slide);
  if (show.cancel.aborted) return;
  dropPages();
  addPages("deck").append(...slides);
  printPages(subjectOf(show).title);
}
