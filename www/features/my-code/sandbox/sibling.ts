// Loads a language from a file in the folder that the page is in. tools/sibling.js writes such a file.
import { RunnerUnavailable } from "./unavailable";
import { until } from "./until";

export interface Sibling {
  /** A hash of the file's code. The page refuses a file whose hash is not the one that the page was built with. */
  build: string;
}

export interface SiblingFile extends Sibling {
  name: string;
  bytes: number;
}

type OnProgress = (fraction: number) => void;

/**
 * How long to wait after a loading error for a content security policy's report, which may arrive later and explain it.
 */
const REPORT_MS = 200;

export async function loadSibling<T extends Sibling>(
  file: SiblingFile,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<T> {
  // We prefer `fetch`, because a script element reports no progress. But `file://`, a sandboxed page and some content
  // security policies allow only the script element.
  const canFetch = location.protocol !== "file:" && origin !== "null";
  const fetched = canFetch ? await download(file, signal, onProgress).catch(() => undefined) : undefined;
  const bundle = fetched ?? (await runScript(file.name, signal));
  if (bundle.build !== file.build) throw new RunnerUnavailable("outdated");
  return bundle as T;
}

async function download(file: SiblingFile, signal: AbortSignal, onProgress: OnProgress): Promise<Sibling | undefined> {
  // A cached copy may be from an earlier build.
  const { ok, body } = await fetch(file.name, { signal, cache: "no-cache" });
  if (!ok || !body) return undefined;
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      // The size comes from the build, because a server that compresses the file changes or omits Content-Length.
      onProgress(Math.min(1, bytes / file.bytes));
      stream.enqueue(chunk);
    },
  });
  // The blob is filled as the file arrives. Making it from all the chunks at once would freeze the page.
  const script = new Response(body.pipeThrough(counter), { headers: { "content-type": "text/javascript" } });
  const url = URL.createObjectURL(await script.blob());
  return runScript(url, signal).finally(() => URL.revokeObjectURL(url));
}

/** Runs the file, and returns the bundle that the script stores on its own element. */
function runScript(src: string, signal: AbortSignal): Promise<Sibling> {
  const script: HTMLScriptElement & { bundle?: Sibling } = document.createElement("script");
  return until<Sibling>(signal, (resolve, reject, ended) => {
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
