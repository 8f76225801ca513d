import type { PermutationsRejection } from "../../engine/core";
import type { PermutationDrawing } from "./picture";

/** Returns the message arguments for a rejection: its cause, and the slot or the equal item that is to blame. */
export const blameOf = (rejection: PermutationsRejection, { names, base }: PermutationDrawing) => ({
  cause: rejection.cause,
  blamed: rejection.cause === "used" ? String(rejection.position + base) : names[rejection.equal],
});
