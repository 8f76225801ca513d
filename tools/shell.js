// Running other programs, the same way on every system.
import { spawnSync } from "node:child_process";
import { accessSync, constants, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** @type {(message: string) => never} */
export const fail = (message) => {
  console.error(`\nqueenstep: ${message}`);
  process.exit(1);
};

/** The full path of a program on PATH. @param {string} name */
export function which(name) {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program @param {string[]} args @param {Record<string, string>} [env]
 */
export function run(program, args, env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: "inherit",
    shell,
  });
  if (status !== 0) fail(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** What a program prints, or nothing if it cannot run. @param {string} program @param {string[]} args */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Runs a command of an installed npm package.
 * @param {string} name @param {string} command @param {string[]} args @param {Record<string, string>} [env]
 */
export function runPackage(name, command, args, env) {
  const folder = join(root, "node_modules", name);
  /** @type {{ bin: Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[command] ?? command), ...args], env);
}
