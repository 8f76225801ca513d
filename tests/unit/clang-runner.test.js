// C and C++ in My code: what is called and with what, what the record shows, what is refused, and the limits.
// clang-gcc.test.js compares its results with gcc's. The programs are model-written.
import { expect, test } from "vitest";
import { languageOf } from "../../www/engine/core";
import { programOf } from "../../www/features/my-code/examples";
import { NeedsNodes } from "../../www/features/my-code/judge";
import { BadInput } from "../../www/features/my-code/judge/trial";
import { judged, outcomeOn, scenesOf, treeOf } from "./program-support.js";
import { clangCommands, loadSibling, openSandbox } from "./sandbox-support.js";

const SUBSETS = programOf("subsets", "cpp");
const SUBSETS_TREE = "*[1*[2*[3*] 3*] 2*[3*] 3*]";
const HEADS = { c: "#include <stdio.h>\n#include <stdlib.h>", cpp: "#include <bits/stdc++.h>\nusing namespace std;" };
const PB_DS = "#include <ext/pb_ds/tree_policy.hpp>\ntypedef __gnu_pbds::tree<int, __gnu_pbds::null_type> Tree;";
/** The body starts on line 5. */
const inMain = (language, body, before = "") => `${HEADS[language]}\n${before}\nint main() {\n${body}\n}\n`;

/** Returns the variables at a step, each with the texts of its cells. */
const variablesAt = (program, step) =>
  Object.fromEntries(program.scene(step).variables.map(({ name, cells }) => [name, cells.map(([it]) => it).join(" ")]));

const SUBSETS_IN_C = `void pick(int* nums, int count, int start, int* path, int size, int** all, int* found, int** sizes) {
  all[*found] = malloc(size * sizeof(int));
  memcpy(all[*found], path, size * sizeof(int));
  (*sizes)[(*found)++] = size;
  for (int i = start; i < count; i++) {
    path[size] = nums[i];
    pick(nums, count, i + 1, path, size + 1, all, found, sizes);
  }
}
int** subsets(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
  int path[20], **all = malloc(2000 * sizeof(int*));
  *returnColumnSizes = malloc(2000 * sizeof(int));
  *returnSize = 0;
  pick(nums, numsSize, 0, path, 0, all, returnSize, returnColumnSizes);
  return all;
}`;

const inLambda = (head, call) => `class Solution {
public:
  vector<vector<int>> subsets(vector<int>& nums) {
    vector<vector<int>> all;
    vector<int> path;
    ${head} {
      all.push_back(path);
      for (int i = start; i < nums.size(); i++) {
        path.push_back(nums[i]);
        ${call}i + 1);
        path.pop_back();
      }
    };
    ${call}0);
    return all;
  }
};`;

test.each([
  [
    "an overload for its helper",
    SUBSETS.replaceAll("pick(", "subsets(0, ").replace("(0, int start", "(int, int start"),
  ],
  ["no class", inLambda("function<void(int)> pick = [&](int start)", "pick(").replace(/^class.*|^public:|^};/gm, "")],
  [
    "a macro for its loop",
    `#define REP(i, a, b) for (int i = a; i < b; i++)\n${SUBSETS.replace(/for \(.*\) /, "REP(i, start, nums.size()) ")}`,
  ],
  ["odd spaces and line ends", `\ufeff${SUBSETS.replaceAll("  ", "\u00a0\u3000").replaceAll("\n", " // 注释\r\n")}`],
  ["a std::function", inLambda("function<void(int)> pick = [&](int start)", "pick(")],
  ["a lambda that is passed itself", inLambda("auto pick = [&](auto&& pick, int start) -> void", "pick(pick, ")],
  ["a lambda that names itself", inLambda("auto pick = [&](this auto&& pick, int start) -> void", "pick(")],
  ["C's lengths", SUBSETS_IN_C],
])("a LeetCode method is found and drawn with %s", async (_, source) => {
  const { verdict, program } = await judged(source);
  expect([verdict, treeOf(program)]).toEqual(["right", SUBSETS_TREE]);
});

