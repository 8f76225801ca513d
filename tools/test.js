// `npm test`: every check and every test. `npm test -- lint node` runs only the named stages.
// Every stage has moments when it uses one core or none, so stages that can share the machine run side by side.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, getPriority, setPriority } from "node:os";
import { installRustLinters, installToolchain } from "./install.js";
import { fail, root } from "./shell.js";
import { STAGES } from "./stages.js";

const ALL = Object.keys(STAGES);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = chosen.find((name) => !ALL.includes(name));
if (unknown !== undefined) fail(`there is no stage "${unknown}"; the stages are ${ALL.join(", ")}.`);

/** @type {{ name: string, hasPassed: boolean, summary: string, held: Buffer[] }[]} */
const results = [];

/**
 * Runs a script in a process of its own, and returns whether it passed. Only one process at a time prints as it goes.
 * The output of the others is held until the end.
 * @param {string} name @param {string[]} args
 * @param {{ isHeld?: boolean, givesWay?: boolean }} [options] one that gives way mostly gets time that no other wants
 */
async function start(name, args, { isHeld, givesWay } = {}) {
  const began = process.uptime();
  const child = spawn(process.execPath, args, { cwd: root, stdio: isHeld ? ["ignore", "pipe", "pipe"] : "inherit" });
  // Only root may raise a priority, and this process may have a lower one already.
  if (givesWay && child.pid) setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  /** @type {Buffer[]} */
  const held = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => held.push(chunk));
  const hasPassed = (await once(child, "close"))[0] === 0;
  const times = `from ${began.toFixed()} s to ${process.uptime().toFixed()} s`;
  const summary = `${name.padEnd(8)} ${hasPassed ? "passed" : "FAILED"}  ${times}`;
  console.log(`\n${summary}${isHeld ? " (its output comes at the end)" : ""}\n`);
  results.push({ name, hasPassed, summary, held });
  return hasPassed;
}

/** Runs a stage if it is chosen. Alone, it prints as it goes. @param {string} name @param {Parameters<typeof start>[2]} [options] */
const stage = (name, options) =>
  chosen.includes(name) && start(name, ["tools/stages.js", name], chosen.length > 1 ? options : {});

/** A test in a browser has time limits, so it must not wait for a compiler. */
const BEHIND = { isHeld: true, givesWay: true };

async function stagesInFront() {
  // Tests in a browser often wait. They run first, so that `rust` and `lint` can use the processor meanwhile.
  await stage("browsers");
  await stage("page");
  await Promise.all([stage("unit"), stage("node", { isHeld: true })]);
}

async function buildAndTest() {
  const prepared = await Promise.all([
    start("build", ["tools/build.js"]),
    start("install", ["tools/stages.js", "install", ...chosen], { isHeld: true }),
  ]);
  if (prepared.every(Boolean)) await Promise.all([stage("lint", BEHIND), stagesInFront()]);
}

installToolchain();
if (chosen.includes("lint")) installRustLinters();
// The tests in Rust need nothing that the build makes.
await (String(chosen) === "rust" ? stage("rust") : Promise.all([stage("rust", BEHIND), buildAndTest()]));

// A failure comes last, where it is seen.
results.sort((one, other) => Number(other.hasPassed) - Number(one.hasPassed));
for (const { name, held } of results) if (held.length > 0) console.log(`\n==== ${name} ====\n${Buffer.concat(held)}`);
console.log(`\n${results.map(({ summary }) => summary).join("\n")}`);
// To exit at once could cut off output that a pipe has not yet taken.
if (!results.every(({ hasPassed }) => hasPassed)) process.exitCode = 1;
