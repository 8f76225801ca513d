// The stages of the guided tour. docs/teaching.md links to the same states, and a test holds it to that.

interface Stage {
  link: string;
  /** In a stage that has steps: the last that the lesson takes. From there a clicker goes on to the next stage. */
  until?: number;
}

export const STAGES = {
  rules: { link: "n=8&queens=3.3&view=practise&activity=puzzle&lines=1&quiet=1" },
  stuck: { link: "view=practise&activity=puzzle&lines=1&quiet=1" },
  rows: { link: "panels=stack&step=1", until: 4 },
  dryRun: { link: "stop=first&vote=1&tab=table", until: 31 },
  tree: { link: "panels=stack,tree,counters&step=21", until: 39 },
  none: { link: "n=3", until: 23 },
  test: { link: "step=44", until: 47 },
  cost: { link: "n=8&view=compare" },
  bug: { link: "hide=1&mistake=2&view=practise&activity=bug", until: 19 },
  exit: { link: "n=5&vote=1&panels=stack,tree&step=22", until: 25 },
} satisfies Record<string, Stage>;

export type StageName = keyof typeof STAGES;
export const STAGE_NAMES = Object.keys(STAGES) as StageName[];

/** Stages are numbered from 1. */
export function stageAt(number: number): (Stage & { name: StageName }) | undefined {
  const name = STAGE_NAMES[number - 1];
  return name && { name, ...STAGES[name] };
}
