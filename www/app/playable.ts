// What the playback controls need of whatever they move through: a search, a trace, or the run of a student's program.
import type { ReadonlySignal } from "@preact/signals";
import type { Detail, GoalKind } from "../engine/core";

export interface PlayedFrame {
  step: number;
  event?: { kind: string } | undefined;
}

/** `Run` describes each of these members. */
export interface Playable {
  readonly key: ReadonlySignal<string>;
  readonly step: ReadonlySignal<number>;
  readonly wantedStep: ReadonlySignal<number>;
  readonly furthest: ReadonlySignal<number>;
  readonly end: ReadonlySignal<{ steps: number; solutions: number } | undefined>;
  readonly indexing: ReadonlySignal<number | undefined>;
  readonly longSeek: ReadonlySignal<unknown>;
  readonly scene: ReadonlySignal<{
    frame: PlayedFrame & { done: boolean; counts: { solutions: number } };
    calls: unknown[];
  }>;
  go(kind: GoalKind, number?: number, onPastEnd?: () => void): void;
  sprint(): void;
  cancel(): void;
  entries(detail: Detail, after: number, until: number, most: number): { frame: PlayedFrame }[];
  entryEnd(detail: Detail, count: number): number;
  summaryEntries(step: number): number | undefined;
  found(first: number, count: number): { step: number }[];
}
