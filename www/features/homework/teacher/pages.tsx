// Shows a long list one page at a time, because a browser takes most of a second to draw 2,000 rows.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales";

const LINES_ON_A_PAGE = 100;

interface PagesProps<Item> {
  items: Item[];
  /** The menu of pages names the first and the last item of each page. */
  nameOf(item: Item): string;
  /** How many lines an item takes, if that can be more than one. */
  linesOf?(item: Item): number;
  /** Returns what the menu says about a page after its name. */
  noteOn?(page: Item[]): string | undefined;
  children(page: Item[]): VNode;
}

function pagesOf<Item>({ items, linesOf }: PagesProps<Item>): Item[][] {
  const pages: Item[][] = [];
  let lines = LINES_ON_A_PAGE;
  for (const item of items) {
    if (lines >= LINES_ON_A_PAGE) {
      pages.push([]);
      lines = 0;
    }
    pages.at(-1)?.push(item);
    lines += linesOf?.(item) ?? 1;
  }
  return pages;
}

/** A list that fits one page is shown without the menu. */
export function Pages<Item>(props: PagesProps<Item>): VNode {
  const [chosen, setChosen] = useState(0);
  const pages = pagesOf(props);
  const shown = Math.min(chosen, pages.length - 1);
  const titleOf = (page: Item[]): string => {
    const names = page.map(props.nameOf);
    return t("class-page.range", { first: names[0], last: names.at(-1), note: props.noteOn?.(page) });
  };
  return (
    <>
      {pages.length > 1 && (
        <label class="row page-menu">
          {t("class-page", { number: shown + 1, count: pages.length })}
          <select value={shown} onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
            {pages.map((page, index) => (
              <option key={index} value={index}>
                {titleOf(page)}
              </option>
            ))}
          </select>
        </label>
      )}
      {props.children(pages[shown] ?? [])}
    </>
  );
}
