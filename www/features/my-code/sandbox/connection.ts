// The page's connection to one worker in the sandbox: it starts the worker, sends it requests, and ends it.
import { piecesOf } from "./files";
import { openSandbox, type WorkerData } from "./frame";
import { LIMITS, outcomeOf, type RecordedOutcome, type Reply, type Request, type RunEnd } from "./protocol";
import { RunnerUnavailable } from "./unavailable";
import { until } from "./until";
import { isLine, isText, parseOutcome } from "./validate";

/** The extra time after the limit in which a runner can stop the program itself and send its outcome. */
const GRACE_SECONDS = 4;
/**
 * The time that recording takes is not counted against a program. So a worker that is still sending its record may
 * work this many times longer than the limit.
 */
const MAX_SLOWDOWN = 4;
/** No runner sends more characters than this for one request, within the limits. */
const MAX_CHARACTERS = LIMITS.variableText + LIMITS.steps * 200 + LIMITS.output * 40;

/** After a record of this many characters the worker is ended, so that its memory is free before the record is read. */
const LONG_RECORD = 8_000_000;

const crash = (line: number | null, error: string): RunEnd => ({ kind: "crashed", line, error });

export class Connection {
  /** Whether the worker has answered everything so far, and may be given another program. */
  isReusable = false;
  readonly #channel = new MessageChannel();
  #close: (() => void) | undefined;

  start(data: WorkerData, signal: AbortSignal, onProgress = (_fraction: number): void => {}): Promise<void> {
    const pieces = piecesOf(data.files ?? {});
    return until(signal, (resolve, reject) => {
      // No program has run yet, so these replies can be trusted.
      this.#channel.port1.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if (reply.kind === "wants-piece") this.#channel.port1.postMessage(pieces.next());
        else if (reply.kind === "loading") onProgress(reply.fraction);
        else if (reply.kind === "ready") resolve();
        else reject(new RunnerUnavailable("browser"));
      };
      this.#close = openSandbox(data, this.#channel.port2, reject);
    });
  }

  /** Sends the worker a message. Returns its answer, or else how the worker has ended. Adds to `record` meanwhile. */
  ask(message: object, seconds: number, signal: AbortSignal, record: string[] = []) {
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    this.isReusable = false;
    return until<string | RunEnd>(signal, (resolve) => {
      const [started, patience] = [performance.now(), (seconds + GRACE_SECONDS) * 1000];
      let [line, received]: [number | null, number] = [null, 0];
      const wait = (milliseconds: number): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => resolve({ kind: "stopped", line, limit: "seconds" }), milliseconds);
      };
      wait(patience);

      // The program can reach the worker's JavaScript, so a reply may be anything.
      this.#channel.port1.onmessage = ({ data }: MessageEvent<Reply | null>) => {
        const text = data?.kind === "record" ? data.lines : data?.kind === "answer" ? data.json : "";
        received += isText(text) ? text.length : Infinity;
        if (received > MAX_CHARACTERS) resolve(crash(line, "SystemError: the record is damaged"));
        else if (data?.kind === "line" && isLine(data.line)) line = data.line;
        else if (data?.kind === "fatal" && isText(data.error)) resolve(crash(line, data.error.slice(0, 300)));
        else if (data?.kind === "record") {
          record.push(text);
          wait(Math.min(patience, started + MAX_SLOWDOWN * patience - performance.now()));
        } else if (data?.kind === "answer") {
          this.isReusable = data.isReusable === true && received < LONG_RECORD;
          resolve(text);
        }
      };
      this.#channel.port1.postMessage(JSON.stringify(message));
    }).finally(() => {
      clearTimeout(watchdog);
      this.#channel.port1.onmessage = null;
    });
  }

  /** Runs the worker's program once. `isLost` says that the worker must now be ended. */
  async run(request: Request, signal: AbortSignal): Promise<[RecordedOutcome, isLost: boolean]> {
    const record: string[] = [];
    const answer = await this.ask({ request }, request.limits.seconds, signal, record);
    const outcome = typeof answer === "string" ? parseOutcome(answer) : undefined;
    if (outcome) return [{ ...outcome, record }, !this.isReusable];
    this.isReusable = false;
    return [
      outcomeOf(typeof answer === "string" ? crash(null, "SystemError: the outcome is damaged") : answer, record),
      true,
    ];
  }

  end(): void {
    this.#channel.port1.close();
    this.#close?.();
  }
}
