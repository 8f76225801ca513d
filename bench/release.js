// The release that seek, count and frames are measured against, built from git by its own scripts.
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail, output, root, run } from "../tools/shell.js";
import { RELEASE } from "./race.js";

/** The folder that holds the release's dist/ files. The first call builds them. */
export function buildRelease() {
  const kept = join(root, "target/bench", RELEASE);
  if (existsSync(kept)) return kept;
  if (output("git", ["cat-file", "-t", RELEASE]) !== "commit") {
    fail(
      `the benchmark compares with release ${RELEASE}, and git cannot find that commit here. ` +
        'Run it in a full clone; "git fetch --unshallow" completes a shallow one.',
    );
  }

  console.error(`Building release ${RELEASE}, once...`);
  // Outside the project, or Cargo and Node would find today's settings and packages in the folders above.
  const source = mkdtempSync(join(tmpdir(), "queenstep-release-"));
  process.on("exit", () => rmSync(source, { recursive: true, force: true }));
  const archive = join(source, "source.tar");
  run("git", ["archive", "--output", archive, RELEASE]);
  run("tar", ["-xf", archive, "-C", source]);
  run(process.execPath, [join(source, "tools/build.js")], { CARGO_TARGET_DIR: join(source, "target") });
  // Renamed last, so that half a copy is never taken for the release.
  cpSync(join(source, "dist"), `${kept}.part`, { recursive: true });
  renameSync(`${kept}.part`, kept);
  return kept;
}
