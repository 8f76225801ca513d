// Has the engine judge an answer. A short one is judged at once, and a long one in the analyser.
import { nextTask } from "../../../app/jobs/slices";
import { type Flaw, type JudgedRun, judgeOutput, load, type Output, type RecordedProgram } from "../../../engine/core";
import { analyse, loadOnce } from "../analyser";
import { type Answers, findFlaw, findLikeness } from "./tasks";

/** The engine reads this many characters in a few milliseconds. */
const MAX_SHORT = 3000;
/** To judge an answer for queens, the engine counts the solutions. Up to this size that takes as little time. */
const MAX_QUICK_SIZE = 10;

export const loadEngine = (): Promise<unknown> => loadOnce("engine", async () => analyse("loadEngine", await load()));

const areShort = ({ got, wanted }: Answers): boolean => Math.max(got.length, wanted.length) <= MAX_SHORT;

export const flawOf = async (answers: Answers): Promise<Flaw | undefined> =>
  areShort(answers) ? findFlaw(answers) : loadEngine().then(() => analyse("findFlaw", answers));

export const likenessOf = async (answers: Answers): Promise<number> =>
  areShort(answers) ? findLikeness(answers) : loadEngine().then(() => analyse("findLikeness", answers));

/** Judges a run as N-Queens, and from then on it is drawn on a chessboard. src/wasm/program.rs describes the arguments. */
export async function judgeQueensRun(
  program: RecordedProgram,
  texts: string[],
  given: number | undefined,
  demandsAll: boolean,
  hasFinished: boolean,
): Promise<JudgedRun | undefined> {
  program.readQueens(given);
  await nextTask();
  const outputs = new Map<string, Output>();
  for (;;) {
    const long = new Map<string, number>();
    const judged = program.judgeQueens(texts, given, demandsAll, hasFinished, (text, n) => {
      if (outputs.has(text)) return outputs.get(text);
      if (text.length <= MAX_SHORT && n <= MAX_QUICK_SIZE) outputs.set(text, judgeOutput(text, n));
      else long.set(text, n);
      return outputs.get(text);
    });
    if (long.size === 0) return judged;
    await loadEngine();
    for (const [text, n] of long) outputs.set(text, await analyse("judgeText", { text, n }));
  }
}
