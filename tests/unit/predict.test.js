import { expect, test } from "vitest";
import { change, openLink, problem, run } from "../../www/app/state";
import { Questions } from "../../www/features/practise/predict";
import { resumeQuiz, sceneAsked, searchQuiz } from "../../www/features/practise/predict/quiz";
import { problemText } from "../../www/problems/narration";
import { range } from "../../www/ui/lists";
import { openAfresh } from "./support.js";
import { storeIn } from "./tabs.js";
import { flawed, RIGHT_SEARCHES } from "./wording.js";

// With nowhere to save, each answer would try again to save the quizzes of all the earlier tests.
storeIn({});

const answer = (guess) => searchQuiz.value.answer(guess ?? "b");
const score = () => searchQuiz.value.score;

function reply() {
  const { parts, prompt } = Questions({ quiz: searchQuiz.value, stage() {} }).props.children.find(
    (child) => child.props?.parts,
  ).props;
  return [parts.lead, parts.rest, prompt].filter(Boolean).join(" ");
}

function start(link) {
  openAfresh(`view=practise&${link}`);
  searchQuiz.value.restart();
}

/** Backtrack, or "none left". */
const NONE = undefined;

function expectReplies(dialogue) {
  for (const [guess, words] of dialogue) {
    answer(guess);
    expect(reply()).toContain(words);
  }
}

test("queens: each wrong answer has its reason, and only first tries score", () => {
  start("stop=first");
  expectReplies([
    [[0, 1], "That skips (0, 0), which is safe and comes first. Try again."],
    [[0, 0], "Right. Place (0, 0)."],
    [[1, 1], "The queen at (0, 0) shares its falling diagonal."],
    [[1, 0], "The queen at (0, 0) shares its column."],
    [NONE, "Row 1 still has a safe square."],
    [[1, 2], "Right. Place (1, 2)."],
    [NONE, "Which row resumes?"],
    [[0, 1], "Calls return one at a time"],
    [[1, 0], "it goes on after (1, 2)"],
    [[1, 3], "Right. Undo (1, 2). Place (1, 3). What happens in row 2?"],
    [[2, 1], "Place (2, 1)."],
    [NONE, "Which row"],
    [[2, 2], "Undo (2, 1). Reject (2, 2). What happens in row 2?"],
    [NONE, "Which row"],
    [NONE, "Undo (1, 3). That call returns too. Which row resumes?"],
    [[0, 1], "Undo (0, 0). Place (0, 1)."],
    [[1, 3], "Place (1, 3)."],
    [[2, 0], "Place (2, 0)."],
    [[3, 2], "Solution 1."],
  ]);
  expect(score()).toMatchObject({ firstTime: 10, answered: 13, slips: { length: 6 } });
});

test("colouring: each wrong answer has its reason, and only first tries score", () => {
  start("problem=colouring");
  expectReplies([
    [[0, 1], "That skips purple, which is safe and comes first."],
    [[2, 0], "Vertex 2 is not next."],
    [[0, 0], "Right. Colour vertex 0 purple. What happens at vertex 1?"],
    [[1, 0], "Vertex 1 cannot have purple. Its neighbour, vertex 0, is purple already."],
    [[0, 1], "Vertex 0 has purple already."],
    [NONE, "Vertex 1 still has a safe colour."],
    [[1, 1], "Right. Colour vertex 1 yellow."],
    [[2, 0], "Right. Colour vertex 2 purple."],
    [[3, 1], "Right. Solution 1."],
    [NONE, "Which vertex resumes?"],
    [[2, 1], "Calls return one at a time"],
    [[3, 0], "it goes on after yellow."],
    [NONE, "Vertex 3 has not tried all its colours."],
    [[3, 2], "Right. Undo yellow on vertex 3. Solution 2."],
  ]);
  expect(score()).toMatchObject({ firstTime: 3, answered: 6, slips: { length: 8 } });
});

test("subset sum: a wrong answer names its bound, and an early solution is not asked about", () => {
  start("problem=subset-sum&target=8");
  expectReplies([
    [[0, 0], "That skips the choice to take 3, which is safe and comes first."],
    [[0, 1], "Right. Take 3. What happens to value 5?"],
    [[1, 1], "Right. Solution 1."],
    [[2, 0], "Value 6 is not next."],
    [NONE, "Which item resumes?"],
    [[1, 0], "Undo the choice to take 5. Reject the choice to leave 5."],
    [NONE, "Which item resumes?"],
    [[0, 0], "Undo the choice to take 3. Leave 3."],
    [[1, 1], "even the smallest later item overshoots: 5 + 6 > 8."],
  ]);
});

test.each(RIGHT_SEARCHES)("each question of #%s has one right answer, and whole words for the others", (link) => {
  start(link);
  const { count } = problem.value.levels;
  const guesses = [NONE, ...range(count).flatMap((level) => problem.value.options.map((option) => [level, option]))];
  const words = [reply()];
  // The longer searches only repeat themselves.
  for (let asked = 0; asked < 40 && !run.scene.value.frame.done; asked++) {
    const [step, resumes] = [run.step.value, !!score().turn.resumes];
    const question = /(What happens|Which \w+ resumes).*/.exec(reply())[0];
    const right = guesses.filter((guess) => !run.judge(resumes, guess).slip);
    expect(right, `step ${step}`).toHaveLength(1);
    for (const guess of guesses.filter((other) => other !== right[0])) {
      answer(guess);
      const { slip, rejection } = score().turn.wrong;
      words.push(reply(), problemText(problem.value, `slip-${slip}.name`, { ...rejection }));
      expect(words.at(-2)).toMatch(/^Not quite\. .+ Try again\. /);
      expect(words.at(-2).split("Try again. ")[1]).toBe(question);
    }
    expect(run.step.value).toBe(step);
    answer(right[0]);
    expect([run.step.value, !!score().turn.resumes]).not.toEqual([step, resumes]);
    expect(score()).toMatchObject({ answered: asked + 1, firstTime: 0 });
    words.push(reply());
  }
  expect(flawed(words)).toEqual([]);
});

test("the stack shows the call in question, and not where the search resumes", () => {
  const asked = () =>
    sceneAsked(searchQuiz.value.run, searchQuiz.value.problem.levels, !!searchQuiz.value.score.turn.resumes);
  start("");
  answer([0, 0]);
  answer([1, 2]);
  expect(asked().calls.at(-1)).toEqual({ level: 2, arguments: [], solutions: 0 });
  answer(NONE);
  const { frame, calls } = asked();
  expect([frame.step, frame.returned.level, calls.map(({ choice }) => choice.join())]).toEqual([8, 2, ["0,0", "1,2"]]);
});

test("each search keeps its score and its place, and a link to another step loses neither", () => {
  start("n=5");
  start("");
  answer([0, 0]);
  searchQuiz.value.finish(true);
  expect(reply()).toContain("Finished early.");
  change({ n: 5 });
  resumeQuiz();
  expect(score().answered).toBe(0);
  change({ n: 4 });
  resumeQuiz();
  expect([run.step.value, score().answered]).toEqual([1, 1]);
  for (const [step, answered] of [
    [1, 1],
    [4, 0],
    [1, 1],
  ]) {
    openLink(`view=practise&step=${step}`);
    resumeQuiz();
    expect([run.step.value, score().answered]).toEqual([step, answered]);
  }
});
