// A Vite plugin that writes the whole page as dist/index.html, because a page that is opened by double-click can load
// no module and fetch no file. Only the entry's script runs at once. Every other script lies in the page as inert
// text, until another script first asks for it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { UNPACKER } from "./inert-text.js";
import { clangNotices, LICENCE_FILE, noticesOf, pythonNotices } from "./notices.js";
import { bundleScript } from "./script-text.js";
import { fail, root } from "./shell.js";

/**
 * The browser reads the whole file before the page opens, which takes longer the more characters it has. So a script
 * with more characters than this is stored gzipped, and the script `UNPACKER` unpacks it.
 */
const MAX_UNPACKED = 20_000;
/** Watch asks for this script as soon as it has drawn a tree, and should not have to unpack it. */
const GESTURES = "./gestures.js";

/**
 * Runs in the page. A script is run by adding it as an element, which a content security policy allows by its hash.
 * `eval` would need `unsafe-eval`.
 */
const LOADER = `const modules = {};
function loadScript(name) {
  if (!modules[name]) {
    const { text: stored } = document.getElementById(name);
    const text = stored.startsWith("document.") ? stored : loadScript("${UNPACKER}").unpack(stored);
    const script = Object.assign(document.createElement("script"), { text });
    document.head.appendChild(script).remove();
    if (!script.define) throw new Error("the browser refused to run " + name);
    script.define(loadScript, (modules[name] = {}));
  }
  return modules[name];
}`;

/** Inside a script element, these would end the element or change how the rest of it is read. */
const MARKUP = /<(?=\/script|!--)/gi;

/** @param {{ code: string }} chunk */
const functionOf = ({ code }) => `function (require, exports) {${code.replace(MARKUP, "\\x3C")}\n}`;

/** @param {string} id @param {string} text */
const inert = (id, text) =>
  text.match(MARKUP)
    ? fail(`${id} holds </script or <!--.`)
    : `<script type="text/plain" id="${id}">${text}</script>\n`;

/** @param {string[]} texts */
const hashesOf = (texts) =>
  texts.map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`).join(" ");

/** The policy under which all but a student's program runs, with no `unsafe-inline`. @param {string[]} scripts @param {string} style */
const policyOf = (scripts, style) =>
  `default-src 'none'; script-src ${hashesOf(scripts)} 'wasm-unsafe-eval'; style-src ${hashesOf([style])}; worker-src blob:; img-src data:\n`;

/**
 * @param {Map<string, string>} texts the files that inert-text.js has collected
 * @param {string[]} target the browsers
 * @param {RegExp} late matches the paths of the files and modules that come after the page's own script
 * @returns {import("vite").Plugin}
 */
export function oneFile(texts, target, late) {
  return {
    name: "one-file",
    enforce: "post",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const built = Object.values(bundle);
        /** @param {string} ending */
        const assetText = (ending) =>
          built.map((file) => (file.type === "asset" && file.fileName.endsWith(ending) ? file.source : "")).join("");
        const chunks = built.filter((file) => file.type === "chunk");
        const entry = chunks.find(({ isEntry }) => isEntry) ?? fail("the build has no entry.");
        const eager = [...chunks.filter(({ fileName }) => entry.imports.includes(fileName)), entry];
        const calls = eager.map(
          (chunk) => `(${functionOf(chunk)})(loadScript, (modules["./${chunk.fileName}"] = {}));`,
        );
        const main = `{${[LOADER, ...calls].join("\n")}}`;
        const scripts = new Map(
          chunks
            .filter((chunk) => !eager.includes(chunk))
            .map((chunk) => [`./${chunk.fileName}`, `document.currentScript.define = (${functionOf(chunk)});`]),
        );
        const unpacker = `${await bundleScript(join(root, "tools", UNPACKER), target)};exports.unpack = worker.unpack;`;
        scripts.set(UNPACKER, `document.currentScript.define = (${functionOf({ code: unpacker })});`);
        const stored = Array.from(scripts, ([id, text]) => [
          id,
          text.length > MAX_UNPACKED && ![GESTURES, UNPACKER].includes(id)
            ? gzipSync(text, { level: 9 }).toString("base64")
            : text,
        ]);
        const style = assetText(".css");
        const notices = noticesOf(JSON.parse(assetText(LICENCE_FILE)));
        const lateScripts = chunks
          .filter(({ moduleIds }) => moduleIds.some((id) => late.test(relative(root, id).replaceAll("\\", "/"))))
          .map(({ fileName }) => `./${fileName}`);
        /** @param {boolean} isLate */
        const parts = (isLate) =>
          [...[...texts].sort(), ...stored]
            .map(([id = "", text = ""]) =>
              (late.test(id) || lateScripts.includes(id)) === isLate ? inert(id, text) : "",
            )
            .join("");
        // The script finds all but the late parts when it runs. www/app/late-parts.ts waits for those.
        const rest = `<div id="late-parts" hidden><!--\n${notices.replace(/--!?>/g, "")}-->\n${parts(true)}</div>`;
        const body = `${parts(false)}<script>${main}</script>${rest}`;
        const html = readFileSync(join(root, "index.html"), "utf8")
          .replace(/<!-- The build removes.*<\/main>/s, "")
          .replace("</head>", () => `<style>${style}</style></head>`)
          .replace(/<\/body>.*/s, () => `${body}</body></html>`);

        for (const name of Object.keys(bundle)) delete bundle[name];
        const files = {
          "index.html": html,
          "policy.txt": policyOf([main, ...scripts.values()], style),
          "NOTICES.txt": [notices, pythonNotices(), clangNotices()].join("\n====\n\n"),
        };
        for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: "asset", fileName, source });
      },
    },
  };
}
