// Java in My code: what is called and with what, what the record shows, what is refused, and the limits.
// java-jdk.test.js compares its results with the JDK's. The programs are model-written.
import { expect, test } from "vitest";
import { languageOf } from "../../www/engine/core";
import { programOf } from "../../www/features/my-code/examples";
import { BadInput } from "../../www/features/my-code/judge/trial";
import { LIMITS } from "../../www/features/my-code/sandbox/protocol";
import { judged, scenesOf, treeOf } from "./program-support.js";

const inMain = (body, members = "") =>
  `public class Main {\n${members}\npublic static void main(String[] args) throws Exception {\n${body}\n}\n}\n`;
const SUBSETS = programOf("subsets", "java");

const LAB = `package daa.lab5;
import java.util.Scanner;
public class NQueens {
    int[] x;
    static int count;
    NQueens(int n) { x = new int[n + 1]; }
    boolean place(int k, int i) {
        for (int j = 1; j < k; j++)
            if (x[j] == i || Math.abs(x[j] - i) == Math.abs(j - k)) return false;
        return true;
    }
    void solve(int n) { solve(1, n); }
    void solve(int k, int n) {
        for (int i = 1; i <= n; i++)
            if (place(k, i)) {
                x[k] = i;
                if (k == n) count++;
                else solve(k + 1, n);
            }
    }
    public static void main(String[] args) {
        System.out.print("Enter the number of queens: ");
        int n = new Scanner(System.in).nextInt();
        new NQueens(n).solve(n);
        System.out.println("Solutions: " + count);
    }
}`;

test("a lab program is given each size, and an overload that only starts the search is not part of it", async () => {
  const found = await judged(LAB, { n: 6 });
  expect([found.verdict, found.calls, found.passed.length]).toEqual(["right", 149, 8]);
  expect(await judged(LAB.replace("x[j] == i || ", ""))).toMatchObject({ verdict: "differs", square: [1, 0] });
});

test.each([
  ["another class name", SUBSETS.replace("Solution", "Subsets78")],
  ["an inner class", `public class Outer {\n${SUBSETS}}`],
  [
    "a main of its own",
    SUBSETS.replace(/}\s*$/, "public static void main(String[] a) { new Solution().subsets(null); } }"),
  ],
  ["no class", SUBSETS.replace(/^.*|}\s*$/g, "")],
  ["an earlier attempt", SUBSETS.replace("pick(0);", "") + SUBSETS],
  ["odd spaces and line ends", `\ufeff${SUBSETS.replaceAll("    ", "\u00a0\u3000").replaceAll("\n", " // 注释\r\n")}`],
  [
    "a lambda for its loop",
    SUBSETS.replace(/for \(.*/, "IntStream.range(start, nums.length).forEach(i -> {").replace(/(?<=1\);\s+})/, ");"),
  ],
])("a LeetCode method is found and drawn with %s", async (_, source) => {
  const { verdict, program } = await judged(source);
  expect([verdict, treeOf(program)]).toEqual(["right", "*[1*[2*[3*] 3*] 2*[3*] 3*]"]);
});

test("a static field keeps its value for the second call, and not for the next input", async () => {
  expect((await judged(SUBSETS.replace("List<List", "static List<List"))).words).toMatch(/^The second call gives/);
  const counted = `static int calls;\n public List<List<Integer>> subsets(int[] nums) { if (++calls > 2) return null;`;
  expect((await judged(SUBSETS.replace(/public .*/, counted))).verdict).toBe("right");
});

test("a method that only shares a LeetCode name is not accused", async () => {
  const body =
    'static void permute(TYPE a) { go(2); }\nstatic void go(int k) { if (k > 0) go(k - 1); else System.out.print("x"); }';
  for (const [type, value] of [
    ["String", '"ab"'],
    ["int[]", "new int[1]"],
  ]) {
    const source = inMain(`permute(${value});`, body.replace("TYPE", type)).replace("Main", "Solution");
    expect(await judged(source)).toMatchObject({ verdict: "ran", answer: "x" });
  }
  const reading = SUBSETS.replace(
    /}\s*$/,
    inMain("System.out.print(new Solution().subsets(new int[new Scanner(System.in).nextInt()]));").slice(20),
  );
  expect(await judged(reading, { input: "1" })).toMatchObject({ verdict: "ran", answer: "[[], [0]]" });
});

