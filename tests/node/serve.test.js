// The server's flags. Its list of this computer's addresses is made up, and only 127.0.0.1 is ever asked for a page.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/shell.js";

const LOOPBACK = { address: "127.0.0.1", family: "IPv4", internal: true };
const NETWORK = [
  LOOPBACK,
  { address: "192.0.2.5", family: "IPv4", internal: false },
  { address: "198.51.100.6", family: "IPv4", internal: false },
  { address: "fe80::1", family: "IPv6", internal: false },
];

function command(args, { addresses = NETWORK, env } = {}) {
  const mock = `import os from "node:os"; import { syncBuiltinESMExports } from "node:module";
    os.networkInterfaces = () => ({ all: ${JSON.stringify(addresses)} }); syncBuiltinESMExports();`;
  return [
    process.execPath,
    ["--import", `data:text/javascript,${encodeURIComponent(mock)}`, join(root, "tools/serve.js"), ...args],
    { env: { ...process.env, PORT: "0", ...env }, encoding: "utf8" },
  ];
}

/** What it prints, once it has served the page. */
async function serve(t, args, options) {
  const server = spawn(...command(args, options));
  t.after(() => server.kill());
  const printed = String(await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]));
  assert.match(printed, /Queenstep is at/);
  const [address, port] = printed.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  assert.match(await (await fetch(address)).text(), /^<!doctype html>/i);
  return printed.replaceAll(`:${port}/`, ":PORT/").trim().split("\n").slice(1);
}

test("without --host it offers no other address", async (t) => {
  assert.deepEqual(await serve(t, []), []);
});

test("--host prints each address that students can open", async (t) => {
  for (const args of [["--host"], ["--host=0.0.0.0"]]) {
    assert.deepEqual(await serve(t, args), [
      "Students on this network can open http://192.0.2.5:PORT/",
      "Students on this network can open http://198.51.100.6:PORT/",
      "Open that address yourself too, so that Share hands it out.",
    ]);
  }
});

test("--host says when nobody else can open it", async (t) => {
  assert.match(String(await serve(t, ["--host"], { addresses: [LOOPBACK] })), /on no network/);
  assert.match(String(await serve(t, ["--host", "127.0.0.1"])), /^Only this computer.*loopback/);
});

test("a --host that npm kept for itself is answered with what to type", async (t) => {
  assert.match(String(await serve(t, [], { env: { npm_config_host: "true" } })), /^Only this.*npm start -- --host$/);
});

test("a bad argument is named, with what would do", () => {
  for (const [args, message] of [
    [["--hots"], /--hots.*npm start -- \[--host/s],
    [["8080"], /8080.*PORT/s],
    [["--host", "yes"], /192\.0\.2\.5.*not "yes"/],
    [["--host="], /not ""/],
  ]) {
    const { status, stderr } = spawnSync(...command(args));
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
