// Shows the skeleton that all backtracking programs share, with its blanks filled in for each problem.
import "./template.css";
import type { ComponentChildren, VNode } from "preact";
import { change, showProblem } from "../../app/state";
import { sentenceOf, t } from "../../locales";
import { PROBLEMS } from "../../problems";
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

export function Template(): VNode {
  const columns = keysOf(PROBLEMS).map(problemColumn);
  return (
    <div class="template column" {...ignoreRepeats}>
      <Sentence parts={sentenceOf("", "template-intro")} />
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
        <Button onClick={() => change({ view: "code", box: "program", example: "parentheses", exercise: "blank" })}>
          {t("template-try")}
        </Button>
      </div>
    </div>
  );
}
