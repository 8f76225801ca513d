// The stages of the two guided tours. docs/teaching.md links to the same states, and a test holds it to that.

export const TOUR = [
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

/** The second lesson, which carries the pattern to the other problems. */
export const PATTERN_TOUR = [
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
  { id: "p8", link: "view=template&exercise=blank" },
  { id: "p8b", link: "view=template&exercise=answer" },
] as const;

const LESSONS = [TOUR, PATTERN_TOUR] as const;
export const STAGE_IDS = LESSONS.flatMap((lesson) => lesson.map(({ id }) => id));

export interface Stage {
  /** Its name in a link. A stage of several screens goes on as `8b` and `8c`. */
  id: (typeof LESSONS)[number][number]["id"];
  link: string;
  /** In a stage that has steps: the last that the lesson takes, with three arrays. From there a clicker goes on to the next stage. */
  until?: number;
  /** Whether it asks about the function `undo`, which must then be in sight with the recursive one. */
  readsUndo?: boolean;
}

/** The stages of the lesson that has this one. */
export const lessonOf = (id: string | undefined): readonly Stage[] =>
  LESSONS.find((lesson) => lesson.some((stage) => stage.id === id)) ?? [];

/** The stage with this id, or the one `offset` places from it. */
export function stageAt(id: string | undefined, offset = 0): Stage | undefined {
  const lesson = lessonOf(id);
  return lesson[lesson.findIndex((stage) => stage.id === id) + offset];
}

/** Its number within its lesson. */
export const numberOf = ({ id }: Stage): string => id.replace(/^p/, "");