test("a program's module is compiled as its worker starts, and so outside its time limit", async () => {
  const { runtime } = await loadSibling("clang.js");
  const worker = `const student = { module: "${btoa("no module")}" };${runtime}`;
  expect(() => openSandbox({ worker }, { postMessage() {} })).toThrow(/expected magic word/);
});

test("another input compiles nothing", async () => {
  const source = "int ways(int n, int k) { return n < k ? 1 : ways(n - 1, k) + ways(n - k, k); }";
  for (const [text, inputs] of [
    [source, ["", "4, 2", "n = 6, k = 3"]],
    [`${SUBSETS}// again`, ["", "[4, 5]"]],
    [inMain("c", 'int n; scanf("%d", &n); printf("%d", ways(n, 2));', source), ["3", "5"]],
  ]) {
    const counts = [clangCommands.length];
    for (const input of inputs) counts.push(await judged(text, { input }).then(() => clangCommands.length));
    expect(counts.slice(1)).toEqual(inputs.map(() => counts[0] + 1));
  }
});

test("a global keeps its value for the second call, and an argument must have its parameter's type", async () => {
  const result = "  vector<vector<int>> result;\n";
  expect((await judged(result + SUBSETS.replace(result, ""))).words).toMatch(/^The second call gives/);
  const error = await judged(SUBSETS, { input: '["a"]' }).catch((it) => it);
  expect([error instanceof BadInput, error.problem]).toMatchObject([true, { parameter: 0, type: "vector<int>" }]);
  const tree = "class Solution { public:\nint depth(TreeNode* root) { return root ? 1 + depth(root->left) : 0; } };";
  await expect(judged(tree, { input: "[1,2]" })).rejects.toThrow(NeedsNodes);
});

test.each([
  ["long long twice(int k) { return k ? 2 * twice(k - 1) : 1; }", "60", "1152921504606846976"],
  ["int sum(int* a, int aSize) { return aSize ? *a + sum(a + 1, aSize - 1) : 0; }", "[1,2,3]", "6"],
  ["int far(vector<int> to[], int at) { return to[at].empty() ? at : far(to, to[at][0]); }", "[[2],[],[1]], 0", "1"],
  ["int last(stack<int>& s) { int top = s.top(); s.pop(); return s.empty() ? top : last(s); }", "[7,8]", "7"],
  ["int on(vector<bool> a, int k = 0) { return k == a.size() ? 0 : a[k] + on(a, k + 1); }", "[true,false,true]", "2"],
])("%s is called with %s", async (source, input, answer) => {
  expect(await judged(source, { input })).toMatchObject({ verdict: "ran", answer });
});

test.each([
  [SUBSETS.replace("public:", ""), /compile error on line 6\. error: 'subsets' is a private member of 'Solution'/],
  [SUBSETS_IN_C.replace("**all = malloc(2000 * sizeof(int*))", "*all[2000]"), /line 10\. It returns a local array/],
  [SUBSETS_IN_C.replace("*returnSize = 0;", ""), /never sets\. It comes from line 10\./],
  [
    SUBSETS_IN_C.replace("*returnSize = 0;", "static int at; path[at] = 0; at += 20; $&"),
    /That was in its second call/,
  ],
])("a solution that a judge would refuse is not right: %#", async (source, words) => {
  expect((await judged(source)).words).toMatch(words);
});

test("an input that scanf cannot read is named, and the program is not blamed", async () => {
  const source = inMain("c", 'int a, b;\nscanf("%d %d", &a, &b);');
  expect((await judged(source, { input: "1, 2" })).words).toMatch(/^Your program cannot read Input on line 6\./);
});

test("a choice that overwrites the last one is labelled by its cell, and is not left behind", async () => {
  const search = `void go(char** all, int* count, char* text, int at, int opened) {
  if (at == 4) { all[*count] = calloc(5, 1); memcpy(all[(*count)++], text, 4); return; }
  if (opened < 2) { text[at] = '('; go(all, count, text, at + 1, opened + 1); }
  if (at < 2 * opened) { text[at] = ')'; go(all, count, text, at + 1, opened); }
}`;
  const { program } = await judged(
    inMain("c", 'char *all[9] = {0}, text[5] = ""; int count = 0; go(all, &count, text, 0, 0);', search),
  );
  expect(treeOf(program)).toBe("[([([)[)*]] )[([)*]]]]");
  expect(scenesOf(program).filter((it) => it.leftBehind)).toEqual([]);
  expect(scenesOf(program).flatMap((it) => (it.kind === "answer" ? it.deed.value : []))).toEqual(['"(())"', '"()()"']);
});

