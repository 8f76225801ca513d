// One small interface to three browsers: goto, press, evaluate, screenshot and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { chromiumPath } from "../../tools/browser.js";
import { skipUnlessOnPath } from "../../tools/install.js";
import { which } from "../../tools/shell.js";

const SIZE = { width: 1280, height: 720 };
const PATIENCE_MS = 90_000;

/** Asks until the answer is as wanted, and returns the last answer either way. */
export async function poll(ask, isWanted) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    const answer = await ask();
    if (isWanted(answer) || Date.now() > end) return answer;
  }
}

// Puppeteer switches off the browsers' updates, telemetry and other background networking.
async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE, timeout: PATIENCE_MS });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    press: (key) => page.keyboard.press(key),
    evaluate: (script) => page.evaluate(script),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK speaks plain WebDriver, and needs a display. */
async function withWebDriver() {
  const port = await freePort();
  // The driver runs until its input closes, so it also ends if this process dies.
  const command = `WebKitWebDriver --port=${port} & read _; kill $!`;
  const driver = spawn("xvfb-run", ["--auto-servernum", "sh", "-c", command], { stdio: ["pipe", "ignore", "ignore"] });
  const stop = () => driver.stdin.end();
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  try {
    await poll(() => send("GET", "/status").catch(() => false), Boolean);
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    await send("POST", `${session}/window/rect`, SIZE);
  } catch (error) {
    stop();
    throw error;
  }
  const keys = { ArrowRight: "\uE014" };
  const stroke = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: keys[key] }));
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    press: (key) =>
      send("POST", `${session}/actions`, { actions: [{ type: "key", id: "keys", actions: stroke(key) }] }),
    evaluate: (script) => send("POST", `${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
  };
}

const FIREFOX = ["firefox-esr", "firefox"];

export const BROWSERS = {
  Chromium: {
    // Chromium's sandbox refuses to run as root.
    launch: async () =>
      withPuppeteer({ executablePath: await chromiumPath(), args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] }),
  },
  Firefox: {
    skip: skipUnlessOnPath(FIREFOX, ["firefox-esr"]),
    launch: () =>
      withPuppeteer({
        browser: "firefox",
        executablePath: FIREFOX.map(which).find(Boolean),
        extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
      }),
  },
  WebKit: {
    skip:
      skipUnlessOnPath(["WebKitWebDriver"], ["webkit2gtk-driver"]) || skipUnlessOnPath(["xvfb-run"], ["xvfb", "xauth"]),
    launch: withWebDriver,
  },
};
