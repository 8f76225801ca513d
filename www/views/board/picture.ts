import type { Scene, Square } from "../../engine/core";
import type { Notation } from "../../notation";
import type { Problem } from "../../settings";
import type { BoardPicture, Spot } from "./board";

/** The square that a scene's event is about. */
export function squareOf({ frame: { event } }: Pick<Scene, "frame">): Square | undefined {
  return event && event.kind !== "fail" && event.kind !== "solution" ? [event.row, event.col] : undefined;
}

function spotOf(scene: Scene, { method }: Problem): Spot | undefined {
  const { event, step } = scene.frame;
  const square = squareOf(scene);
  if (!square || !event) return undefined;
  if (event.kind === "place" || event.kind === "undo") return { square, kind: event.kind, key: step };
  const setDownFirst = (method === "scan" || method === "slope") && scene.read.length > 0;
  return { square, kind: setDownFirst ? "tried" : "reject", key: step };
}

/** What the board shows at one step of a search. */
export function pictureOf(scene: Scene, problem: Problem, notation: Notation): BoardPicture {
  const { event, queens } = scene.frame;
  const attackers =
    event?.kind === "reject"
      ? event.attackers.map((queen): [Square, Square] => [
          [queen.row, queen.col],
          [event.row, event.col],
        ])
      : [];
  const ranOut = event?.kind === "fail" && event.cause !== "clash" ? event : undefined;
  return {
    notation,
    queens,
    given: problem.given,
    blocked: problem.blocked,
    // Brute force does not know what is attacked.
    attacked: problem.method === "brute" ? [] : scene.attacked,
    attacks: [...attackers, ...scene.clashes.map((clash) => clash.queens)],
    spot: spotOf(scene, problem),
    read: scene.read,
    activeLine: event?.kind === "fail" ? undefined : scene.calls.at(-1)?.line,
    failedLine: ranOut && ("row" in ranOut ? ranOut.row : ranOut.col),
    solved: event?.kind === "solution" && scene.clashes.length === 0,
  };
}
