// The stages of the guided tour. docs/teaching.md links to the same states, and a test holds it to that.
export const STAGES = {
  rules: "n=8&given=3.3&view=practise&activity=puzzle",
  stuck: "view=practise&activity=puzzle",
  rows: "panels=stack&step=1",
  dryRun: "stop=first&vote=1&tab=table",
  tree: "panels=stack,tree,counters&step=21",
  none: "n=3",
  test: "step=44",
  cost: "n=8&view=compare",
  bug: "mistake=no-undo&view=practise&activity=bug",
  exit: "n=5&vote=1&panels=stack,tree&step=22",
};

export type StageName = keyof typeof STAGES;
export const STAGE_NAMES = Object.keys(STAGES) as StageName[];
