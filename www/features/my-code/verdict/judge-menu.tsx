// The menu in which the user says what a program is to be judged by: a problem, or the output that they expect.
import type { VNode } from "preact";
import { settings } from "../../../app/state";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import { Menu } from "../../../ui/menu";
import { EXAMPLE_IDS } from "../entry/example-ids";
import { chooseJudge, expected, isCurrent, lastRun, order, program, runProgram } from "../state";

const CHOICES = [undefined, "none", "queens", ...EXAMPLE_IDS] as const;
type Choice = (typeof CHOICES)[number];

const nameOf = (choice: Choice): string =>
  !choice ? t("judge.auto") : choice === "none" || choice === "queens" ? t(`judge.${choice}`) : t(`example-${choice}`);

export function JudgeMenu(): VNode {
  const { judge } = settings.value;
  const subject = isCurrent.value ? lastRun.value?.report.subject : undefined;
  const found = subject?.kind === "example" ? subject.example.id : subject?.kind === "queens" ? "queens" : undefined;
  const [problem, hasExpected] = [judge ?? found, expected.value.trim() !== ""];
  const name = problem && nameOf(problem === "queens" ? "n-queens" : problem);
  // Beside the button that brings back a text, there is room for the problem's name only.
  const named = name && (program.otherCount.value > 0 ? name : t("judge.by", { problem: name }));
  const label = hasExpected ? t("judge.by-expected") : (named ?? t("judge"));
  const choose = (choice: Choice): void => {
    expected.value = "";
    chooseJudge(choice);
    void runProgram();
  };
  return (
    <Menu label={label} purpose={label === name ? t("judge") : undefined} opens="up">
      <label class="judge-field">
        <span class="heading">{t("judge.problem")}</span>
        <select value={judge ?? ""} onChange={({ currentTarget }) => choose(CHOICES[currentTarget.selectedIndex])}>
          {CHOICES.map((choice) => (
            <option key={choice ?? ""} value={choice ?? ""}>
              {nameOf(choice)}
            </option>
          ))}
        </select>
      </label>
      <label class="judge-field">
        <span class="heading">{t("judge.expected")}</span>
        <textarea
          rows={3}
          spellcheck={false}
          value={expected.value}
          onInput={({ currentTarget }) => ([expected.value, order.value] = [currentTarget.value, undefined])}
        />
      </label>
      <Button class="closes-menu" onClick={() => void runProgram()}>
        {t("judge.compare")}
      </Button>
    </Menu>
  );
}
