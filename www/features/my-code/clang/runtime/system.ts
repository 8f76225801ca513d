// The system that a compiled program sees. Its standard streams are the terminal, and it has no files.
import { ConsoleStdout, Fd, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import type { Terminal } from "../../recording/terminal";
import { MAX_ERROR_CHARACTERS } from "../../sandbox/protocol";

const encoder = new TextEncoder();

/** Gives the program one line at a time, as a keyboard does. */
class Keyboard extends Fd {
  #line = new Uint8Array();

  constructor(private readonly terminal: Terminal) {
    super();
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    if (this.#line.length === 0) this.#line = encoder.encode(this.terminal.readLineAndEnd()?.replace(/\r?\n?$/, "\n"));
    const data = this.#line.subarray(0, size);
    this.#line = this.#line.subarray(size);
    return { ret: wasi.ERRNO_SUCCESS, data };
  }

  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0) };
  }
}

function screen(write: (text: string) => void): Fd {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => write(decoder.decode(bytes, { stream: true })));
}

export class System {
  readonly wasi: WASI;
  /** The end of what the program has written to `stderr`. The library writes there why it aborts. */
  errors = "";
  #hasPrinted = false;
  readonly #written = new Set<string>();

  /** `beforeUse` is called before the terminal is written to. */
  constructor(
    private readonly terminal: Terminal,
    argv: string[],
    beforeUse: () => void,
  ) {
    const output = screen((text) => {
      beforeUse();
      this.#hasPrinted ||= text !== "";
      terminal.write(text);
    });
    const errors = screen((text) => {
      this.errors = (this.errors + text).slice(-MAX_ERROR_CHARACTERS);
    });
    this.wasi = new WASI(["program", ...argv], [], [new Keyboard(terminal), output, errors], { debug: false });
  }

  /**
   * Returns the descriptor for a file. Reading a file reads the Input box. What is written to a file is output, unless the
   * program also prints. Returns `undefined` for a file that the program has written and now wants to read.
   */
  openFile(name: string, isWritten: boolean): number | undefined {
    if (isWritten) this.#written.add(name);
    else if (this.#written.has(name)) return undefined;
    const file = isWritten
      ? screen((text) => this.#hasPrinted || this.terminal.write(text))
      : new Keyboard(this.terminal);
    return this.wasi.fds.push(file) - 1;
  }
}
