export class RunnerUnavailable extends Error {
  /**
   * `missing`: there is no `python.js` beside the page. `outdated`: it is of another build. `policy`: the host's content
   * security policy forbids the sandbox. `browser`: this browser could not start it.
   */
  constructor(readonly reason: "missing" | "outdated" | "policy" | "browser") {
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
