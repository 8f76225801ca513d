// The scrolling list of solutions. It finds and draws only the rows that are in view.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { listenToClicker } from "../../app/keyboard";
import { change, dismiss, problem, settings } from "../../app/state";
import { number as digits, t } from "../../locales";
import { Button, IconButton } from "../../ui/button";
import { chunks, range } from "../../ui/lists";
import { rem, useSize } from "../../ui/use-size";
import { useBoards, watchSolution } from "./state";
import { TaskBar } from "./tasks";

/**
 * How many solutions one page of the list holds. Pages are needed because Firefox lays out nothing taller than 17
 * million pixels.
 */
const PAGE = 20_000;
const MIN_CELL = 118;
const LINE = 22;

/** One row of the gallery. It has a title if the solutions are grouped by symmetry. */
interface Shelf {
  numbers: number[];
  title?: string;
}

interface GalleryProps {
  size: number;
  classes: number[][] | undefined;
  marked: number | undefined;
  /**
   * The number of the solution at the top of the list. The gallery updates it as the user scrolls, so that a new layout
   * can start at the same solution. Passing a new object scrolls the list to that object's solution.
   * `screens` counts the presses of Page Down that came while the list was being grouped, which it then acts on.
   */
  place: { number: number; screens: number };
}

export function Gallery({ size, classes, marked, place }: GalleryProps): VNode {
  const { n } = settings.value;
  const start = classes ? 0 : place.number - 1 - ((place.number - 1) % PAGE);
  const end = Math.min(size, start + PAGE);

  const [measure, { width, height } = { width: 0, height: 0 }] = useSize();
  // With 8, 4 or 2 columns, a symmetry class of eight boards fills whole rows. Boards are drawn larger for a small n,
  // which has few solutions, and for a large n, whose squares are tiny.
  const columns = [8, 4].find((columns) => width / columns >= MIN_CELL * (n <= 6 || n > 16 ? 2 : 1)) ?? 2;
  const rows = useMemo((): Shelf[] => {
    const groups = classes ?? [range(end - start).map((index) => start + index + 1)];
    const titleOf = (index: number, { length }: number[]) =>
      classes && t("solutions-class", { number: index + 1, boards: length });
    return groups.flatMap((members, index) =>
      chunks(members, columns).map((numbers) => ({ numbers, title: titleOf(index, members) })),
    );
  }, [classes, start, end, columns]);
  const hasVectors = n <= 8;
  const rowHeight = width / columns + LINE * (1 + Number(hasVectors) * 0.7 + Number(!!classes));
  const rowsPerScreen = Math.max(1, Math.floor(height / rowHeight));

  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const rowPixels = (): number => (box.current?.firstElementChild?.clientHeight ?? 0) / rows.length;
  const followed = useRef(0);
  const follow = (): void => {
    followed.current = box.current?.scrollTop ?? 0;
    setTop(Math.floor(followed.current / rowPixels()) || 0);
  };
  useLayoutEffect(() => {
    let row = rows.findIndex(({ numbers }) => numbers.includes(place.number));
    if (width && place.screens) {
      row = Math.max(0, Math.min(rows.length - 1, row + place.screens * rowsPerScreen));
      Object.assign(place, { number: rows[row]?.numbers[0] ?? place.number, screens: 0 });
    }
    box.current?.scrollTo(0, Math.max(0, row) * rowPixels());
    follow();
  }, [place, classes, columns, width]);
  const onScroll = (): void => {
    // Ignore the event that the `scrollTo` above causes, or `place` would drift at each change of layout.
    if (box.current?.scrollTop === followed.current) return;
    follow();
    place.number = rows[Math.round(followed.current / rowPixels())]?.numbers[0] ?? place.number;
  };

  const turn = (to: number) => () => to >= 0 && to < size && change({ solution: to + 1 });
  useLayoutEffect(() =>
    listenToClicker((direction) => {
      const list = box.current;
      const from = list?.scrollTop;
      dismiss();
      list?.scrollIntoView({ block: "nearest" });
      list?.scrollBy(0, direction * rowsPerScreen * rowPixels());
      if (list?.scrollTop === from && !classes) turn(direction > 0 ? end : start - 1)();
      else onScroll();
    }),
  );

  // One extra row is drawn above and below the rows in view, so that Tab always has a next board to reach.
  const first = Math.max(0, top - 1);
  const shown = width ? rows.slice(first, top + Math.ceil(height / rowHeight) + 2) : [];
  const [boards, task] = useBoards(shown.flatMap(({ numbers }) => numbers));

  function board(number: number): VNode {
    const queens = boards.get(number);
    if (!queens) return <span key={number} class="awaited" />;
    const vector = problem.value.vector(queens);
    const label = t("solutions-board", { number, vector });
    return (
      <Button
        key={number}
        aria-label={label}
        title={label}
        aria-current={number === marked}
        onClick={() => watchSolution(number)}
      >
        {problem.value.mini({ chosen: queens })}
        <b>{digits(number)}</b> {hasVectors && <small>{vector}</small>}
      </Button>
    );
  }

  return (
    <>
      {size > PAGE && !classes && (
        <div class="pages row">
          <IconButton name="back" label={t("solutions-earlier")} onClick={turn(start - PAGE)} />
          {t("solutions-range", { first: start + 1, last: end })}
          <IconButton name="step" label={t("solutions-later")} onClick={turn(end)} />
        </div>
      )}
      {shown.length < rows.length && <p class="on-paper">{t("solutions-on-paper")}</p>}
      <section class="gallery" aria-label={t("solutions-gallery")} ref={measure}>
        <div ref={box} onScroll={onScroll}>
          <div style={{ height: rem(rows.length * rowHeight), "--columns": columns }}>
            {shown.map(({ numbers, title }, index) => (
              <div key={numbers[0]} class="shelf" style={{ top: rem((first + index) * rowHeight) }}>
                {title && <h2 class="heading">{title}</h2>}
                {numbers.map(board)}
              </div>
            ))}
          </div>
        </div>
        <TaskBar task={task} label={t("solutions-searching")} />
      </section>
    </>
  );
}
