import type { Choice } from "../engine/core";
import type { PictureProps } from "./problem";

export interface Focus<R> {
  choice?: Choice;
  kind?: string;
  rejection?: R;
}

/** The choice that this step or this wrong answer is about, and why it is not safe. */
export function focusOf<E extends { kind: string }, R>({
  scene: { frame },
  question,
}: PictureProps<never, E, unknown, R>): Focus<R> {
  const { event, choice } = frame;
  if (question?.wrong) return { choice: question.wrong.guess, kind: "reject", rejection: question.wrong.rejection };
  if (event?.kind !== "reject") return { choice, kind: event?.kind };
  // The last rejection of the failed call would look like a wrong answer.
  return question?.resumes ? {} : { choice, kind: event.kind, rejection: event as E & R };
}
