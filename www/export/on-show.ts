// What a view shows, and so what can be exported from it.
import { computed, signal } from "@preact/signals";
import { cloneElement, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { handRun } from "../app/hand";
import { problem, run, settings, shown } from "../app/state";
import { type Subject, subjectOf } from "./file";

export interface Pictured extends Subject {
  picture: VNode;
}

const offered = signal<Pictured | undefined>(undefined);

/** Offers an activity's picture for as long as it is on screen. */
export function useExportable(pictured: Pictured | false): void {
  useLayoutEffect(() => {
    if (pictured) offered.value = pictured;
    return () => {
      if (offered.peek() === pictured) offered.value = undefined;
    };
  });
}

/** Draws its child, and offers it, or else the `picture` that is inside it. */
export function Exportable({ children, picture, ...subject }: Subject & { picture?: VNode; children: VNode }): VNode {
  useExportable({ ...subject, picture: picture ?? cloneElement(children, { onPick: undefined }) });
  return children;
}

/** The activity's picture, or else Watch's. */
export const onShow = (): Pictured =>
  offered.value ?? {
    ...subjectOf({ problem: problem.value, step: run.step.value }),
    picture: problem.value.picture({ scene: shown.value }),
  };

/** Whether the header's search is what is on screen, or what the student is to work out. */
export const showsSearch = computed(() => {
  const { view, activity, mistake } = settings.value;
  const isOnIt = activity === "predict" || activity === "dry-run" || (activity === "bug" && !!mistake);
  return view === "watch" || (view === "practise" && isOnIt);
});
export const showsMoves = computed(() => showsSearch.value || !!handRun.value);
export const showsPicture = computed(() => !!offered.value || ["watch", "solutions"].includes(settings.value.view));