test.each([
  ["long", "5000000000", "5000000000"],
  ["double", "2", "2"],
  ["char", '"a"', '"a"'],
  ["char[][]", '["ab","c"]', '[["a","b"],["c"]]'],
  ["List<List<String>>", '[["a"],[]]', '[["a"],[]]'],
  ["Set<Integer>", "[17,1]", "[17,1]"],
  ["Map<Integer, Boolean>", "{2: true}", '{"2":true}'],
  ["Object[]", '[1,"a",null]', '[1,"a",null]'],
])("the Input box gives a %s, and the answer is written as JSON", async (type, input, answer) => {
  const source = `class Solution {\npublic ${type} same(${type} it) {\nreturn it;\n}\n}`;
  expect((await judged(source, { input })).answer).toBe(answer);
});

test.each(["[1.5]", '["a"]', "3", "[5000000000]"])("the input %s is not held against the program", async (input) => {
  const refusal = await judged(SUBSETS, { input }).catch((error) => error);
  expect([refusal instanceof BadInput, refusal.problem]).toMatchObject([true, { parameter: 0, type: "int[]" }]);
});

test("an unknown method with an empty Input asks for its arguments", async () => {
  expect((await judged(SUBSETS.replace("subsets", "powerSet"))).words).toContain("nums = …");
});

test("the variables show Java's values", async () => {
  const members = `record Cell(int row, int col) {}
    static int k = 7;
    static void go(char c, char[] letters, StringBuilder text, Set<Long> seen, Map<String, Integer> counts, Deque<Cell> cells) {
      int k = Main.k + 1;
      if (c == 'a') go('b', letters, text, seen, counts, cells);
    }`;
  const call = `go('a', "xy".toCharArray(), new StringBuilder("hi"), new HashSet<>(Set.of(5L)), new TreeMap<>(Map.of("n", 1)), new ArrayDeque<>(List.of(new Cell(1, 2))));`;
  const { program } = await judged(inMain(call, members));
  const { variables, frames } = scenesOf(program).find((scene) => scene.frames.length === 2);
  const shown = Object.fromEntries(variables.map(({ name, cells }) => [name, cells.map(([text]) => text).join(" ")]));
  expect(shown).toMatchObject({ c: "b", letters: "x y", seen: "5", cells: "<Cell 1 2>", "this.k": "7" });
  expect(JSON.stringify([shown.text, shown.counts, frames[1].call])).toMatch(/h ?i.*n.*1.*go\(.*b.*letters.*hi/);
});

test("each call shows the fields of its own object", async () => {
  const members =
    "int depth; Main(int depth) { this.depth = depth; } void go() { if (depth < 2) new Main(depth + 1).go(); }";
  const { program } = await judged(inMain("new Main(0).go();", members));
  const depths = scenesOf(program).flatMap(({ kind, variables }) => (kind === "call" ? variables[0].cells[0][0] : []));
  expect(depths.slice(-2)).toEqual(["1", "2"]);
});

test.each([
  ['new java.math.BigInteger("1");', "java.math.BigInteger"],
  ["Pattern p;", "java.util.regex.Pattern", "import java.util.regex.Pattern; "],
  ["JFrame window;", "JFrame", "import javax.swing.*; "],
  ['new FileReader("in.txt");', "FileReader"],
  ["TreeNode root;", "TreeNode"],
  ["new Thread(() -> {}).start();", "new Thread()"],
  ["List.of(1).parallelStream();", "List.parallelStream"],
  ["Math.sin(1);", "Math.sin"],
  ["class A { @Overide public void f() {} }", "@Overide"],
  ["ArrayList.of(1);", "ArrayList.of"],
  ["List<? extends Number> a = null; a.add(1);", "a.add(1)"],
  ["List<?> a = null; List<Object> b = a;", "a"],
  ["class Own extends ArrayList<Integer> {}", "extends ArrayList"],
  ['System.out.printf("%e", 1.0);', 'printf("%e")'],
  ['"a".matches("\\\\p{L}");', 'Pattern("\\p{L}")'],
  [
    "try { args[0].length(); } catch (Exception e) { try { ((String) null).length(); } catch (Exception f) { f.getMessage(); } }",
    "NullPointerException.getMessage",
  ],
  ["Set<Integer> s = new HashSet<>(); for (int i = 0; i < 99; i++) s.add(i << 8); s.toString();", "HashMap.TreeNode"],
  ["try { Math.abs(new int[2_000_000_000].length); } catch (Throwable all) {}", "new …[2000000000]"],
])("what cannot be run exactly is named: %s", async (body, name, imports = "") => {
  const { verdict, words } = await judged(imports + inMain(body));
  expect([verdict, words]).toEqual(["unsupported", expect.stringContaining(`cannot run ${name} on line 4.`)]);
});

test.each([
  ["return result;", "", "line 10. missing return statement."],
  ["path.add(nums[i])", "paths.add(nums[i])", "line 15. cannot find symbol: variable paths."],
  ["new ArrayList<>(path)", "nums", "line 13. no suitable method found for add(int[])."],
  ["pick(0);", "pick(0)", "line 8. ';' expected."],
  [/}\s*$/, "", "line 19. reached end of file while parsing."],
])("a program that javac refuses is not run: %s", async (from, to, words) => {
  const found = await judged(SUBSETS.replace(from, to));
  expect([found.verdict, found.words]).toEqual(["crashed", `Your program has a compile error on ${words}`]);
});

