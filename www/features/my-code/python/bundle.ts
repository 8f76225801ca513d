// Loads python.js from the folder that the page is in.
import { RunnerUnavailable } from "../sandbox/unavailable";
import { until } from "../sandbox/until";
import type { Bundle } from "./bundle-data";

const FILE = "python.js";
/**
 * How long to wait after a loading error for a content security policy's report, which may arrive later and explain it.
 */
const REPORT_MS = 200;

let loaded: Bundle | undefined;

export async function loadBundle(signal: AbortSignal, onProgress: (fraction: number) => void): Promise<Bundle> {
  if (loaded) return loaded;
  // We prefer `fetch`, because a script element reports no progress. But `file://`, a sandboxed page and some content
  // security policies allow only the script element.
  const canFetch = location.protocol !== "file:" && origin !== "null";
  const fetched = canFetch ? await download(signal, onProgress).catch(() => undefined) : undefined;
  const bundle = fetched ?? (await runScript(FILE, signal));
  if (bundle.build !== import.meta.env.PYTHON_BUILD) throw new RunnerUnavailable("outdated");
  loaded = bundle;
  return bundle;
}

async function download(signal: AbortSignal, onProgress: (fraction: number) => void): Promise<Bundle | undefined> {
  // A cached copy may be from an earlier build.
  const { ok, body } = await fetch(FILE, { signal, cache: "no-cache" });
  if (!ok || !body) return undefined;
  const reader = body.getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bytes += read.value.length;
    // The size comes from the build, because a server that compresses the file changes or omits Content-Length.
    onProgress(Math.min(1, bytes / import.meta.env.PYTHON_BYTES));
  }
  const url = URL.createObjectURL(new Blob(chunks, { type: "text/javascript" }));
  return runScript(url, signal).finally(() => URL.revokeObjectURL(url));
}

/** Runs python.js, and returns the bundle that the script stores on its own element. */
function runScript(src: string, signal: AbortSignal): Promise<Bundle> {
  const script: HTMLScriptElement & { bundle?: Bundle } = document.createElement("script");
  return until<Bundle>(signal, (resolve, reject, ended) => {
    const missing = () => setTimeout(reject, REPORT_MS, new RunnerUnavailable("missing"));
    const onViolation = ({ disposition, effectiveDirective }: SecurityPolicyViolationEvent) => {
      if (disposition === "enforce" && effectiveDirective.startsWith("script")) reject(new RunnerUnavailable("policy"));
    };
    document.addEventListener("securitypolicyviolation", onViolation, ended);
    script.onload = () => (script.bundle ? resolve(script.bundle) : missing());
    script.onerror = missing;
    script.src = src;
    document.head.append(script);
  }).finally(() => script.remove());
}
