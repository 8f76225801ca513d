export class RunnerUnavailable extends Error {
  /**
   * `missing`: the language's file is not beside the page. `outdated`: it is of another build. `policy`: the host's
   * content security policy forbids the sandbox. `browser`: this browser could not start it. `stuck`: the compiler did
   * not finish in time.
   */
  constructor(readonly reason: "missing" | "outdated" | "policy" | "browser" | "stuck") {
    super(`the program cannot be run: ${reason}`);
  }
}

/** The browser has refused the worker's script. For a script that holds a student's program, that is a syntax error. */
export class ScriptRefused extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}
