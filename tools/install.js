// Installs what a fresh clone lacks. Uses nothing from node_modules, which may not exist yet.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

// Inside `npm pack --dry-run` or `npm install --global`, npm would inherit those flags.
const HERE = ["--no-dry-run", "--no-global"];

/** @param {string} version @param {number} major @param {number} minor */
function isAtLeast(version, major, minor) {
  const [hasMajor = 0, hasMinor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  return hasMajor > major || (hasMajor === major && hasMinor >= minor);
}

/** The range is `engines` in package.json, which is Vite's. */
function checkNode() {
  const { version } = process;
  if (isAtLeast(version, 22, 12) || (isAtLeast(version, 20, 19) && !isAtLeast(version, 21, 0))) return;
  fail(`Node ${version} cannot build this. Install 22.12 or later from https://nodejs.org (or 20.19, but not 21).`);
}

/**
 * Ends this process unless the Rust in use is rustup's. Homebrew's or apt's can come first on PATH even beside rustup.
 * @param {string} problem @param {string} remedy what a package manager can do about it
 */
function needRustup(problem, remedy) {
  const rustups = output("rustup", ["which", "rustc"]);
  const sysroot = ["--print", "sysroot"];
  if (rustups && output(rustups, sysroot) === output("rustc", sysroot)) return;
  const other = rustups ? "so that rustup's is used" : "and install Rust from https://rustup.rs";
  fail(`${problem} ${which("rustc")} is not from rustup, so use the package manager that installed it:
  ${remedy};
  or remove it ("brew uninstall rust", "sudo apt remove rustc") ${other}.`);
}

function installRust() {
  const rust = output("rustc", ["--version"]);
  if (!rust || !which("cargo")) {
    fail(
      `${rust ? "Cargo" : "Rust"} is missing. Install it from https://rustup.rs, open a new terminal and try again.`,
    );
  }
  if (!isAtLeast(rust, 1, 88)) {
    needRustup(`${rust} is too old.`, "upgrade it to 1.88 or later");
    fail(`${rust} is too old. Run "rustup update" to get 1.88 or later.`);
  }
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) {
    needRustup(`Rust lacks the ${WASM_TARGET} target.`, "add the target if it has it (Debian: libstd-rust-dev-wasm32)");
    run("rustup", ["target", "add", WASM_TARGET]);
  }
}

export function installRustLinters() {
  if (output("cargo", ["fmt", "--version"]) && output("cargo", ["clippy", "--version"])) return;
  needRustup("Rust lacks rustfmt or clippy.", "add them (Debian and Ubuntu: rustfmt and rust-clippy)");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

function installNodeModules() {
  const [wanted = 0, installed = 0] = ["package-lock.json", "node_modules/.package-lock.json"].map(
    (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs,
  );
  // Under a Node that is too old, npm leaves out Vite's native binding with no error, and no upgrade brings it back.
  const viteLoads = () => output(process.execPath, ["--eval", 'import("vite")']) !== undefined;
  if (installed && installed >= wanted && viteLoads()) return;
  run("npm", ["ci", "--include=dev", "--include=optional", "--ignore-scripts", ...HERE]);
}

export function installToolchain() {
  checkNode();
  installRust();
  installNodeModules();
}

const isRoot = process.getuid?.() === 0;
// Only with CI set, so that a plain `npm test` never asks for a password.
const maySudo = !!process.env.CI && !!which("sudo");
export const canInstallDebianPackages = (isRoot || maySudo) && !!which("apt-get");

/** @param {string[]} packages */
const askFor = (packages) => `On Debian, run this as root: apt-get install ${packages.join(" ")}`;

/** @param {string[]} packages */
export function installDebianPackages(packages) {
  for (const args of [["update"], ["install", "-y", "--no-install-recommends", ...packages]]) {
    // Set by env, since sudo passes no variables on.
    const aptGet = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
    run(isRoot ? "env" : "sudo", isRoot ? aptGet : ["env", ...aptGet], {}, askFor(packages));
  }
}

/**
 * The reason to skip a test that needs `program`, if that is missing. With CI set, it is installed instead.
 * @param {string} program @param {() => boolean} isThere @param {string[]} packages its Debian packages
 */
function skipOrInstall(program, isThere, packages) {
  if (isThere()) return false;
  if (!process.env.CI) return `${program} is not installed`;
  if (canInstallDebianPackages) installDebianPackages(packages);
  if (isThere()) return false;
  return fail(`${program} is missing, and with CI set no test is skipped. ${askFor(packages)}`);
}

/**
 * For a program that must run: some systems have only a stand-in on PATH.
 * @param {string} program @param {string} debianPackage
 */
export const skipWithout = (program, debianPackage) =>
  skipOrInstall(program, () => output(program, ["--version"]) !== undefined, [debianPackage]);

/** For a program with one of these names. @param {string[]} names @param {string[]} packages */
export const skipUnlessOnPath = (names, packages) =>
  skipOrInstall(names.join(" or "), () => names.some(which), packages);

/** For a module of Python's that Debian packs apart. @param {string} module @param {string} debianPackage */
export const skipWithoutModule = (module, debianPackage) =>
  skipOrInstall(`Python's ${module}`, () => output("python3", ["-c", `import ${module}`]) !== undefined, [
    debianPackage,
  ]);

export const skipWithoutChineseFont = () =>
  // Only Linux can lack one.
  process.platform === "linux" &&
  skipOrInstall("A Chinese font", () => !!output("fc-list", [":lang=zh-cn"]), ["fontconfig", "fonts-noto-cjk"]);

export const skipWithoutChineseTex = () =>
  skipOrInstall("XeLaTeX with ctex", () => !!which("xelatex") && !!output("kpsewhich", ["ctexart.cls"]), [
    "texlive-xetex",
    "texlive-lang-chinese",
  ]);
