// Checks the Python runner's types. mypy is installed in a virtual environment under target/.
import { join } from "node:path";
import { skipWithout, skipWithoutModule } from "./install.js";
import { output, root, run } from "./shell.js";

const VERSION = "2.5.0";
const VENV = join(root, "target", `mypy-${VERSION}`);
const python = join(VENV, process.platform === "win32" ? "Scripts/python" : "bin/python");

/** Returns the reason why mypy cannot be installed, if there is one. */
export function installMypy() {
  if (output(python, ["-m", "mypy", "--version"])) return false;
  const reason = skipWithout("python3", "python3") || skipWithoutModule("ensurepip", "python3-venv");
  if (reason) return reason;
  run("python3", ["-m", "venv", "--clear", VENV]);
  run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", `mypy==${VERSION}`]);
  return false;
}

export function checkPythonTypes() {
  const reason = installMypy();
  if (reason) return console.warn(`mypy is skipped: ${reason}`);
  const options = ["--strict", "--python-version", "3.14", "--cache-dir", join(VENV, "cache")];
  run(python, ["-m", "mypy", ...options, "www/features/my-code/python/runner"]);
}
