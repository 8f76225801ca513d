// Compares the page's Java with the installed JDK: what programs print, how they crash, and which are refused. The
// programs are model-written.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../tools/shell.js";
import { EXAMPLES, programOf } from "../../www/features/my-code/examples";
import { randomExpressions } from "./java-expressions.js";
import { skip, underJdk } from "./java-support.js";
import { outcomeOn } from "./program-support.js";
import { dice, fixture } from "./support.js";

/** The page follows this release where releases differ: in some messages, hash capacities and strings' identity. */
const RELEASE = 17;

const inMain = (body, members = "") =>
  `class Main {\n${members}\npublic static void main(String[] args) {\n${body}\n}\n}\n`;

/** Expects each program to print the same and to end in the same way as under the JDK. Returns the JDK's results. */
async function expectSame(programs, { isErrorCompared = true } = {}) {
  const { release, results } = underJdk(programs);
  for (const [at, program] of programs.entries()) {
    const [{ printed = "", end }, wanted] = [await outcomeOn("java", program), results[at]];
    const name = `${program.source.slice(0, 150).replaceAll("\n", " ")} ${JSON.stringify(end)} ${wanted.error}`;
    expect.soft([end.kind, end.line ?? 0], name).toEqual([wanted.kind, wanted.line]);
    if (program.dependsOnRelease && release !== RELEASE) continue;
    const [lines, wantedLines] = [printed, wanted.printed].map((text) => `${text}\n(the end)`.split("\n"));
    const first = lines.findIndex((line, index) => line !== wantedLines[index]);
    expect.soft(lines[first], `printed line ${first + 1} of ${name}`).toBe(wantedLines[first]);
    if (isErrorCompared) expect.soft(end.error ?? "", name).toBe(wanted.error);
  }
  return results;
}

test("the programs that cover the language and the library print what the JDK prints", { skip }, async () => {
  const folder = join(root, "tests/fixtures/java");
  const programs = readdirSync(folder).map((file) => ({
    source: readFileSync(join(folder, file), "utf8"),
    stdin: "3 -4\n\n  word 2.5 x\nrest of line\n1,000 99999999999 true\n",
    dependsOnRelease: /Containers|Corners|Texts/.test(file),
  }));
  const scripts = fixture("my-code").filter(({ language, prints }) => language === "java" && prints);
  const results = await expectSame([...programs, ...scripts.map(({ source, input }) => ({ source, stdin: input }))]);
  for (const { printed } of results) expect(printed).not.toBe("");
});

test("seeded random expressions have the same types and values", { skip }, async () => {
  const programs = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ({ source: randomExpressions(dice(seed), 150) }));
  for (const { kind, printed } of await expectSame(programs)) {
    expect([kind, printed.split("\n").length]).toEqual(["finished", 151]);
  }
});

/** Writes a value of the Input box as Java, for a parameter's type. */
function literalOf(value, type) {
  if (Array.isArray(value)) return `new ${type} {${value.map((item) => literalOf(item, type.slice(0, -2)))}}`;
  return type === "char" ? `'${value}'` : JSON.stringify(value);
}

test("the examples and LeetCode's classes return what they do under the JDK", { skip }, async () => {
  const classes = fixture("my-code").filter(({ language, n }) => language === "java" && n);
  const calls = [
    ...classes.map(({ source }) => [source, "6"]),
    ...EXAMPLES.flatMap(({ id, inputs }) => [inputs[0], inputs.at(-1)].map((it) => [programOf(id, "java"), it ?? "5"])),
  ];
  const programs = calls.map(([source, input]) => {
    const [, result, method, parameters] = /public (\S+) (\w+)\((.*)\)/.exec(source);
    const values = JSON.parse(`[${input.replace(/\w+ = /g, "")}]`);
    const given = parameters.split(", ").map((it, at) => literalOf(values[at], it.split(" ")[0]));
    const call =
      result === "void"
        ? `var answer = ${given[0]}; new Solution().${method}(answer);`
        : `Object answer = new Solution().${method}(${given});`;
    const items = "(Object) answer instanceof List<?> list ? list.toArray() : answer";
    return { source: source + inMain(`${call} System.out.println(Arrays.deepToString(new Object[] {${items}}));`) };
  });
  for (const { kind } of await expectSame(programs)) expect(kind).toBe("finished");
});

const CRASHES = [
  "int[] a = new int[2];\nint x = 1 + a[2];",
  "int[][] a = new int[2][2];\na[1][-1]++;",
  "int z = 0;\nSystem.out.println(1 % z);",
  "long z = 0;\nz /= z;",
  "int[] a = new int[-1];",
  "new ArrayList<>(List.of(1)).remove(1);",
  "new ArrayList<Integer>().add(1, 1);",
  "new LinkedList<Integer>().get(0);",
  "new LinkedList<Integer>().removeLast();",
  "new ArrayDeque<Integer>().pop();",
  "new Stack<Integer>().pop();",
  "new ArrayList<Integer>().subList(0, 1);",
  "Arrays.asList(1).add(2);",
  "List.of(1).set(0, 2);",
  "List<Integer> a = new ArrayList<>(List.of(1));\nfor (int x : a)\na.add(x);",
  "Set<Integer> a = new HashSet<>(Set.of(1, 2));\nfor (int x : a)\na.remove(x);",
  "Map<Integer, Integer> a = new HashMap<>();\na.computeIfAbsent(1, k -> a.put(2, 2));",
  '"abc".charAt(3);',
  '"abc".substring(2, 1);',
  "new StringBuilder().deleteCharAt(-1);",
  "new StringBuilder().setLength(-1);",
  "new StringBuilder(\"a\").setCharAt(1, 'b');",
  'new StringBuilder("a").delete(2, 3);',
  'Integer.parseInt("1 ");',
  'Integer.parseInt("2147483648");',
  'Integer.parseInt("");',
  'System.out.printf("a %d", 1.5);',
  'System.out.printf("%s %s", 1);',
  'new Scanner("x").nextInt();',
  "IntStream.of().max().getAsInt();",
  "Arrays.copyOfRange(new int[1], 1, 0);",
  'throw new IllegalStateException("own", new Error());',
];