test("a function that main calls is not judged by its name", async () => {
  const permute = 'void permute(int k) { if (k > 0) permute(k - 1); else puts("x"); }';
  expect(await judged(inMain("c", "permute(2);", permute))).toMatchObject({ verdict: "ran", calls: 3 });
});

test("containers, structs and pointers are drawn", async () => {
  const search = `struct State { int depth; vector<int> path; };
void go(int k, State& state, int* whole, int* part, int* count, const char* word) {
  set<int> seen = {3, 1}; map<char, int> uses = {{'a', 2}}; stack<int> pile; pile.push(7);
  pair<int, bool> both = {1, true}; bitset<3> bits(1); string text = "hi"; int grid[k + 1][2];
  long long big = 1LL << 60; unsigned char small = 200;
  if (state.depth + state.path.size() > k) go(k + 1, state, whole, part, count, word);
}`;
  const body = 'State state{1, {8}}; int items[] = {4, 5, 6}, count = 9; go(1, state, items, items + 1, &count, "ab");';
  const { program } = await judged(inMain("cpp", body, search));
  const lines = (await outcomeOn("cpp", { source: inMain("cpp", body, search) })).record.join("\n").split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      ...["= state.path [8]", "= state.depth 1", "= whole [4, 5, 6]", "= part <pointer>", "= count 9", '= word "ab"'],
      ...["= seen {1, 3}", '= uses {"a": 2}', "= pile [7]", "= both [1, true]", "= bits [true, false, false]"],
      ...['= text "hi"', "= grid [[0, 0], [0, 0]]", "= big 1152921504606846976", "= small 200"],
    ]),
  );
  expect(variablesAt(program, 1)).toMatchObject({ part: "<pointer>", whole: "4 5 6" });
});

test("of an array that is far too large, only the part that the search uses is drawn", async () => {
  const search = `int grid[100][100], order[50]; char used[30], word[40] = "abc";
void go(int k) {
  for (int i = 0; i < 3 && k < 3; i++)
    if (!used[i] && word[i]) { used[i] = grid[k][i] = 1; order[k] = i; go(k + 1); used[i] = grid[k][i] = 0; }
}`;
  const { program } = await judged(inMain("c", "go(0);", search));
  expect(variablesAt(program, 2)).toMatchObject({
    grid: "1 0 0 0 0 0 0 0 0",
    order: "0 0 0",
    used: "1 0 0",
    word: "a b c",
  });
});

test.each([
  ["c", "int a[4], i = 4;\na[i] = 1;", 6, 4, 4],
  ["c", "int n = 3, a[n][n];\nif (a[0][0] ||\n a[1][n]) n++;", 7, 3, 3],
  ["c", "int a[4], i = 5;\na[i++]++;", 6, 5, 4],
  ["c", "int *a = malloc(3 * sizeof(int)), i = -1;\nreturn a[i];", 6, -1, 3],
  ["c", "int a[2];\nreturn get(a, 2);", 3, 2, 2],
  ["cpp", "vector<vector<int>> a(2, vector<int>(3));\nfor (int i = 0; a[1][i] == 0; i++)\n  a[0][0]++;", 6, 3, 3],
  ["cpp", "vector<bool> a(5); int b[1];\nif (get(b, 0) ||\n  a[-2]) return 1;", 7, -2, 5],
  ["cpp", 'string s = "ab";\ncout << s[2] << s[3];', 6, 3, 2],
  ["cpp", 'string s = "ab";\ncout << s.at(7);', 6, 7, undefined],
  ["cpp", "array<int, 2> a{}; int* b = new int[2];\nreturn a[b[1] + 2];", 6, 2, 2],
])("%s: a bad index is a crash at its line: %j", async (language, body, line, index, length) => {
  const source = inMain(language, body, "int get(int a[], int i) { return a[i]; }");
  const { end } = await outcomeOn(language, { source });
  expect(end).toEqual({ kind: "faulted", fault: "index", line, index, length });
});

