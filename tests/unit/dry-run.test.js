import { expect, test } from "vitest";
import { problem, run, settings } from "../../www/app/state";
import { rowOf } from "../../www/problems/dry-run";
import { openAfresh } from "./support.js";

function rowsOf(link) {
  openAfresh(link);
  const { detail } = settings.value;
  return run.entries(detail, 0, run.step.value, 1000).map((entry) => rowOf(problem.value, detail, entry));
}

test("the summary of four queens has the ten rows that notes print", () => {
  const rows = rowsOf("detail=summary&stop=first&step=31");
  expect(rows.map(({ number, step, kind, cells }) => [number, step, kind, ...cells].join(" | "))).toEqual([
    "1 | 1 | place | (0, 0) | first safe column | Place (0, 0) | columns 0, sum 0, diff 3",
    "2 | 4 | place | (1, 2) | first safe column | Place (1, 2) | columns 0 2, sum 0 3, diff 2 3",
    "3 | 9 | undo | (1, 2) | latest queen | Row 2 has no safe column: undo (1, 2) | columns 0, sum 0, diff 3",
    "4 | 10 | place | (1, 3) | safe column after 2 | Place (1, 3) | columns 0 3, sum 0 4, diff 1 3",
    "5 | 12 | place | (2, 1) | first safe column | Place (2, 1) | columns 0 1 3, sum 0 3 4, diff 1 3 4",
    "6 | 21 | undo | (0, 0) | latest 3 queens | Row 3 has no safe column: undo (2, 1), (1, 3) and (0, 0) | all three arrays clear",
    "7 | 22 | place | (0, 1) | safe column after 0 | Place (0, 1) | columns 1, sum 1, diff 2",
    "8 | 26 | place | (1, 3) | first safe column | Place (1, 3) | columns 1 3, sum 1 4, diff 1 2",
    "9 | 27 | place | (2, 0) | first safe column | Place (2, 0) | columns 0 1 3, sum 1 2 4, diff 1 2 5",
    "10 | 31 | solution | (3, 2) | first safe column | Place (3, 2), and record the board [1, 3, 0, 2] | columns 0 1 2 3, sum 1 2 4 5, diff 1 2 4 5",
  ]);
});

test.each([
  ["step=44", "(2, 2) | column after 1 | Reject: attacked by (0, 2) | columns 0 2, sum 1 2, diff 1 4"],
  ["base=1&step=1", "(1, 1) | first safe column | Place | columns 1, sum 2, diff 3"],
  ["by=column&step=4", "(2, 1) | first safe row | Place | rows 0 2, sum 0 3, diff 3 4"],
  ["step=31", " |  | Record solution 1 | columns 0 1 2 3, sum 1 2 4 5, diff 1 2 4 5"],
  ["method=slope&step=4", "(1, 2) | first safe column | Place | queens [0, 2, _, _]"],
  ["method=rays&step=4", "(1, 2) | first safe column | Place | Q at (0, 0), (1, 2)"],
  ["method=permutation&step=2", "(1, 1) | first unused column | Reject: attacked by (0, 0) | columns 0, sum 0, diff 3"],
  ["method=bitmask&step=2", "(1, 2) | first free column | Place | cols 0101, rising 0010, falling 1100"],
  ["method=forward&step=2", "(1, 2) | first free column | Place | free in row 2: nothing; row 3: 1"],
  ["problem=colouring&base=1&step=5", "4 | purple (1): first colour | Reject: used by vertices 1 and 3 | [1, 2, 1, _]"],
  // A row holds nothing of the steps to come.
  [
    "detail=summary&step=20",
    "(1, 3) | latest 2 queens | Row 3 has no safe column: undo (2, 1) and (1, 3) | columns 0, sum 0, diff 3",
  ],
  ["detail=summary&step=30", "(3, 2) | first safe column | Place (3, 2) | columns 0 1 2 3, sum 1 2 4 5, diff 1 2 4 5"],
])("the last row at #%s", (link, cells) => {
  expect(rowsOf(link).at(-1).cells.join(" | ")).toBe(cells);
});
