import type { PermutationsRejection } from "../../engine/core";
import type { Drawing } from "./picture";

/** A rejection as a message's arguments: its cause, and the slot or the equal item to blame. */
export const blameOf = (rejection: PermutationsRejection, { names, base }: Drawing) => ({
  cause: rejection.cause,
  blamed: rejection.cause === "used" ? String(rejection.position + base) : names[rejection.equal],
});
