import type { Choice } from "../engine/core";
import type { PictureProps } from "./problem";

export interface Focus<R> {
  choice?: Choice;
  kind?: string;
  rejection?: R;
}

/**
 * Returns the choice that a picture should highlight, which is a wrong answer or else this
 * step's, and why it is unsafe.
 */
export function focusOf<E extends { kind: string }, R>({
  scene: { frame },
  question,
}: PictureProps<never, E, unknown, R>): Focus<R> {
  const { event, choice } = frame;
  if (question?.wrong) return { choice: question.wrong.guess, kind: "reject", rejection: question.wrong.rejection };
  if (event?.kind !== "reject") return { choice, kind: event?.kind };
  // While the question is where a loop resumes, the last rejection is not shown, because it would
  // look like a wrong answer.
  return question?.resumes ? {} : { choice, kind: event.kind, rejection: event as E & R };
}
