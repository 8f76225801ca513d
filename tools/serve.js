#!/usr/bin/env node
// `npx queenstep`, and the last step of `npm start`: serves the built page, its languages and the smallest example
// on loopback, or with --host to the room.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";

const DEFAULT_PORT = 4173;
const EVERY_ADDRESS = ["0.0.0.0", "::"];
const USAGE = `Usage: npx queenstep [--host [ADDRESS]]
       npm start -- [--host [ADDRESS]]
--host serves other computers too: on every address of this one, or only on ADDRESS. Set PORT to choose the port.`;
const { PORT, npm_config_host: keptByNpm } = process.env;

/** @param {string} path */
function read(path) {
  const file = new URL(`..${path}`, import.meta.url);
  return existsSync(file) ? readFileSync(file) : undefined;
}
// Read now, so that a later build cannot part the page from its languages.
const BUILT = new Map(["/index.html", "/python.js", "/clang.js"].map((path) => [path, read(`/dist${path}`)]));
const page = BUILT.get("/index.html");
BUILT.set("/", page);
// Read each time, so that a reload shows an edit.
const EXAMPLE = ["/docs/examples/smallest.html", "/dist/queenstep.js"];

/** @param {string} message @returns {never} */
function quit(message) {
  console.error(`queenstep: ${message}`);
  process.exit(1);
}

function readOptions() {
  const args = process.argv.slice(2);
  // parseArgs has no optional values.
  if (args.at(-1) === "--host") args.push("0.0.0.0");
  try {
    return parseArgs({ args, options: { host: { type: "string" }, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    quit(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

const ownAddresses = () => Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);

/** What to tell the teacher. @param {import("node:net").AddressInfo} bound */
function announcement({ address, port }) {
  /** @param {string} name */
  const url = (name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
  const isEvery = EVERY_ADDRESS.includes(address);
  const own = `Queenstep is at ${url(isEvery ? "127.0.0.1" : address)}  (Ctrl+C stops it)`;
  // npm takes a flag for itself unless `--` comes first.
  if (!asked)
    return keptByNpm ? `${own}\nOnly this computer can open it. To serve the room, type: npm start -- --host` : own;
  const room = ownAddresses()
    .filter((other) => !other.internal && (isEvery ? other.family === "IPv4" : other.address === address))
    .map((other) => `Students on this network can open ${url(other.address)}`);
  const advice =
    room.length > 0
      ? "Open that address yourself too, so that Share hands it out."
      : `Only this computer can open it: ${isEvery ? "it is on no network" : "that is a loopback address"}.`;
  return [own, ...room, advice].join("\n");
}

const { host: asked, help } = readOptions();
const host = asked ?? "127.0.0.1";
if (help) {
  console.log(USAGE);
  process.exit();
}
if (asked !== undefined && ![...EVERY_ADDRESS, "localhost"].includes(asked)) {
  const own = ownAddresses().map(({ address }) => address);
  if (!own.includes(asked)) quit(`--host takes an address of this computer (${own.join(", ")}), not "${asked}".`);
}
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 65536)) quit(`PORT must be from 0 to 65535, not "${PORT}".`);
if (!page) quit('dist/index.html is missing. "npm start" builds it.');

const server = createServer(({ url = "" }, response) => {
  const path = url.replace(/\?.*/s, "");
  const content = EXAMPLE.includes(path) ? read(path) : BUILT.get(path);
  const type = content && path.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8";
  response.writeHead(content ? 200 : 404, { "content-type": type }).end(content ?? "Not found");
});

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  // Port 0 asks the system for any free one.
  if (error.code === "EADDRINUSE" && !PORT) server.listen(0, host);
  else quit(`cannot serve on port ${PORT ?? DEFAULT_PORT}: ${error.message}`);
});
server.on("listening", () => {
  console.log(`\n${announcement(/** @type {import("node:net").AddressInfo} */ (server.address()))}`);
});
server.listen(Number(PORT || DEFAULT_PORT), host);
