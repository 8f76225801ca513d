// Starts the worker inside a sandboxed frame. The worker inherits the frame's origin, which shares nothing with the
// page's, and the frame's content security policy, which allows no network request. So the browser confines a student's
// program even if that program reaches JavaScript.
import type { Bundle } from "./protocol";
import { PythonUnavailable } from "./unavailable";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

// This script runs in the frame. It starts a classic worker, because `file://` allows no other kind. It waits before
// reporting an error, since a report that the policy blocked the worker may arrive after the error.
const SCRIPT = `onmessage = ({ source, data, ports: [worker, faults] }) => {
  if (source !== parent) return;
  const fail = () => setTimeout(() => faults.postMessage("browser"), 200);
  addEventListener("securitypolicyviolation", (event) => event.disposition === "enforce" && faults.postMessage("policy"));
  try {
    self.python = new Worker(URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })));
    python.onerror = fail;
    python.postMessage(data, [worker]);
  } catch {
    fail();
  }
}`;

/**
 * Returns whether the page's content security policy allows inline scripts. The frame inherits that policy too, and
 * would fail silently if its script were forbidden.
 */
function allowsInlineScripts(): boolean {
  const script = document.createElement("script");
  script.text = "document.currentScript.id = 'ran'";
  document.head.appendChild(script).remove();
  return script.id === "ran";
}

/** Starts the worker, and gives it `port`. Removing the frame ends the worker. */
export function openSandbox(
  bundle: Bundle,
  port: MessagePort,
  onFault: (error: PythonUnavailable) => void,
): HTMLIFrameElement {
  if (!allowsInlineScripts()) throw new PythonUnavailable("policy");
  const faults = new MessageChannel();
  faults.port1.onmessage = ({ data }) => onFault(new PythonUnavailable(data === "policy" ? "policy" : "browser"));
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</script>`;
  frame.onload = () => frame.contentWindow?.postMessage(bundle, "*", [port, faults.port2]);
  return document.body.appendChild(frame);
}
