// Runs the displayed programs. Each language gets one process or one compilation for all its variants.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { root } from "../../tools/shell.js";
import { DEFAULTS, kindOf } from "../../www/app/settings";
import { Search } from "../../www/engine/core";
import { sourceOf } from "../../www/panels/code/listing";

/** The lines and the text that the page shows for these settings, if the language has a listing. */
export function listingOf(language, changes) {
  const settings = { ...DEFAULTS, ...changes };
  const lines = kindOf(settings).problemOf(settings).listing(language);
  return lines && { lines, source: `${lines.map(sourceOf).join("\n")}\n` };
}

/** Every combination of the choices, on each of the starts. */
export function combinations(choices, starts) {
  return Object.entries(choices).reduce(
    (partial, [key, values]) => partial.flatMap((variant) => values.map((value) => ({ ...variant, [key]: value }))),
    starts,
  );
}

export function searchEvents(setup) {
  const search = new Search(setup);
  const events = [];
  for (let step = search.next(); !step.done; step = search.next()) events.push(step.value);
  search.free();
  return events;
}

/** No mark of the template is left, and no line is wider than the panel. */
export function assertFits({ lines, source }, name) {
  assert.doesNotMatch(source, /[$@‹›]|^%| $/m, name);
  for (const text of lines.map(sourceOf)) assert.ok(text.length <= 68, `${name}\n${text}`);
}

function execute(program, args, options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  assert.equal(status, 0, `${program}: ${error ?? stderr}`);
  return stdout.replaceAll("\r\n", "\n");
}

/** The event that starts at this line, if any. */
function eventAt(lines, index) {
  const { anchors } = lines[index];
  const text = sourceOf(lines[index]);
  if (/\bcontinue;?$/.test(text)) return ["reject", "blocked"].find((anchor) => anchors.includes(anchor));
  if (anchors.includes("fail")) return text.trim().startsWith("return") ? "fail" : undefined;
  const opens = (anchor) => anchors.includes(anchor) && !lines[index - 1].anchors.includes(anchor);
  return opens("record") ? "solution" : ["start", "place", "call", "undo", "fault"].find(opens);
}

/** The listing, reporting each event that it reaches, with its `choice`, and each call, with its `args`. */
function withEmits({ lines, choice, args = "" }) {
  const traced = lines.map((line, index) => {
    const [text, event] = [sourceOf(line), eventAt(lines, index)];
    if (!event) return text;
    if (event === "start") return `${text}\n    emit("start", ${args})`;
    const emit = `${text.match(/^ */)[0]}emit("${event}", ${["solution", "fail"].includes(event) ? "" : choice})`;
    // The line that places may be the one that works out the choice.
    return event === "place" ? `${text}\n${emit}` : `${emit}\n${text}`;
  });
  return traced.join("\n");
}

/** For each listing, its `output` and the `log` that listings-trace.py describes. A listing may bring its `choice`. */
export function tracePython(programs, choice) {
  const input = JSON.stringify(
    programs.map((program) => ({ source: program.source, traced: withEmits({ choice, ...program }) })),
  );
  return JSON.parse(execute("python3", ["-X", "utf8", join(root, "tests/unit/listings-trace.py")], { input }));
}

/** Where to define a function that prints one entry of a log, and that function. */
const EMITTERS = {
  java: [
    /^public class.*/m,
    'static boolean emit(String kind, int a, int b) { System.out.print(kind + " " + a + " " + b + "#"); return true; }',
  ],
  cpp: [
    /^using namespace.*/m,
    'bool emit(const char* kind, int a, int b) { cout << kind << " " << a << " " << b << "#"; return true; }',
  ],
};

function withBracedEmits(language, { lines, choice }) {
  const traced = lines.map((line, index) => {
    const event = eventAt(lines, index);
    const text = sourceOf(line).replace(/board\[(\w+)\]\[(\w+)\] == 'Q'/, '(emit("read", $1, $2) && $&)');
    if (!event || event === "start") return text;
    const emit = `emit("${event}", ${event === "solution" ? "0, 0" : choice});`;
    if (event === "place") return `${text}\n${emit}`;
    // A jump may be the body of an `if` that has no braces.
    const jump = event !== "call" && /(continue|return \w+);$/.exec(text);
    return jump ? text.replace(jump[0], `{ ${emit} $& }`) : `${emit}\n${text}`;
  });
  const [after, emitter] = EMITTERS[language];
  return `${traced.join("\n").replace(after, `$&\n${emitter}`)}\n`;
}

