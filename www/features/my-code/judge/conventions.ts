// How solutions are written in each language, as far as the judge must know it.
import type { ProgramFunction } from "../../../engine/core";
import type { RunnableLanguage } from "../entry/languages";

interface Conventions {
  /** Whether a function stands where a solution of a LeetCode problem may. */
  mayBeSolution(candidate: ProgramFunction): boolean;
  /** Whether such a function may also have its name by chance. */
  mayBeLookAlike(candidate: ProgramFunction): boolean;
  /** Whether the types of a function's parameters show that an input is of the right kind. */
  isTyped: boolean;
  /** In a typed language, what a source has if it reads standard input. */
  reading?: RegExp;
}

const isInSolution = ({ owner }: ProgramFunction): boolean => owner.startsWith("Solution");
const isStartedFunction = ({ owner, isStarted }: ProgramFunction): boolean => isStarted && !owner;

// A Java class is named after its file, and other judges than LeetCode ask for a bare function in C++.
const TYPED: Conventions = {
  mayBeSolution: (it) => isInSolution(it) || !it.isStarted,
  mayBeLookAlike: (it) => it.isStarted || !isInSolution(it),
  isTyped: true,
  reading: /System\.in|\b(cin|scanf|getchar|fgets)\b/,
};

export const CONVENTIONS: Record<RunnableLanguage, Conventions> = {
  python: { mayBeSolution: isInSolution, mayBeLookAlike: isStartedFunction, isTyped: false },
  javascript: {
    mayBeSolution: (it) => isInSolution(it) || /^((module\.)?exports)?$/.test(it.owner),
    mayBeLookAlike: isStartedFunction,
    isTyped: false,
  },
  java: TYPED,
  cpp: TYPED,
  c: TYPED,
};
