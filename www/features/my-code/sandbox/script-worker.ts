// The sandbox forbids `eval`, so a program that runs as JavaScript or WebAssembly is part of its worker's own script.
import { Connection } from "./connection";
import type { RecordedOutcome, Request } from "./protocol";

export class ScriptWorker {
  #connection: Connection | undefined;
  /** What the running worker's script was made for. */
  #purpose = "";

  constructor(private readonly signal: AbortSignal) {}

  get isStarted(): boolean {
    return this.#connection !== undefined;
  }

  async start(script: string): Promise<Connection> {
    this.end();
    const started = new Connection();
    this.#connection = started;
    await started.start({ worker: script }, this.signal);
    return started;
  }

  /** Runs the program. `write` gives its script, and is called only if the last worker's does not suit the request. */
  async run(request: Request, write: () => string | Promise<string>): Promise<RecordedOutcome> {
    const purpose = JSON.stringify([request.plan, request.entry?.site]);
    try {
      const connection = (purpose === this.#purpose && this.#connection) || (await this.start(await write()));
      this.#purpose = purpose;
      const [outcome, isLost] = await connection.run(request, this.signal);
      if (isLost) this.end();
      return outcome;
    } catch (error) {
      this.end();
      throw error;
    }
  }

  end(): void {
    this.#connection?.end();
    this.#connection = undefined;
  }
}
