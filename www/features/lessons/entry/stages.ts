// The stages of the three guided tours. docs/teaching.md has the same links, and a test checks that they agree.

/** The first lesson, which teaches backtracking with the queens. */
export const FIRST_LESSON = [
  { id: "1", link: "n=8&queens=3.3&view=practise&activity=puzzle&lines=1&quiet=1&tools=0" },
  { id: "2", link: "view=practise&activity=puzzle&lines=1&quiet=1&tools=0" },
  { id: "3", link: "pruning=0&panels=stack&step=1", until: 8 },
  { id: "4", link: "stop=first&pruning=0&vote=1&tab=table&panels=stack,tabs", until: 31 },
  { id: "4b", link: "stop=first&detail=summary&panels=stack,tabs&step=31", until: 31 },
  { id: "5", link: "panels=stack,tree&step=21", until: 39 },
  { id: "6", link: "n=3&panels=stack,tree,counters", until: 23 },
  { id: "6b", link: "n=2&panels=stack,tree,counters", until: 8 },
  { id: "7", link: "tab=code&step=44", until: 49 },
  { id: "8", link: "n=8&panels=stack,tree&step=1", until: 1 },
  { id: "8b", link: "n=8&view=compare&part=bars" },
  { id: "8c", link: "n=8&view=compare&part=methods" },
  { id: "9", link: "hide=1&mistake=2&view=practise&activity=bug", until: 12 },
  { id: "9b", link: "mistake=no-undo&view=practise&activity=bug&step=12", until: 19 },
  { id: "10", link: "n=5&vote=1&panels=stack,tree&step=22", until: 25 },
] as const;

/** The second lesson, which shows that the same program solves the other problems. */
export const SECOND_LESSON = [
  { id: "p1", link: "pruning=0&panels=stack,tabs", until: 9 },
  { id: "p2", link: "problem=colouring&pruning=0&panels=stack,tabs", until: 8 },
  { id: "p3", link: "problem=subset-sum&items=3,5,6,7&target=15&panels=stack,tree", until: 22 },
  {
    id: "p3b",
    link: "problem=subset-sum&items=3,5,6,7&target=8&pruning=0&panels=stack,tabs&step=1",
    until: 4,
    readsUndo: true,
  },
  { id: "p4", link: "problem=subset-sum&items=3,4,5,6&target=13&view=practise&activity=dry-run" },
  { id: "p5", link: "problem=permutations&items=1,2,3&vote=1&panels=stack,tree", until: 13 },
  { id: "p6", link: "problem=permutations&items=1,1,2&panels=stack,tree&step=17", until: 18 },
  { id: "p7", link: "view=template" },
  { id: "p8", link: "view=code&example=parentheses&exercise=blank", stepsProgram: true },
  { id: "p8b", link: "view=code&example=parentheses", stepsProgram: true },
] as const;

/**
 * The third lesson, a lab in My code. A stage that names an example puts it in the editor. A stage that names none goes
 * on with what the student has written there.
 */
export const LAB = [
  { id: "lab1", link: "view=code&example=subsets" },
  { id: "lab2", link: "view=code&example=subsets", stepsProgram: true },
  { id: "lab3", link: "view=code&example=subsets&fixes=0" },
  { id: "lab4", link: "view=code&fixes=0", stepsProgram: true },
  { id: "lab4b", link: "view=code" },
  { id: "lab5", link: "view=code&example=subsets&fixes=0", stepsProgram: true },
  { id: "lab6", link: "view=code&example=combinations&exercise=blank", stepsProgram: true },
  { id: "lab7", link: "view=code", stepsProgram: true },
  { id: "lab8", link: "view=code&example=combinations", stepsProgram: true },
] as const;

const LESSONS = [FIRST_LESSON, SECOND_LESSON, LAB] as const;
export const STAGE_IDS = LESSONS.flatMap((lesson) => lesson.map(({ id }) => id));

export interface LessonStage {
  /** The stage's name in a link. If a stage has several screens, the later ones add a letter: `8`, `8b`, `8c`. */
  id: (typeof LESSONS)[number][number]["id"];
  link: string;
  /**
   * The last step that the stage shows, counted with the method "Three arrays". At that step the clicker goes on to the
   * next stage. A stage that takes no steps has no `until`.
   */
  until?: number;
  /** Whether the stage asks about the function `undo`. The code must then show it as well as the recursive function. */
  readsUndo?: boolean;
  /** Whether the clicker steps through the run of the program in My code before it goes on to the next stage. */
  stepsProgram?: boolean;
}

/** Returns all stages of the lesson that the stage `id` belongs to, or none if there is no such stage. */
export const lessonOf = (id: string | undefined): readonly LessonStage[] =>
  LESSONS.find((lesson) => lesson.some((stage) => stage.id === id)) ?? [];

/** Returns the stage with this id, or the stage that comes `offset` places after it in the same lesson. */
export function stageAt(id: string | undefined, offset = 0): LessonStage | undefined {
  const lesson = lessonOf(id);
  return lesson[lesson.findIndex((stage) => stage.id === id) + offset];
}

/** Returns the stage's number as the lesson's bar shows it, without the letters that name its lesson. */
export const numberOf = ({ id }: LessonStage): string => id.replace(/^[a-z]+/, "");
