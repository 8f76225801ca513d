export class PythonUnavailable extends Error {
  /**
   * `missing`: no `python.js` beside the page. `outdated`: it is of another build. `policy`: the host's content security
   * policy forbids it. `browser`: this browser could not start it.
   */
  constructor(readonly reason: "missing" | "outdated" | "policy" | "browser") {
    super(`Python is unavailable: ${reason}`);
  }
}
