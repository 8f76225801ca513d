// npm runs this before it packs the project or installs it from git, and both need a build. It also runs it
// after installing the project's own dependencies, which needs neither a build nor Rust.
import { realpathSync } from "node:fs";
import { build } from "./build.js";
import { root } from "./shell.js";

const { npm_command: command = "", npm_config_local_prefix: project = root, npm_config_ignore_scripts } = process.env;
const installsHere = !["pack", "publish"].includes(command) && realpathSync(project) === root;

// npm 10 runs this even for `npm pack --ignore-scripts`.
if (!installsHere && !(command === "pack" && npm_config_ignore_scripts === "true")) await build();
