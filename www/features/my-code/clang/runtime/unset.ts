// A variable that is never set is 0 here, and may be anything on another machine. To find out whether that matters, the
// program is run again with such variables full of other bytes.
import type { Outcome } from "../../sandbox/protocol";

/** Runs the program with garbage in the variables and allocations of the lines up to `lastLine`. */
type RunWithGarbage = (lastLine: number) => Promise<Outcome>;

/** Returns the line that makes a value which the program uses and never sets, if its answer depends on one. */
export async function lineOfUnset(clean: Outcome, lines: number, run: RunWithGarbage): Promise<number | undefined> {
  const differs = async (lastLine: number): Promise<boolean> => {
    const { end, printed, returned } = await run(lastLine);
    // A run that was only too slow shows nothing.
    if (end.kind === "stopped" && end.limit === "seconds") return false;
    return end.kind !== "finished" || printed !== clean.printed || returned[0] !== clean.returned[0];
  };
  if (!(await differs(lines))) return undefined;
  let [harmless, harmful] = [0, lines];
  while (harmful - harmless > 1) {
    const middle = (harmless + harmful) >> 1;
    if (await differs(middle)) harmful = middle;
    else harmless = middle;
  }
  return harmful;
}
