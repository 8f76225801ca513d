// Shows the skeleton that all backtracking programs share, with its blanks filled in for each problem. As an exercise,
// the student fills them in for a new problem.
import "./template.css";
import type { ComponentChildren, VNode } from "preact";
import { editText, Restorable } from "../../app/restorable";
import { change, settings, showProblem } from "../../app/state";
import { sentenceOf, t } from "../../locales";
import { DEFAULT_PROBLEM, PROBLEMS } from "../../problems";
import { text } from "../../problems/keys";
import { BringBack } from "../../ui/bring-back";
import { Button } from "../../ui/button";
import { keysOf } from "../../ui/lists";
import { ignoreRepeats } from "../../ui/repeats";
import { Sentence } from "../../ui/sentence";
import { Logo } from "../../watch/header/logo";

/** Each line of the skeleton, with its indent and the event whose colour it takes. */
const LINES = [
  { blank: "level", indent: 0, tone: "" },
  { blank: "solved", indent: 1, tone: "solution" },
  { blank: "choices", indent: 1, tone: "" },
  { blank: "test", indent: 2, tone: "reject" },
  { blank: "choose", indent: 2, tone: "place" },
  { blank: "recurse", indent: 2, tone: "place" },
  { blank: "undo", indent: 2, tone: "undo" },
] as const;

type Blank = Exclude<(typeof LINES)[number]["blank"], "recurse">;

interface Column {
  name: string;
  head: ComponentChildren;
  fill(blank: Blank): ComponentChildren;
}

const problemColumn = (problem: keyof typeof PROBLEMS): Column => ({
  name: t(`problem-${problem}`),
  head: (
    <Button onClick={() => showProblem(problem)}>
      <Logo problem={problem} />
      {t(`problem-${problem}`)}
    </Button>
  ),
  fill(blank) {
    const id = `template.${blank}` as const;
    return t(`${problem}-${id}`);
  },
});

function OwnAnswer({ blank }: { blank: Blank }): VNode {
  const answer = new Restorable(`template/${blank}`, text);
  return (
    <>
      <textarea
        rows={2}
        aria-label={t(`template-${blank}`)}
        value={answer.value}
        onInput={({ currentTarget }) => editText(answer, currentTarget.value)}
      />
      <BringBack what="text" count={answer.countOthers()} onClick={() => answer.bringBack()} />
    </>
  );
}

function columnsOf(exercise: "blank" | "answer" | undefined): Column[] {
  if (!exercise) return keysOf(PROBLEMS).map(problemColumn);
  const named = (name: string, fill: Column["fill"]): Column => ({ name, head: name, fill });
  return [
    problemColumn(DEFAULT_PROBLEM),
    named(t("template-own"), (blank) => <OwnAnswer blank={blank} />),
    ...(exercise === "answer" ? [named(t("template-answer"), (blank) => t(`template-answer.${blank}`))] : []),
  ];
}

export function Template(): VNode {
  const { exercise } = settings.value;
  const columns = columnsOf(exercise);
  return (
    <div class="template column" {...ignoreRepeats}>
      <Sentence parts={sentenceOf("", exercise ? "template-exercise" : "template-intro")} />
      <table aria-label={t("template")}>
        <thead>
          <tr>
            <th scope="col">{t("template-skeleton")}</th>
            {columns.map(({ name, head }) => (
              <th key={name} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LINES.map(({ blank, indent, tone }) => (
            <tr key={blank} class={tone}>
              <th scope="row" style={{ "--indent": indent }}>
                <code>{t(`template-${blank}.code`)}</code> <span>{t(`template-${blank}`)}</span>
              </th>
              {blank === "recurse" ? (
                <td colSpan={columns.length}>{t("template-recurse.same")}</td>
              ) : (
                columns.map(({ name, fill }) => (
                  <td key={name} data-column={name}>
                    {fill(blank)}
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="template-actions row">
        {exercise && (
          <Button
            aria-pressed={exercise === "answer"}
            onClick={() => change({ exercise: exercise === "answer" ? "blank" : "answer" })}
          >
            {t("template-reveal")}
          </Button>
        )}
        <Button onClick={() => change({ exercise: exercise ? undefined : "blank" })}>
          {t(exercise ? "template-back" : "template-try")}
        </Button>
      </div>
    </div>
  );
}