/** As `tracePython`, in Java or C++. The only reads that it logs are those of the board. */
export function traceCompiled(language, programs) {
  const printed = RUNNERS[language](
    programs.flatMap((program) => [program.source, withBracedEmits(language, program)]),
  );
  return programs.map((_, index) => ({
    output: printed[2 * index],
    log: Array.from(printed[2 * index + 1].matchAll(/([a-z]+) (\d+) (\d+)#/g), ([, kind, a, b]) => [kind, +a, +b]),
  }));
}

const END = "~";

/** Writes the files to a new folder, runs the commands there, and splits what the last one prints. */
function runBatch(files, commands) {
  const cwd = mkdtempSync(join(tmpdir(), "queenstep-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const outputs = commands(join(cwd, "batch.exe")).map(([program, ...args]) => execute(program, args, { cwd }));
    return outputs.at(-1).split(END).slice(0, -1);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** These runs end before the optimising compiler has paid for itself. */
const BRIEF_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

const each = (sources, write) => sources.map(write).join("\n");

/** From the sources of a language to what each prints. A compiler's warning is an error. */
export const RUNNERS = {
  java(sources) {
    const calls = each(sources, (_, i) => `Program${i}.main(args); System.out.print("${END}");`);
    const buffer = "System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(System.out, 65536)));";
    const files = Object.fromEntries([
      [
        "Batch.java",
        `public class Batch { public static void main(String[] args) { ${buffer} ${calls} System.out.flush(); } }`,
      ],
      ...sources.map((source, i) => [`Program${i}.java`, source.replace(/(?<=public class )\w+/, `Program${i}`)]),
    ]);
    return runBatch(files, () => [
      // Joining strings by `invokedynamic`, the default, makes the JVM generate code for each place that does it.
      [
        "javac",
        ...BRIEF_JVM.map((flag) => `-J${flag}`),
        "-XDstringConcat=inline",
        "-proc:none",
        "-Xlint:all",
        "-Werror",
        ...Object.keys(files),
      ],
      ["java", ...BRIEF_JVM, "-cp", ".", "Batch"],
    ]);
  },
  cpp(sources) {
    // A header that is already included does nothing inside a namespace.
    const headers = new Set(sources.join("").match(/^#include.*/gm));
    const batch = `${[...headers].join("\n")}
      ${each(sources, (source, i) => `namespace v${i} {\n${source}}`)}
      int main() { ${each(sources, (_, i) => `v${i}::main(); std::cout << "${END}";`)} }`;
    // Only a program on its own shows that it includes all that it needs.
    const byHeaders = new Map(sources.map((source) => [String(source.match(/^#include.*/gm)), source]));
    const alone = Object.fromEntries([...byHeaders.values()].map((source, i) => [`alone${i}.cpp`, source]));
    const compiler = ["g++", "-std=c++11", "-Wall", "-Wextra", "-Werror"];
    return runBatch({ "batch.cpp": batch, ...alone }, (program) => [
      [...compiler, "-fsyntax-only", ...Object.keys(alone)],
      [...compiler, "batch.cpp", "-o", program],
      [program],
    ]);
  },
  c: (sources) =>
    sources.flatMap((source) =>
      runBatch({ "main.c": source.replace("return 0; }\n", `printf("${END}"); $&`) }, (program) => [
        ["gcc", "-Wall", "-Werror", "main.c", "-o", program],
        [program],
      ]),
    ),
  rust(sources) {
    const batch = `${each(sources, (source, i) => `mod v${i} {\n${source} pub fn run() { main() } }`)}
      fn main() { ${each(sources, (_, i) => `v${i}::run(); print!("${END}");`)} }`;
    return runBatch({ "batch.rs": batch }, (program) => [
      ["rustc", "--edition=2021", "-Dwarnings", "batch.rs", "-o", program],
      [program],
    ]);
  },
  javascript: (sources) =>
    sources.map((source) => {
      const printed = [];
      runInNewContext(`"use strict";${source}`, {
        console: { log: (...words) => printed.push(`${words.join(" ")}\n`) },
      });
      return printed.join("");
    }),
};
