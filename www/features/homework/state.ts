// The homework on screen, the student who is doing it, and their moves.
import { effect, untracked } from "@preact/signals";
import { entryNotes } from "../../app/address";
import { Restorable } from "../../app/restorable";
import { applySaved, notices, settings } from "../../app/state";
import { type Stored, stored } from "../../app/storage";
import { flag, oneOf, record, text } from "../../problems/keys";
import { keys } from "../../problems/queens/keys";
import { ANSWERS } from "../practise";
import { tries } from "../practise/entry";
import { HOMEWORK_KEY, type Homework, newSet, TASKS, writeHomework } from "./entry/link";
import type { HandIn } from "./hand-in";
import { normalisedId } from "./ids";

const latest = stored("homework", record({ homework: HOMEWORK_KEY, teacher: flag }), "preference");

/**
 * Returns the stored ID of the student who is doing the homework in this tab. The ID is empty until one is typed, so
 * each new tab asks for it.
 */
export const idFor = (homework: Homework): Stored<string> =>
  stored(`tab/student/${writeHomework(homework)}`, text, "tab");

/** Returns the stored items that hold one student's work on one homework. */
export function workOf(homework: Homework, id: string) {
  const name = `homework/${writeHomework(homework)}/${encodeURIComponent(normalisedId(id))}`;
  const [first = TASKS[0], ...others] = homework.tasks;
  return {
    task: stored(`${name}/task`, oneOf(first, ...others)),
    tries: stored(`${name}/dry-run`, tries),
    answers: new Restorable(`${name}/predict`, ANSWERS),
    queens: stored(`${name}/puzzle`, keys.queens),
    /** The moves that the latest hand-in file holds, as JSON. */
    inFile: stored(`${name}/in-file`, text),
  };
}

export function handInOf(homework: Homework, id: string): HandIn {
  const { tries, answers, queens } = workOf(homework, id);
  const moves = { "dry-run": tries.value, predict: answers.value.guesses, puzzle: queens.value };
  return { homework, id, saved: new Date(), moves };
}

/** Returns a homework with a new number, and so with new boards. It keeps the choices of the homework on screen. */
export const newHomework = (): Homework => ({
  tasks: [...TASKS],
  length: "short",
  by: settings.value.by,
  ...settings.value.homework,
  set: newSet(),
});

/** Notes in the history whether the link was damaged, because the address loses its bad value at the next change. */
function noteDamage(isDamaged: boolean): void {
  const damagedHomework = isDamaged ? "1" : undefined;
  if (entryNotes.value.damagedHomework !== damagedHomework) entryNotes.value = { ...entryNotes.value, damagedHomework };
}

// Remember the homework on screen. If the activity is opened without one, open the remembered homework, or else start a
// new one. Do neither if it was opened with a notice: the link may be damaged, and another homework would be mistaken
// for the one that was meant.
effect(() => {
  const { view, activity, homework, teacher } = settings.value;
  untracked(() => {
    const isShown = view === "practise" && activity === "homework";
    const isDamaged = isShown && !homework && (notices.value.length > 0 || !!entryNotes.value.damagedHomework);
    noteDamage(isDamaged);
    if (!isShown || isDamaged) return;
    if (homework) latest.value = { homework, teacher };
    else applySaved(latest.value.homework ? latest.value : { homework: newHomework(), teacher: true });
  });
});
