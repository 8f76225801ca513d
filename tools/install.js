// Installs what a fresh clone lacks. Uses nothing from node_modules, which may not exist yet.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

// Inside `npm pack --dry-run` or `npm install --global`, npm would inherit those flags.
const HERE = ["--no-dry-run", "--no-global"];

/** @param {string | undefined} version @param {number} major @param {number} minor */
function isAtLeast(version, major, minor) {
  const [hasMajor = 0, hasMinor = 0] = version?.match(/\d+/g)?.map(Number) ?? [];
  return hasMajor > major || (hasMajor === major && hasMinor >= minor);
}

export function installToolchain() {
  if (!isAtLeast(process.version, 20, 19)) {
    fail(`Node ${process.version} is too old. Install Node 20.19 or later from https://nodejs.org.`);
  }
  const rust = output("rustc", ["--version"]);
  if (!rust || !which("cargo")) {
    fail("Rust is missing. Install it from https://rustup.rs, open a new terminal and try again.");
  }
  if (!isAtLeast(rust, 1, 88)) fail(`${rust} is too old. Run "rustup update" to get 1.88 or later.`);

  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) {
    if (!which("rustup")) fail(`Rust lacks the ${WASM_TARGET} target. Install rustup from https://rustup.rs.`);
    run("rustup", ["target", "add", WASM_TARGET]);
  }

  const [wanted, installed] = ["package-lock.json", "node_modules/.package-lock.json"].map(
    (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0,
  );
  if (!installed || installed < (wanted ?? 0)) run("npm", ["ci", "--include=dev", "--ignore-scripts", ...HERE]);
}

export const canInstallDebianPackages = process.getuid?.() === 0 && which("apt-get") !== undefined;

/** @param {string[]} packages */
export function installDebianPackages(packages) {
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
    DEBIAN_FRONTEND: "noninteractive",
  });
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
  return fail(`${program} is missing, and with CI set no test is skipped. Install ${packages.join(" and ")}.`);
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