test("a crash has the JDK's exception, message and line", { skip }, async () => {
  const results = await expectSame(CRASHES.map((body) => ({ source: inMain(body), dependsOnRelease: true })));
  expect(results.map(({ kind }) => kind)).toEqual(CRASHES.map(() => "crashed"));
});

test("a null, a bad cast and a failed initialiser crash at the JDK's line", { skip }, async () => {
  const sources = [
    inMain("Map<Integer, Integer> a = new HashMap<>();\nint x = a.get(1);"),
    inMain("int[][] a = new int[2][];\na[0][0] = 1;"),
    inMain('System.out.println("a");\nlist.add(1);', "static List<Integer> list;"),
    inMain('Object a = "a";\nint b = (int) a;'),
    inMain("", "static int[] a = new int[0];\nstatic int b = a[0];"),
    inMain("f();", "static void f() { f(); }"),
  ];
  const programs = sources.map((source) => ({ source }));
  for (const [at, { kind, error }] of (await expectSame(programs, { isErrorCompared: false })).entries()) {
    expect([kind, (await outcomeOn("java", programs[at])).end.error.split(":")[0]]).toEqual([
      "crashed",
      error.split(":")[0],
    ]);
  }
});

const INVALID = [
  ["count++;"],
  ["solve(1);"],
  ["Sting s;"],
  ["for (int i = 0; i < 1; i++) {}\nint j = i;"],
  ["new ArrayList<Integer>().length();"],
  ['int n = "a".length;'],
  ["int n = args.length();"],
  ["int n = 1.5;"],
  ["int n = 1L + 1;"],
  ["char c = args.length;"],
  ['char c = "Q";'],
  ["String s = 'Q';"],
  ["if (args.length) {}"],
  ["boolean b = !1;"],
  ["boolean b = 'Q' == \"Q\";"],
  ["long[] a = new int[1];"],
  ["Long n = 1;"],
  ["int n = new int[1][1L];"],
  ['int n = "a"[0];'],
  ["List<List<Integer>> a = new ArrayList<ArrayList<Integer>>();"],
  ["List<Integer> a = new ArrayList<>();\na.add(new ArrayList<>(a));"],
  ["List<List<Integer>> a = new ArrayList<>();\nList<String> b = null;\na.add(new ArrayList<>(b));"],
  ["List<String> a = new ArrayList<>();\na.add(new StringBuilder());"],
  ["List<int> a;"],
  ["List<Integer> a = new List<>();"],
  ['for (char c : "abc") {}'],
  ["for (int row : new int[1][1]) {}"],
  ["", "static int f(int n) {\nif (n > 0) return 1;\n}"],
  ["", "static boolean f() {\nfor (int i = 0; i < 1; i++) return true;\n}"],
  ["", "static int f() {\nwhile (true) break;\n}"],
  ["", "static void f() {\nreturn 1;\n}"],
  ["", "static int f() {\nreturn;\n}"],
  ["", "static int f() {\nreturn true;\n}"],
  ["f(1, 2);", "static void f(int a) {}"],
  ["int n = f();", "static void f() {}"],
  ["f();", "void f() {}"],
  ["n = 1;", "int n;"],
  ["return;\nint n;"],
  ["int n;\nif (args.length > 0) n = 1;\nn++;"],
  ["int n = 0;\nint n = 1;"],
  ["final int n = 0;\nn = 1;"],
  ["int n = 0;\nRunnable r = () -> System.out.println(n);\nn++;"],
  ["args.length == 1;"],
  ["break;"],
  ["Object a = 1;\nboolean same = a == 1;"],
  ["int new = 1;"],
  ["List<> a;"],
  ["", "public private void f() {}"],
  ["Object same = (List<Integer>) (List<String>) null;"],
  ["", "int[] a = new int[n];\nint n = 4;"],
  ["", "static class A implements Comparable<A> { public int compareTo(Object o) { return 0; } }"],
  ["static int n;"],
  ["try {}\ncatch (IOException e) {}"],
  ["try {}\ncatch (Exception e) {}\ncatch (RuntimeException e) {}"],
  ["", "@Override String tostring() { return null; }"],
  ["int n = 1；"],
  ["new BufferedReader(new InputStreamReader(System.in)).readLine();"],
  ["int n = 2147483648;"],
  ["int n = 1\nint m = 2;"],
  ["if (true {\n}"],
  ["", "static void f() {}\nstatic void f() {}"],
  ["", "static class A implements Runnable {}"],
  ["", "String toString() { return null; }"],
];

test("what javac refuses is refused, at the same line", { skip }, async () => {
  const heads = ["import java.util.scanner;", "import java.io.Scanner;", "import java.utils.*;", "package lab;"];
  const sources = [
    ...INVALID.map((parts) => inMain(...parts)),
    ...heads.map((head) => `${head}\n${inMain("Scanner in;")}`),
  ];
  const programs = sources.map((source) => ({ source }));
  const results = await expectSame(programs, { isErrorCompared: false });
  expect(results.map(({ kind }) => kind)).toEqual(sources.map(() => "unreadable"));
});
