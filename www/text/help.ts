import type { StageName } from "../lesson";
import type { Panel } from "../settings";

const stages: Record<StageName, [title: string, task: string]> = {
  rules: [
    "The rules",
    "A queen attacks along her row, her column and both diagonals. Add a queen on a hatched square, then on a free one.",
  ],
  stuck: ["Get stuck", "Place four queens, starting in a corner. When no square is left, what do you have to do?"],
  rows: [
    "One queen a row",
    "Each row needs exactly one, so one call handles one row. Step, and watch the calls pile up.",
  ],
  dryRun: [
    "The dry run",
    "Step to the first solution. Before each undo, vote: which queen is taken back, and what is tried next?",
  ],
  tree: ["Draw the tree", "The first column has failed. Draw the subtree of the second, then step on to check it."],
  none: ["No solution", "A search can also prove that there is none. Step to the end."],
  two: ["No solution", "How many squares will it take to prove the same of n\u00a0=\u00a02? Guess, then step."],
  test: ["The constant-time test", "Point at a square, then at an array cell. Why do three look-ups suffice?"],
  guess: ["The cost of n = 8", "With no pruning, the tree has 19,173,961 nodes. Guess how many backtracking visits."],
  cost: ["The cost of n = 8", "Pruning decides how many tests are made. Compare what each test costs."],
  bug: ["Break the code", "One of these programs has a bug. Step until they differ, then say what it forgets to do."],
  fault: ["Break the code", "Here is the faulty line. Step to the end, and watch safe squares being rejected."],
  exit: [
    "Exit question",
    "Write down the next two queens to be taken back, and the next square to be tested. Then step.",
  ],
};

export const help = {
  menu: "Help",
  startTour: "Take the guided tour",
  explain: "Keys and ideas",
  present: "Present full screen",
  theme: "Colours",
  themes: { auto: "System", light: "Light", dark: "Dark" },

  tour: "Guided tour",
  stages,
  stageOf: (stage: string, last = stage): string => `${stage}/${last}`,
  previousStage: "Previous stage",
  nextStage: "Next stage",
  endTour: "End the tour",

  presenting: "Presenting",
  showBar: "Top bar: views, method, book, Share",
  panels: "Beside the board",
  panelNames: {
    stack: "Call stack",
    tree: "Search tree",
    state: "Safety test",
    counters: "Counters",
    tabs: "Code, dry run and solutions",
  } satisfies Record<Panel, string>,
  fullScreen: "Full screen",
  noFullScreen: "This browser or frame does not allow full screen. Try F11.",
  stopPresenting: "Stop presenting",

  keysTitle: "Keys",
  keys: [
    ["→ or Page Down", "Step"],
    ["← or Page Up", "Step back"],
    ["Space", "Play or pause"],
    ["Home, End", "First or last step"],
    ["Shift + →, Shift + ←", "Next or previous solution"],
    ["Shift + ↓", "Step over a subtree"],
    ["Tab, then arrows", "Explore the board or the tree"],
    ["Enter, +, − in the tree", "Go to a node, open it, fold it"],
  ],
  clicker:
    "A presenter's clicker sends Page Down and Page Up, which work wherever the focus is. In the tour they also change stage.",
  ideas: [
    [
      "The two diagonals",
      "One step down and to the left adds 1 to row and takes 1 from col, so row + col is the same all along a rising diagonal. One step down and to the right adds 1 to both, so row − col is the same along a falling one. That can be as low as −(n − 1), and adding n − 1 makes it an array index.",
    ],
    [
      "Time and space",
      "The first row has n choices, the next at most n − 1, and so on: O(n!) queens placed in the worst case. Pruning makes it far fewer. The stack and the three arrays take O(n) space; keeping a whole board takes O(n²).",
    ],
    [
      "Choose, test, undo",
      "The same pattern colours a graph: choose a colour for the next vertex, test it against the neighbours, go deeper, undo. It makes a schedule: choose a slot for the next exam, test that no student has two at once, go deeper, undo. Only the choices and the test change.",
    ],
  ],
};
