// The page's connection to one Python worker: it starts the worker, sends it programs, and ends it.
import type { Bundle, Reply } from "./protocol";
import type { Recording, Request, RunEnd } from "./recording";
import { openSandbox } from "./sandbox";
import { PythonUnavailable } from "./unavailable";
import { until } from "./until";
import { isLine, isText, parseRecording } from "./validate";

/** The extra time after the limit in which the tracer can stop the program itself and send its recording. */
const GRACE_SECONDS = 4;

interface RunResult {
  recording: Recording;
  reusable: boolean;
}

/** Returns the result of a run for which the tracer sent no usable recording. */
const lost = (end: RunEnd): RunResult => ({
  recording: {
    n: null,
    nFrom: "unknown",
    nLine: null,
    entry: null,
    entries: [],
    expects: null,
    search: null,
    again: false,
    printed: "",
    returned: null,
    end,
  },
  reusable: false,
});

export class Interpreter {
  readonly #channel = new MessageChannel();
  #frame: HTMLIFrameElement | undefined;

  start(bundle: Bundle, signal: AbortSignal, onProgress: (fraction: number) => void): Promise<void> {
    return until(signal, (resolve, reject) => {
      // No program has run yet, so these replies can be trusted.
      this.#channel.port1.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === "loading") onProgress(data.fraction);
        else if (data.kind === "ready") resolve();
        else reject(new PythonUnavailable("browser"));
      };
      this.#frame = openSandbox(bundle, this.#channel.port2, reject);
    });
  }

  run(request: Request, signal: AbortSignal): Promise<RunResult> {
    let watchdog: number | undefined;
    return until<RunResult>(signal, (resolve) => {
      let line: number | null = null;
      const crash = (error: string) => resolve(lost({ kind: "crashed", line, error, module: null, variables: [] }));
      const stop = () => resolve(lost({ kind: "stopped", line, limit: "seconds", variables: [] }));
      watchdog = window.setTimeout(stop, (request.limits.seconds + GRACE_SECONDS) * 1000);

      // The program can reach the worker's JavaScript, so a reply may be anything.
      this.#channel.port1.onmessage = ({ data }: MessageEvent<Reply | null>) => {
        if (data?.kind === "line" && isLine(data.line)) line = data.line;
        else if (data?.kind === "fatal" && isText(data.error)) crash(data.error.slice(0, 300));
        else if (data?.kind === "recorded") {
          const recording = parseRecording(data.json, request.limits);
          if (recording) resolve({ recording, reusable: data.reusable === true });
          else crash("SystemError: the recording is damaged");
        }
      };
      this.#channel.port1.postMessage(JSON.stringify(request));
    }).finally(() => clearTimeout(watchdog));
  }

  end(): void {
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
    this.#frame?.remove();
  }
}
