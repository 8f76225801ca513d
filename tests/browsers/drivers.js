// One small interface to three browsers: goto, press, evaluate, screenshot and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { chromiumPath, FIREFOX_NAMES, skipWithoutFirefox, skipWithoutWebKit } from "../../tools/browser.js";
import { which } from "../../tools/shell.js";
import { launchChromium, PATIENCE_MS } from "./chromium.js";

const SIZE = { width: 1280, height: 720 };

/** Asks until the answer is as wanted, and returns the last answer either way. */
export async function poll(ask, isWanted) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(200)) {
    const answer = await ask();
    if (isWanted(answer) || Date.now() > end) return answer;
  }
}

/** Playwright and Puppeteer agree on these calls. Both switch off updates, telemetry and other background networking. */
const drive = (browser, page) => ({
  goto: (url) => page.goto(url, { timeout: PATIENCE_MS }),
  press: (key) => page.keyboard.press(key),
  evaluate: (script) => page.evaluate(script),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK speaks plain WebDriver, and needs a display. */
async function withWebDriver() {
  // Xvfb prints the number of a free display.
  const xvfb = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await Promise.race([once(xvfb.stdout, "data"), once(xvfb, "exit")]);
  if (!Buffer.isBuffer(display)) throw new Error(`Xvfb ended with status ${display}`);
  const port = await freePort();
  // With no GPU to use, WebKit would emulate one, slowly.
  const software = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
  const env = { ...process.env, ...software, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  function stop() {
    driver.kill();
    xvfb.kill();
  }
  process.on("exit", stop);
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
    async screenshot() {
      // The driver waits for the next paint, which never comes on a page at rest. This motion is too slight to see.
      const script = "document.body.animate({ opacity: [1, 0.999] }, { duration: 500, iterations: Infinity })";
      await send("POST", `${session}/execute/sync`, { script, args: [] });
      return Buffer.from(await send("GET", `${session}/screenshot`), "base64");
    },
    close: () => send("DELETE", session).finally(stop),
  };
}

export const BROWSERS = {
  Chromium: {
    async launch() {
      const browser = await launchChromium(await chromiumPath());
      return drive(browser, browser.pages()[0]);
    },
  },
  Firefox: {
    skip: skipWithoutFirefox(),
    async launch() {
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: FIREFOX_NAMES.map(which).find(Boolean),
        extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
        defaultViewport: SIZE,
        timeout: PATIENCE_MS,
      });
      return drive(browser, await browser.newPage());
    },
  },
  WebKit: {
    skip: skipWithoutWebKit(),
    launch: withWebDriver,
  },
};