test.each([
  ["c", "int *p = 0;\nreturn *p;", "", /crashed on line 6\. It used a null pointer/],
  ["c", "int n = 0;\nreturn 1 / n;", "", /crashed on line 6\. It divided by zero/],
  ["c", "if (f(1)) puts(0);", "int f(int k) { if (k == 0) return 1; }", /line 3\. A function reached its end/],
  ["c", "f(1);", "void f(int k) { int big[50000]; f(k + 1); }", /line 3\. The stack overflowed/],
  ["c", "f(1);", "void f(int k) { f(k + 1); }", /line 3\. The stack overflowed/],
  ["c", 'int n;\nscanf("%d", &n);', "", /asks for more input on line 6/],
  ["cpp", "int n;\ncin >> n;", "", /asks for more input on line 6/],
  ["cpp", "vector<int> a;\na.pop_back();", "", /line 6\. vector::pop_back called on an empty vector/],
  ["cpp", 'stoi("x");', "", /line 5\. std::invalid_argument: stoi: no conversion/],
  ["cpp", "assert(1 > 2);", "", /line 5\. Assertion failed: 1 > 2\.$/],
  ["c", "int n = 1\nreturn n;", "", /compile error on line 5\. error: expected ';'/],
  ["cpp", "f(1);", "void f(int k) { if (k) f(k - 1, x); }", /line 3\. error: use of undeclared identifier 'x'/],
  ["cpp", "list<int> a;\nsort(a.begin(), a.end());", "", /compile error on line 6\. error: invalid operands/],
  ["c", "int a[2];\nreturn a[0.5];", "", /compile error on line 6\. error: array subscript is not an integer/],
  ["cpp", "f(1);", "void f(int k) { if (k) f(0); return 0; }", /line 3\. error: void function 'f' should not/],
  ["cpp", "for (int i = 0; i < 2; i++) { int i; }", "", /line 5\. error: redefinition of 'i'/],
  ["c", 'int a[2];\nscanf("%d", a[0]);', "", /crashed on line 6\. scanf needs the address/],
  ["c", 'int n = 1;\nint a[3];\nint b;\nb = n;\nprintf("%d", a[b]);', "", /never sets\. It comes from line 6\./],
  ["cpp", "int spare[9];\nbool* a = new bool[2];\ncout << a[1];", "", /never sets\. It comes from line 6\./],
  ["c", 'int a[9], b, c = (b = 2);\na[1] = c;\nprintf("%d", a[1] + b);', "", /^It ran/],
  ["c", "puts(“a–b”)；\nreturn 1 – 1;", "", /^It ran/],
  ["c", "f();", "void f(void);", /compile error on line 3\. error: undefined symbol: f/],
  ["c", "", "#include <studio.h>", /compile error on line 3\. error: 'studio.h' file not found/],
  ["cpp", "throw 1;", "", /cannot run throw on line 5/],
  ["cpp", "thread t([] {});", "#include <thread>", /cannot run thread on line 5/],
  ["c", "int inner(void) { return 1; }", "", /cannot run inner on line 5.*nested functions/],
  ["cpp", "Tree t;", PB_DS, /cannot run __gnu_pbds::tree on line 6/],
  ["cpp", "", PB_DS, /^It ran/],
  ["c", 'system("ls");', "", /cannot run system on line 5/],
  ["c", "", "#include <graphics.h>", /cannot run graphics.h on line 3\. It needs a window/],
])("%s: %j with %j ends with its cause", async (language, body, before, words) => {
  expect((await judged(inMain(language, body, before), { language })).words).toMatch(words);
});

