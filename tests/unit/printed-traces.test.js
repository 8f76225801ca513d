// Check my answer on the moves that real compiled programs print.
import { expect, test } from "vitest";
import { skipWithout } from "../../tools/install.js";
import { checkTrace, markPaste } from "../../www/engine/core";
import { combinations, RUNNERS } from "./listings-support.js";
import { firstDiffering, mutantOf } from "./mutants.js";
import { dice } from "./support.js";

const PRINTS_MOVE = 'std::cout << "place " << row << " " << col << std::endl;';

const onPage = (text, header, base = 0) =>
  markPaste(text, { purpose: "program", header, base, chess: false, chosen: {} }, []);

const PLAIN = [{ n: 6, method: "arrays", by: "row", base: 0 }];
const TURNED = combinations({ stop: ["all", "first"], by: ["row", "column"], base: [0, 1] }, PLAIN);

function expectJudged(printed, variant) {
  const [{ n, by, stop, base }, truth] = [variant, firstDiffering(printed, variant)];
  const { correct, difference } = checkTrace(printed, { n, by, stop, base });
  expect(correct).toBe(!truth);
  if (truth) {
    expect(difference.line).toBe(Math.min(truth.index + 1, truth.placed));
    expect(truth.squares).toContainEqual(difference.square);
  } else {
    // On the page as it opens, the text gets no mark, but the offer of its own setup.
    const { verdict, offer } = onPage(printed, { n: 4 });
    expect([verdict, { base: 0, by: "row", stop: "all", ...offer }]).toEqual(["unread", { n, by, stop, base }]);
    expect(onPage(printed, { n, by, stop }, base).verdict).toBe("right");
  }
  return correct;
}

test("cpp: a right listing prints a right trace, and a slip is found", { skip: skipWithout("g++", "g++") }, () => {
  const draws = dice(51);
  const all = [...TURNED, ...Array.from({ length: 24 }, () => draws.pick(TURNED))];
  const sources = all.map((variant, index) =>
    mutantOf("cpp", variant, PRINTS_MOVE, index < TURNED.length ? undefined : draws),
  );
  const correct = RUNNERS.cpp(sources).map((printed, index) => expectJudged(printed, all[index]));
  expect(correct.slice(0, TURNED.length)).not.toContain(false);
  expect(correct.filter((is) => !is).length).toBeGreaterThan(18);
});

const inC = (test) => `#include <stdio.h>
#include <stdlib.h>
int at[6];
int safe(int row, int col) {
  for (int r = 0; r < row; r++) if (at[r] == col || ${test}) return 0;
  return 1;
}
void solve(int row) {
  if (row == 6) { puts("found one"); return; }
  for (int col = 0; col < 6; col++) if (safe(row, col)) {
    at[row] = col;
    printf("place %d %d\\n", row, col);
    solve(row + 1);
  }
}
int main(void) { solve(0); return 0; }
`;

test("c: the same, and a missing diagonal is named", { skip: skipWithout("gcc", "gcc") }, () => {
  const [right, wrong] = RUNNERS.c([inC("abs(at[r] - col) == row - r"), inC("col - at[r] == row - r")]);
  expect(expectJudged(right, { ...PLAIN[0], stop: "all" })).toBe(true);
  expect(onPage(wrong, { n: 6 }).content.trace.replay.fault).toMatchObject({
    cause: "attacked",
    square: [2, 1],
    pattern: { code: "one-line", line: "sum" },
  });
});
