// Runs Java programs in the page's runner, without a browser, and under the installed JDK.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { skipWithout } from "../../tools/install.js";
import { root } from "../../tools/shell.js";
import { functionsOf, planProbes } from "../../www/engine/core";
import { openJava } from "../../www/features/my-code/java";
import { entryOf } from "../../www/features/my-code/judge/trial";
import { LIMITS } from "../../www/features/my-code/sandbox/protocol";

vi.mock("../../www/features/my-code/sandbox/frame", () => import("./sandbox-support.js"));

export const skip = skipWithout("javac", "default-jdk-headless");

/** Runs `main`, or else `method` with `values`, with its search recorded. Returns the outcome. */
export async function onPage({ source, stdin = "", argv = [], method, values, isInPlace = false, limits }) {
  vi.useRealTimers();
  const runner = await openJava(source, new AbortController().signal);
  if (typeof runner.sites !== "string") return { end: runner.sites };
  const called = functionsOf(runner.sites).find((it) => it.name === method && it.required === values.length);
  const entry = called && entryOf(called, JSON.stringify(values), { isInPlace });
  const plan = planProbes(runner.sites, called?.site);
  const request = { plan, isRecorded: true, entry, stdin, argv, limits: { ...LIMITS, seconds: 1e6, ...limits } };
  return runner.run(request).finally(runner.end);
}

export async function assertPrintsOnPage(source, wanted) {
  const { end, printed } = await onPage({ source, limits: { steps: 2000 } });
  assert.deepEqual([end, printed], [{ kind: "finished" }, wanted], source);
}

/**
 * Compiles and runs each program in one JVM. Returns its `release`, and for each program what it `printed`, and the
 * `error` and `line` with which javac refused it or with which it crashed.
 */
export function underJdk(programs) {
  const folder = mkdtempSync(join(tmpdir(), "queenstep-"));
  try {
    programs.forEach(({ source, stdin = "" }, at) => {
      mkdirSync(join(folder, `${at}`));
      writeFileSync(join(folder, `${at}/source`), source);
      writeFileSync(join(folder, `${at}/stdin`), stdin);
    });
    const flags = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en", "-Duser.country=US"];
    const release = execFileSync("java", [...flags, join(root, "tests/unit/java-batch.java"), folder, programs.length]);
    const results = programs.map((_, at) => {
      const [printed, end] = ["printed", "end"].map((name) => readFileSync(join(folder, `${at}/${name}`), "utf8"));
      const [kind, line, ...error] = end.split(" ");
      return { printed: printed.replaceAll("\r\n", "\n"), kind, line: Number(line), error: error.join(" ") };
    });
    return { release: Number(release), results };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
