import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Mistake } from "../../engine/core";
import { listenToKeys } from "../../keys";
import { MAX_BUG_N } from "../../limits";
import { type Listing, listing } from "../../listings";
import { isTooFastForMotion } from "../../player";
import { BUGS, bugNumber, MISTAKES, type Settings } from "../../settings";
import { change, goToStep, run, settings } from "../../state";
import { text } from "../../text";
import type { Said } from "../../text/practise";
import { Controls } from "../controls";
import { Choice, Menu } from "../parts/menu";
import { ListingView } from "../tabs/listing";
import { Programs } from "./bug-programs";
import { Button, Say } from "./parts";

const words = text.bug;
const LINE_MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The settings that open a faulty program, which runs on a plain board only. */
export function withBug(mistake: Mistake, n: number, hide: boolean): Partial<Settings> {
  return { activity: "bug", mistake, hide, n, method: "arrays", stop: "all", by: "row", given: [], blocked: [] };
}

const sourceOf = (line?: Listing["lines"][number]): string => line?.tokens.map(({ text }) => text).join("") ?? "";

/** The name of the helper with a faulty line inside, if this line defines or calls it. */
function faultyHelperAt(lines: Listing["lines"], index: number): string | undefined {
  let helper: string | undefined;
  for (const line of lines) {
    const defined = /^def (\w+)/.exec(sourceOf(line))?.[1];
    if (defined) helper = line.anchors.includes("start") ? undefined : defined;
    if (helper && line.anchors.includes("mistake") && sourceOf(lines[index]).includes(`${helper}(`)) return helper;
  }
  return undefined;
}

function Chooser({ onChoose }: { onChoose: (mistake: Mistake, n: number, hide: boolean) => void }): VNode {
  const n = Math.min(settings.value.n, MAX_BUG_N);
  return (
    <div class="activity">
      <Say said={words.intro} />
      <div class="side chooser">
        <Choice
          label={words.hidden}
          options={BUGS}
          value={undefined}
          name={(mistake) => words.number(bugNumber(mistake))}
          onChoose={(mistake) => onChoose(mistake, n, true)}
        />
        <div class="row">
          <Menu label={words.shown}>
            <Choice
              label={words.shown}
              look="list"
              options={MISTAKES}
              value={undefined}
              name={(mistake) => words.names[mistake]}
              onChoose={(mistake) => onChoose(mistake, n, false)}
            />
          </Menu>
        </div>
        <p class="note">{words.plain(n, MAX_BUG_N)}</p>
      </div>
    </div>
  );
}

function Hunt({ mistake, remark }: { mistake: Mistake; remark: string | false }): VNode {
  useLayoutEffect(listenToKeys, []);
  const faulty = run.value;
  const { hide, base, n } = settings.value;
  const { frame } = faulty.scene.value;
  const [difference, wrongSize] = useMemo(
    () => [faulty.timeline.firstDifference(), faulty.timeline.firstWrongSize()],
    [faulty],
  );
  const program = useMemo(() => listing("python", { ...faulty.problem, base, countOnly: false }), [faulty, base]);
  const lines = program?.lines ?? [];
  const code = lines.flatMap(({ tokens }, index) => (tokens.length ? [index] : []));
  const start = lines.findIndex(({ anchors }) => anchors.includes("start"));
  const [wanted, setCursor] = useState(start);
  const cursor = code.includes(wanted) ? wanted : start;
  const [reply, setReply] = useState<{ step: number; hide: boolean; said: Said }>();
  const box = useRef<HTMLDivElement>(null);
  const lineAt = (index: number): HTMLElement | undefined => box.current?.querySelectorAll("code")[index];

  // Once revealed, the faulty line stays in view until the next step.
  const revealedAt = useMemo(() => (hide ? undefined : frame.step), [hide, faulty]);

  const pick = (index: number): void => {
    const found = !!lines[index]?.anchors.includes("mistake");
    const helper = faultyHelperAt(lines, index);
    const advice = difference === undefined ? words.showItFirst(wrongSize ?? n, n) : words.lookAtDifference;
    const said = found
      ? words.found(mistake)
      : helper
        ? words.inside(helper)
        : words.notThere(sourceOf(lines[index]), advice);
    setCursor(index);
    setReply({ step: frame.step, hide: !found, said });
    if (found) change({ hide: false });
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
          lineAt(next)?.focus();
        } else if (event.key === "Enter" || event.key === " ") pick(index);
        else return;
        event.preventDefault();
      },
    };

  const replied = reply?.step === frame.step && reply.hide === hide;
  const title = hide ? words.number(bugNumber(mistake)) : words.names[mistake];
  const reached = faulty.furthest.value >= (difference ?? faulty.end.value?.steps ?? Infinity);
  const needsMore = wrongSize !== undefined && (wrongSize > n || difference === undefined);
  return (
    <div class={`activity ${isTooFastForMotion() ? "still" : ""}`}>
      <Say
        said={replied ? reply.said : ["", `${title}.`, words.compare(frame.step, difference, n, mistake)]}
        prompt={hide && !replied && words.ask}
      />
      <div class="desk">
        <Programs faulty={faulty} foretold={!hide || reached} />
        <div class="side" ref={box}>
          <div class="row">
            {difference !== undefined && <Button onClick={() => goToStep(difference)}>{words.jump}</Button>}
            <Button onClick={() => change({ hide: !hide })}>{hide ? words.show : words.hide}</Button>
            <Button onClick={() => change({ mistake: undefined, hide: false })}>{words.other}</Button>
          </div>
          {needsMore && (
            <p class="row">
              {words.outputRight(n)}
              <Button onClick={() => change({ n: wrongSize, stop: "all" })}>{words.tryLarger(wrongSize, n)}</Button>
            </p>
          )}
          {remark && <p class="note">{remark}</p>}
          {hide && mistake === "no-offset" && <p class="note">{words.strict}</p>}
          {!hide && <p class="fault-note">{words.faults[mistake]}</p>}
          {program && (
            <ListingView
              listing={program}
              label={words.listing}
              event={frame.event}
              showMistake={!hide}
              scrollTo={revealedAt === frame.step ? "mistake" : undefined}
              lineAttributes={hide ? asButton : undefined}
            />
          )}
        </div>
      </div>
      <Controls />
    </div>
  );
}

export function Bug(): VNode {
  const { mistake, n } = settings.value;
  const [grown, setGrown] = useState<{ mistake: Mistake; from: number; to: number }>();
  const choose = (mistake: Mistake, from: number, hide: boolean): void => {
    if (!change(withBug(mistake, from, hide))) return;
    const to = run.value.timeline.firstWrongSize() ?? from;
    change({ n: to });
    setGrown({ mistake, from, to });
  };
  const remark = !!grown && grown.mistake === mistake && grown.to === n && grown.from < n && words.grown(grown.from, n);
  return mistake ? <Hunt key={mistake} mistake={mistake} remark={remark} /> : <Chooser onChoose={choose} />;
}
