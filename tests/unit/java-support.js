// Runs Java programs under the installed JDK.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { skipWithout } from "../../tools/install.js";
import { root } from "../../tools/shell.js";

export const skip = skipWithout("javac", "default-jdk-headless");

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
