// What a student waits for with C++: loading the compiler, and each Run. The baseline is a plain compile by the same Clang.
import { Connection } from "../../www/features/my-code/sandbox/connection";
import { enter, percentile, sleep, timeToVerdict, until } from "../page.js";
import { speedUp } from "../race.js";

const ROUNDS = 5;
/** A student takes longer than this to edit a program. */
const PAUSE_MS = 2000;

/** This solution of LeetCode 51 is model-written. Each edit names its method anew. @param {number} edit */
const solution = (edit) => `class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        place${edit}(0, n);
        return found;
    }
private:
    vector<vector<string>> found;
    vector<string> board;
    unordered_set<int> columns, sums, differences;
    void place${edit}(int row, int n) {
        if (row == n) { found.push_back(board); return; }
        for (int col = 0; col < n; col++) {
            if (columns.count(col) || sums.count(row + col) || differences.count(row - col)) continue;
            columns.insert(col), sums.insert(row + col), differences.insert(row - col);
            board[row][col] = 'Q';
            place${edit}(row + 1, n);
            board[row][col] = '.';
            columns.erase(col), sums.erase(row + col), differences.erase(row - col);
        }
    }
};`;

export async function timeLoading() {
  await enter("Your program", solution(0));
  const [start, bar] = [performance.now(), () => document.querySelector("progress")];
  await until(bar);
  await until(() => !bar());
  return performance.now() - start;
}

/** @param {number} edit @param {string} input */
export async function timeRun(edit, input) {
  await enter("Your program", solution(edit));
  await enter("Input", input);
  await sleep(PAUSE_MS);
  return timeToVerdict();
}

/** Starts a second compiler, and times its second compile of the class with these headers and a `main`. @param {string[][]} headerLists */
export async function timePlainCompiles(headerLists) {
  const script = Object.assign(document.createElement("script"), { src: "clang.js" });
  await new Promise((onload) => document.head.append(Object.assign(script, { onload })));
  const [clang, { signal }] = [new Connection(), new AbortController()];
  await clang.start(Reflect.get(script, "bundle"), signal);
  const words = ["-fno-exceptions", "-isystem", "/support/include", "-x", "c++", "program"];
  const times = [];
  for (const headers of [headerLists.at(-1) ?? [], ...headerLists]) {
    const head = `${headers.map((name) => `#include <${name}>\n`).join("")}using namespace std;\n`;
    const program = `${head}${solution(0)}\nint main() { return Solution().solveNQueens(4).size(); }`;
    await sleep(PAUSE_MS);
    const start = performance.now();
    const answer = await clang.ask({ driver: "clang++", lines: [words], program }, 60, signal);
    if (typeof answer !== "string" || !JSON.parse(answer).output) throw new Error("the plain compile failed");
    times.push(performance.now() - start);
  }
  return times.slice(1);
}

/** @param {import("../race.js").Context} context */
export async function measure({ openTab, callInPage }) {
  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await openTab("product", "view=code", 1);
    const times = [Number(await callInPage("product", "timeLoading"))];
    for (const [edit, input] of [
      [0, "n = 4"],
      [1, "n = 4"],
      [1, "n = 5"],
    ])
      times.push(Number(await callInPage("product", "timeRun", edit, input)));
    await openTab("product", "view=code", 1);
    const plain = await callInPage("product", "timePlainCompiles", [
      ["bits/stdc++.h"],
      ["string", "unordered_set", "vector"],
    ]);
    rounds.push([...times, .../** @type {number[]} */ (plain)]);
  }
  const [loading = 0, first = 0, second = 0, otherInput = 0, plain = 0, least = 0] = Array.from(
    { length: 6 },
    (_, at) =>
      percentile(
        rounds.map((times) => times[at] ?? 0),
        0.5,
      ),
  );
  return [
    speedUp("C++, second Run after an edit, against a plain compile", second, plain, 2),
    speedUp("the same, against a plain compile with three headers", second, least),
    speedUp("C++, Run with another input, against a plain compile", otherInput, plain),
    speedUp("C++, first Run once loaded, against a plain compile", first, plain),
    speedUp("loading the compiler from a file, against a plain compile", loading, plain),
  ];
}
