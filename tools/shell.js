// Running other programs, the same way on every system.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, existsSync, readFileSync } from "node:fs";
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
 * What to spawn. On Windows npm and npx are batch files, and the shell that those need splits paths at spaces.
 * So Node runs their scripts: those of the npm that started this process, or else of the one that came with Node.
 * @param {string} program @param {string[]} args @returns {[string, string[]]}
 */
export function commandLine(program, args) {
  if (program !== "npm" && program !== "npx") return [program, args];
  const { npm_execpath: started = "" } = process.env;
  const folders = [dirname(started), join(dirname(process.execPath), "node_modules/npm/bin")];
  const script = folders.map((folder) => join(folder, `${program}-cli.js`)).find(existsSync);
  return script ? [process.execPath, [script, ...args]] : [program, args];
}

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program @param {string[]} args @param {Record<string, string>} [env]
 * @param {string} [advice] what to do if it fails
 */
export function run(program, args, env = {}, advice = "") {
  const { status, error } = spawnSync(...commandLine(program, args), {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  if (status === 0) return;
  fail(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}\n${advice}`.trim());
}

/**
 * As `run`, but other work goes on meanwhile. If that work ends this process, the program is ended too.
 * @param {string} program @param {string[]} args
 */
export async function runAlongside(program, args) {
  const child = spawn(program, args, { cwd: root, stdio: "inherit" });
  const end = () => child.kill();
  process.on("exit", end);
  const [status] = await once(child, "exit");
  process.off("exit", end);
  if (status !== 0) fail(`${[program, ...args].join(" ")} failed`);
}

/** What a program prints, or nothing if it cannot run. @param {string} program @param {string[]} args */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 });
  return status === 0 ? stdout.trim() : undefined;
}

/** The script of a command of an installed npm package. @param {string} name @param {string} command */
export function scriptOf(name, command) {
  const folder = join(root, "node_modules", name);
  /** @type {{ bin: Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, bin[command] ?? command);
}

/**
 * Runs a command of an installed npm package.
 * @param {string} name @param {string} command @param {string[]} args @param {Record<string, string>} [env]
 */
export const runPackage = (name, command, args, env) => run(process.execPath, [scriptOf(name, command), ...args], env);
