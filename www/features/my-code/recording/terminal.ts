// The program's standard input and output.
import type { Watch } from "./watch";

/** A program that ignores the end of its input and asks again would never end. */
const MAX_FAILED_READS = 20;
const MAX_PROMPTS = 10;
const MAX_PROMPT_CHARACTERS = 120;

export class Terminal {
  printed = "";
  isMuted = false;
  readonly prompts: string[] = [];
  failedReads = 0;
  /** How much had been printed at the last read that found something. */
  readAt = 0;
  #unrecorded = "";

  constructor(
    private input: string,
    private readonly watch: Watch,
  ) {}

  write(text: string): void {
    if (this.isMuted) return;
    const kept = text.slice(0, this.watch.limits.output - this.printed.length);
    this.printed += kept;
    this.#unrecorded += kept;
    if (kept !== text) this.watch.halt({ kind: "stopped", line: this.watch.line, limit: "output" });
  }

  /** Returns what has been printed since the last call. Slicing `printed` instead would copy all of it each time. */
  takeUnrecorded(): string {
    const text = this.#unrecorded;
    this.#unrecorded = "";
    return text;
  }

  /** Returns the next line without its line end, or `undefined` at the end of the input. */
  readLine(): string | undefined {
    return this.readLineAndEnd()?.replace(/\n$/, "");
  }

  readLineAndEnd(): string | undefined {
    return this.#take(this.input.indexOf("\n") + 1 || this.input.length);
  }

  readAll(): string {
    return this.#take(this.input.length) ?? "";
  }

  #take(length: number): string | undefined {
    if (this.prompts.length < MAX_PROMPTS)
      this.prompts.push(this.printed.slice(this.readAt).slice(-MAX_PROMPT_CHARACTERS));
    if (length === 0) {
      if (++this.failedReads > MAX_FAILED_READS) this.watch.halt({ kind: "starved", line: this.watch.line });
      return undefined;
    }
    const text = this.input.slice(0, length);
    [this.input, this.readAt] = [this.input.slice(length), this.printed.length];
    return text;
  }
}
