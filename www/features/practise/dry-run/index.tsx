// The dry run by hand: chooses between the screens for making moves, for seeing their marks and for typing them.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { kindOf, suits } from "../../../app/settings";
import { change, settings } from "../../../app/state";
import { markByHand } from "../../../engine/core";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import { keysOf } from "../../../ui/lists";
import { Options } from "../../../ui/menu";
import { handSetupOf } from "../entry/tries";
import { Attempt } from "./attempt";
import { MarksReview } from "./review";
import { setTries, startAgain } from "./state";
import { Typed } from "./typed";

const MODES = { marked: { free: false, typed: false }, free: { free: true, typed: false }, typed: { typed: true } };

function MarkedDryRun({ modes }: { modes: VNode }): VNode {
  const { tries, slip, stop, whole } = settings.value;
  const startsAnywhere = kindOf(settings.value).capabilities.includes("board") && !whole;
  const setup = handSetupOf(settings.value);
  const [marks, untilFirst] = useMemo(
    () => [markByHand(setup, tries, startsAnywhere), markByHand({ ...setup, stop: "first" }, tries, startsAnywhere)],
    [JSON.stringify(setup), tries, startsAnywhere],
  );
  // Exams mostly stop at the first solution, but the header's default goal is all solutions. So if the moves end
  // exactly at the first solution, a button offers to mark them for that goal.
  const endsAtFirst =
    stop === "all" && marks.missing !== 0 && untilFirst.missing === 0 && untilFirst.wrong === marks.wrong;
  const [first] = marks.slips;
  const facts = { verdict: first ? "differs" : "right", square: first?.choice.join(".") };
  return (
    <div class="activity column by-hand">
      <MarksReview
        settings={settings.value}
        facts={facts}
        marks={marks}
        slip={slip}
        onSlip={(slip) => change({ slip })}
        modes={modes}
      >
        <Button class="primary" onClick={() => change({ marked: false })}>
          {t("hand-carry-on")}
        </Button>
        <Button onClick={startAgain}>{t("predict-restart")}</Button>
        {endsAtFirst && <Button onClick={() => change({ stop: "first" })}>{t("hand-until-first")}</Button>}
      </MarksReview>
    </div>
  );
}

export function DryRunByHand(): VNode {
  const { problem, free, typed, marked } = settings.value;
  const modes = (
    <Options
      id="hand"
      of={keysOf(MODES).filter((mode) => suits(problem, "typed", MODES[mode].typed))}
      value={typed ? "typed" : free ? "free" : "marked"}
      onChoose={(mode) => change(MODES[mode])}
    />
  );
  if (typed) return <Typed modes={modes} />;
  if (marked && !free) return <MarkedDryRun modes={modes} />;
  return (
    <Attempt settings={settings.value} onTries={setTries} onRestart={startAgain} modes={modes}>
      {!free && <Button onClick={() => change({ marked: true })}>{t("predict-finish")}</Button>}
    </Attempt>
  );
}