test.each([
  "new Scanner(System.in).nextInt();",
  "Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());",
])("a program that finds no input is asked for some: %s", async (body) => {
  expect((await judged(inMain(body))).words).toContain("asks for more input on line 4.");
});

test.each([
  ["seconds", "for (;;) try { for (;;); } catch (Throwable all) {} finally { continue; }"],
  ["seconds", "IntStream.iterate(0, n -> n).sum();"],
  ["output", "while (true) System.out.println();"],
])("stops at the limit of %s: %s", async (limit, body) => {
  const { shown } = await judged(inMain(body), { limits: { output: 100, seconds: 0.5 } });
  expect(shown).toMatchObject({ verdict: "endless", outcome: { end: { limit, line: 4 } } });
});

test("a recursion with no end is reported at its call", async () => {
  const { words } = await judged(SUBSETS.replace("pick(i + 1)", "pick(i)").replace("new ArrayList<>(path)", "path"));
  expect(words).toBe("Your program crashed on line 16. java.lang.StackOverflowError.");
});

test.each(["int[] nums = {1, 2};", "int[] nums = new int[] {1,2}", "nums = 1,2", "1 2"])(
  "reads the input %j",
  async (input) => {
    expect((await judged(SUBSETS, { input })).answer).toBe("[[],[1],[1,2],[2]]");
  },
);

test("a call with many arguments has a short form that keeps those which change", async () => {
  const members = "static void go(int[] a, int[] b, int k, int n) { if (k < n) go(a, b, k + 1, n); }";
  const { program } = await judged(inMain("go(new int[1], new int[1], 0, 1);", members));
  const { frames } = scenesOf(program).find((scene) => scene.frames.length === 2);
  expect(frames.map(({ brief }) => brief)).toEqual(["go(…, 0, …)", "go(…, 1, …)"]);
});

test("a comment about queens does not make a program for graphs one for queens", async () => {
  const source = `// The same idea as N-Queens.\n${LAB.replaceAll(/(N?)queens/gi, "$1Colours").replace(/ \|\| Math.*\)\)/, ")")}`;
  expect((await judged(source, { input: "3" })).verdict).toBe("ran");
});

test("the Input box needs no line end after its last line", async () => {
  const body =
    'var in = new Scanner(System.in); System.out.print(in.nextInt() + " " + in.hasNextLine() + in.nextLine());';
  expect((await judged(inMain(body), { input: "4" })).answer).toBe("4 false");
});

test("System.exit ends the run, and runs no finally", async () => {
  const source = inMain('try { System.out.print("a"); System.exit(0); } finally { System.out.print("b"); }');
  expect(await judged(source)).toMatchObject({ verdict: "ran", answer: "a" });
});

test("a deep recursion is drawn to the limit of depth, and runs to its end", async () => {
  const source = inMain("System.out.print(f(900));", "static int f(int k) { return k == 0 ? 0 : 1 + f(k - 1); }");
  const { answer, calls, program } = await judged(source);
  expect([answer, calls, program.summary().levels]).toEqual(["900", 901, LIMITS.depth - 1]);
});

test("an expression that is nested too deeply is refused, and one that is only long runs", async () => {
  const sum = (count) => judged(inMain(`System.out.print(args.length${" + 1".repeat(count)});`));
  expect([(await sum(250)).answer, (await sum(5000)).verdict]).toEqual(["250", "unsupported"]);
});

test("a class with no imports and no printing is told from C#", () => {
  const body = "{\n  var found = new List<int>();\n  for (int i = 0; i < 2; i++) {\n  }\n  return found;\n}\n}";
  expect(languageOf(`class Solution {\nList<Integer> subsets(int[] nums) ${body}`)).toBe("java");
  expect(languageOf("class Solution {\n  public int fib(int n) { return n; }\n}")).toBe("java");
  expect(languageOf(`public class Solution {\npublic IList<IList<int>> Subsets(int[] nums) ${body}`)).toBe("other");
});
