// Find the bug: the screen for choosing a faulty program, and the screen for finding its faulty line.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { guideOf } from "../../../app/features";
import { listenToKeys, pressesControl } from "../../../app/keyboard";
import { paced } from "../../../app/pace";
import { change, goToStep, run, settings } from "../../../app/state";
import { firstDifference, firstWrongSize, limits, type Mistake } from "../../../engine/core";
import { sentenceOf, t } from "../../../locales";
import { ListingView } from "../../../panels/code/listing-view";
import { setupOf } from "../../../problems/queens";
import { listing } from "../../../problems/queens/listing";
import { bugNumber, MISTAKES } from "../../../problems/queens/methods";
import { Button } from "../../../ui/button";
import { Menu, Options } from "../../../ui/menu";
import { Sentence } from "../../../ui/sentence";
import { Controls } from "../../../watch/controls";
import { FaultyLines } from "./faulty-lines";
import { RunPanel } from "./run-panel";
import { chooseBug, grown, pickLine, reply } from "./state";

const LINE_MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function Chooser(): VNode {
  const most = limits().mistake;
  const n = Math.min(settings.value.n, most);
  return (
    <div class="activity column">
      <Sentence parts={sentenceOf("", "bug-intro")} />
      <div class="side column chooser">
        <Options
          id="bug"
          of={MISTAKES.map(bugNumber)}
          onChoose={(bug) => chooseBug(MISTAKES[bug - 1] as Mistake, n, true)}
        />
        <div class="row">
          <Menu label={t("mistake")}>
            {/* The names are sorted, because their usual order would reveal which number each bug has. */}
            <Options id="mistake" list of={MISTAKES.toSorted()} onChoose={(mistake) => chooseBug(mistake, n, false)} />
          </Menu>
        </div>
        <p class="note">{t("bug-plain", { n, most })}</p>
      </div>
    </div>
  );
}

function Hunt({ mistake }: { mistake: Mistake }): VNode {
  useLayoutEffect(listenToKeys, []);
  const [{ hide, n }, search, { step, event }] = [settings.value, run.key.value, run.scene.value.frame];
  const [difference, wrongSize] = useMemo(
    () => [firstDifference, firstWrongSize].map((first) => first(setupOf(settings.value))),
    [search],
  );
  const [lines = [], right = []] = useMemo(() => {
    const language = listing(settings.value.lang, settings.value) ? settings.value.lang : "python";
    return [mistake, undefined].map((mistake) => listing(language, { ...settings.value, mistake, program: "boards" }));
  }, [settings.value]);
  const code = lines.flatMap(({ tokens }, index) => (tokens.length ? [index] : []));
  const [wanted, setCursor] = useState(-1);
  const cursor = code.includes(wanted) ? wanted : lines.findIndex(({ anchors }) => anchors.includes("start"));
  const box = useRef<HTMLDivElement>(null);
  const larger = t("bug-larger", { size: wrongSize && wrongSize > n ? wrongSize : undefined });

  const pick = (index: number): void => {
    setCursor(index);
    pickLine(mistake, lines, index, difference === undefined ? t("bug-show-first", { button: larger }) : t("bug-look"));
  };
  const asButton = (index: number) =>
    code.includes(index) && {
      role: "button" as const,
      tabIndex: index === cursor ? 0 : -1,
      onClick: () => pick(index),
      onKeyDown(event: KeyboardEvent) {
        const move = LINE_MOVES[event.key];
        if (move) {
          const next = code[code.indexOf(index) + move] ?? index;
          setCursor(next);
          box.current?.querySelectorAll("code")[next]?.focus();
        } else if (event.key === "Enter" || pressesControl(event.key)) pick(index);
        else return;
        event.preventDefault();
      },
    };

  const replied =
    reply.value?.search === search && reply.value.step === step && reply.value.hide === hide && reply.value.parts;
  const when = difference === undefined ? "never" : step < difference ? "later" : step > difference ? "earlier" : "now";
  const title = hide ? t("bug.option", { option: bugNumber(mistake) }) : t(`mistake-${mistake}`);
  const comparison = sentenceOf("", "bug-compare", {
    title,
    when,
    difference,
    n,
    mistake,
  });
  const foretold = !hide || run.furthest.value >= (difference ?? run.end.value?.steps ?? Infinity);
  const hasGrown = grown.value?.mistake === mistake && grown.value.to === n && grown.value.from < n && grown.value;
  return (
    <div class={`activity column ${paced.still.value ? "still" : ""}`}>
      <Sentence parts={replied || comparison} prompt={hide && !replied && !guideOf(settings.value) && t("bug-ask")} />
      <div class="desk">
        <div class={`programs ${mistake === "live-board" ? "by-records" : ""}`}>
          <RunPanel faulty foretold={foretold} />
          <RunPanel faulty={false} foretold={foretold} />
        </div>
        <div class="side column" ref={box}>
          <div class="row">
            {difference !== undefined && <Button onClick={() => goToStep(difference)}>{t("bug-jump")}</Button>}
            <Button onClick={() => change({ hide: !hide })}>{t(hide ? "bug-show" : "bug-hide")}</Button>
            <Button onClick={() => change({ mistake: undefined, hide: false })}>{t("bug-others")}</Button>
          </div>
          {wrongSize !== undefined && (wrongSize > n || difference === undefined) && (
            <p class="row">
              {t("bug-output-right", { n })}
              <Button onClick={() => change({ n: wrongSize, stop: "all" })}>{larger}</Button>
            </p>
          )}
          {hasGrown && <p class="note">{t("bug-grown", hasGrown)}</p>}
          {hide && mistake === "no-offset" && <p class="note">{t("bug-strict")}</p>}
          {!hide && (
            <div>
              <FaultyLines lines={lines} right={right} />
              {t(`mistake-${mistake}.fault`)}
            </div>
          )}
          <ListingView
            lines={lines}
            event={event}
            label={t("bug-listing")}
            showMistake={!hide}
            reachMistake={hide && !!guideOf(settings.value)}
            lineAttributes={hide ? asButton : undefined}
          />
        </div>
      </div>
      <Controls />
    </div>
  );
}

export function Bug(): VNode {
  const { mistake } = settings.value;
  return mistake ? <Hunt key={mistake} mistake={mistake} /> : <Chooser />;
}