test("the limits hold, and the search is still counted after its record ends", async () => {
  const limits = { seconds: 0.05, steps: 100, output: 500 };
  expect((await judged(inMain("c", "again:\ngoto again;"), { limits })).words).toMatch(/stopped on line 6.*seconds/);
  expect((await judged(inMain("c", 'for (;;) puts("x");'), { limits })).words).toMatch(/stopped on line 5.*characters/);
  const search = "int f(int k) { return k < 2 ? k : f(k - 1) + f(k - 2); }";
  const found = await judged(inMain("c", 'printf("%d", f(15));', search), { limits });
  expect([found.answer, found.calls, found.shown.outcome.isCut]).toEqual(["610", 1973, true]);
});

test("a use of long is named, and long long is not", async () => {
  const notesOf = async (body) => (await judged(inMain("c", body))).notes;
  expect(await notesOf("int a;\nunsigned long b;")).toMatch(/^Line 6 uses long, which has 32 bits/);
  expect(await notesOf('long long a = 1LL; long double b; puts("long"); // long')).toBe("");
});

test("a queens program that crashes in its first row gets no board of a guessed size", async () => {
  const search = "int seen[2]; void queens(int r) { for (int c = 0; c < 8; c++) if (seen[c]) queens(r + 1); }";
  const { verdict, program } = await judged(inMain("c", "queens(0);", search));
  expect([verdict, scenesOf(program).filter((it) => it.board)]).toEqual(["crashed", []]);
});

test("a search for fewer than n queens is not accused", async () => {
  const search = `int at[4];
int safe(int r, int c) { for (int i = 0; i < r; i++) if (at[i] >= 0 && (at[i] == c || abs(at[i] - c) == r - i)) return 0; return 1; }
void queens(int r, int left) {
  if (left == 0) { puts("found"); return; }
  if (r == 4) return;
  for (int c = 0; c < 4; c++) if (safe(r, c)) { at[r] = c; queens(r + 1, left - 1); }
  at[r] = -1;
  queens(r + 1, left);
}`;
  expect((await judged(inMain("c", "queens(0, 3);", search))).square).toBeUndefined();
});

test.each([
  ["c", SUBSETS_IN_C],
  ["c", '#include <stdio.h>\n/* new class, std::vector<int> */\nint main() { puts("cout << a"); }'],
  ["cpp", "#include <stdio.h>\nvoid add(int &count) { count++; }\nint main() {}"],
  ["cpp", "#include <stdio.h>\nbool used[3];\nint main() {}"],
  ["cpp", "class Solution {\npublic:\n  int totalNQueens(int n) { return 0; }\n};"],
  ["cpp", "#include <stdio.h>\nstruct Node { Node* next; };\nint main() {}"],
  ["cpp", "string twice(string s) {\n  string triplet = s + s;\n  return triplet;\n}"],
  ["java", "class Solution {\n  public int f(int[] a) {\n    return a[0] * 2;\n  }\n}"],
  ["other", "using System;\nclass A {\n  static void Main() {\n    Console.Write(1);\n  }\n}"],
])("a program in %s is recognised: %j", (language, source) => {
  expect(languageOf(source)).toBe(language);
});

test.each([
  ["c", 'int n; freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); scanf("%d", &n); printf("%d", n + 1);'],
  ["cpp", 'int n; ifstream in("a.in"); ofstream out("a.out"); in >> n; out << n + 1;'],
  ["c", '#include <conio.h>\nint n; clrscr(); system("cls"); scanf("%d", &n); printf("%d", n + 1); getch();'],
])("%s: Input stands for a file, and nothing waits for a key: %j", async (language, body) => {
  const [before, rest] = body.startsWith("#") ? body.split("\n") : ["", body];
  const { end, printed } = await outcomeOn(language, { source: inMain(language, rest, before), stdin: "41" });
  expect([end.kind, printed]).toEqual(["finished", "42"]);
});

test.each(["c", "cpp"])(
  "in %s, windows.h may pause and set up the console, and the rest of it is named",
  async (language) => {
    const endOf = async (body) =>
      (await outcomeOn(language, { source: inMain(language, body, "#include <Windows.h>") })).end;
    expect(await endOf('SetConsoleOutputCP(CP_UTF8); Sleep(500); system("cls");')).toEqual({ kind: "finished" });
    expect(await endOf("Beep(440, 100);")).toMatchObject({ kind: "unsupported", line: 5, name: "Beep (windows.h)" });
  },
);
