// What the page needs of a problem. Each folder here provides one `ProblemKind`.
import type { VNode } from "preact";
import type {
  Act,
  AnyEvent,
  AnyFacts,
  AnyRejection,
  AnySetup,
  Choice,
  Counts,
  Judgement,
  Scene,
  Snapshot,
} from "../engine/core";
import type { Args } from "../locales";
import type { Language, Line } from "../panels/code/listing";
import type { StackStyle } from "../panels/stack";
import type { TreeStyle } from "../panels/tree/layout";
import type { Mini } from "../panels/tree/tree-figure";
import type { Key } from "./keys";
import type { SavedForm } from "./own-form";

/** The settings of the screen that a problem may follow. */
export interface Book {
  base: 0 | 1;
  chess: boolean;
  ruled: boolean;
  lang: Language;
  ghosts: boolean;
  labels: TreeStyle["labels"];
  program: "boards" | "count";
}

/** A scene, and the earlier events that share its row of the summary. */
export interface Shown<E = AnyEvent, F = AnyFacts> extends Scene<E, F> {
  earlier?: Snapshot<E>[] | undefined;
  /** How many calls have passed on the `True` of a first solution. Without it, all of them are shown doing so at once. */
  climb?: number | undefined;
}

/** A part of a picture that the user points at. The problem chooses the names. */
export interface Pointed {
  part: string;
  at: Choice;
}

/** What Predict or a dry run by hand adds to a picture, which must then not give the answer away. */
export interface Question<R = AnyRejection> {
  /** Whether it asks which loop resumes. */
  resumes: boolean;
  wrong: (Judgement<R> & { guess: Choice | undefined }) | undefined;
  onPick: ((choice: Choice) => void) | undefined;
  /** Whether it must not even show what is wrong with the choices that stand. */
  unjudged?: boolean;
}

export interface PictureProps<Own = object, E = AnyEvent, F = AnyFacts, R = AnyRejection> {
  scene: Shown<E, F>;
  /** The counts at the last step, once that is known. */
  end?: Counts | undefined;
  pointed?: Pointed | undefined;
  onPoint?(pointed: Pointed | undefined): void;
  onEdit?(changes: Partial<Own>): void;
  question?: Question<R>;
  /** For a worksheet: the problem alone, with no hint. */
  plain?: boolean;
}

/** One move of a marked dry run. */
export interface MoveProps<R = AnyRejection> {
  /** The choices that stand after it. */
  chosen: Choice[];
  made: [Act, Choice] | undefined;
  /** Why it is not safe, if it is not. */
  rejection: R | undefined;
  label: string;
}

/** One setup of a problem, in one book's notation. */
export interface Problem<Own = object, E = AnyEvent, F = AnyFacts, R = AnyRejection>
  extends StackStyle,
    Pick<TreeStyle, "nodeLabel" | "edgeLabel" | "overStrip"> {
  /** Its messages' ids start with this, and all of them get `args`. */
  name: string;
  args: Args;
  /** These go into the names of files, and are the same in every language. */
  fileName: string;
  pictureName: string;
  /** How many options each level has. */
  optionCount: number;
  split(choice: Choice): [level: number, option: number];
  levelLabel(level: number): string;
  optionLabel(option: number): string;
  /** The choices in brief: as a rule the option on each level, with `_` for none. */
  vector(chosen: Choice[]): string;
  /** More arguments for the messages on a choice, and for those on a step. */
  choiceArgs(choice: Choice): Args;
  stepArgs(frame: Snapshot<E>, facts?: F): Args;
  /** Why a choice is not safe. */
  explain(rejection: R, choice: Choice): string;
  /** What the program's own structures hold. */
  held(chosen: Choice[], facts: F): string;
  /** The first of the counters. */
  tested(counts: Counts): number;
  /** The program that makes exactly this search, or nothing if the language lacks it. */
  listing(language: Language): Line[] | undefined;
  /** Whether there is also a program that only counts. */
  canCount: boolean;
  /** Whether its moves are a student's, so that no word may say why they were made. */
  byHand?: boolean;
  /** Whether its tree shows the pruned subtrees. */
  ghosts?: boolean;
  /** Why the tree cannot be drawn as the book asks. */
  treeCaveat?: string | false;
  /** Takes the place beside the stack, with each level on its band. */
  picture(props: PictureProps<Own, E, F, R>): VNode;
  /** What the safety test reads. */
  state(props: PictureProps<Own, E, F, R>): VNode;
  /** Small, and with its `given` choices if `chosen` leaves them out. */
  mini: Mini;
  /** Takes the place of `mini` in a marked dry run. */
  move?(props: MoveProps<R>): VNode;
}

export interface ToolsProps<Own> {
  settings: Own & Book;
  /** Returns false if the change is refused. */
  onChange(changes: Partial<Own>): boolean;
  savedForm: SavedForm;
}

export interface ProblemKind<Own = object> {
  /** Its link keys. They are checked against each other one at a time, in this order. */
  keys: { [K in keyof Own]: Key<Own[K]> };
  /** What it starts with when it is chosen, where that is not its keys' defaults. */
  example?: Partial<Own>;
  /** A path in a 100 by 100 square. */
  icon: string;
  languages: readonly Language[];
  setupOf(settings: Own): AnySetup;
  /** Is equal for two setups that take the same steps. Without it, only equal setups do. */
  stepsOf?(settings: Own): unknown;
  /** Why these settings cannot stand together, if they cannot. */
  objection(settings: Own & Book): string | undefined;
  problemOf(settings: Own & Book): Problem<Own>;
  /** Names the setup in a few words, on the button of its menu. */
  nameOf(settings: Own): string;
  /** The number in that menu that makes the problem larger or smaller, if it has one. */
  Size?(props: Omit<ToolsProps<Own>, "savedForm">): VNode;
  /** Its own column of that menu. */
  Tools(props: ToolsProps<Own>): VNode;
}
