import "./watch.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Square } from "../../engine/core";
import { listenToKeys } from "../../keys";
import { sameSquare } from "../../notation";
import { isTooFastForMotion } from "../../player";
import type { Panel } from "../../settings";
import { goToStep, notation, run, settings } from "../../state";
import { Controls } from "../controls";
import { MethodPicture } from "../pictures";
import { Tabs } from "../tabs";
import { Counters } from "./counters";
import { litSquares, pointed, stopPointingOnStep } from "./pointing";
import { Sentence } from "./sentence";
import { Stage } from "./stage";

function pointAt(square: Square | undefined): void {
  const before = pointed.value;
  if (!(before && "square" in before && sameSquare(before.square, square))) pointed.value = square && { square };
}

export function Watch(): VNode {
  useLayoutEffect(listenToKeys, []);
  useLayoutEffect(stopPointingOnStep, []);
  const { panels } = settings.value;
  const has = (panel: Panel): boolean => panels.includes(panel);
  const tabsBelow = has("tabs") && has("tree");
  return (
    <div class={`watch ${isTooFastForMotion() ? "still" : ""}`}>
      <Sentence />
      <Stage
        run={run.value}
        notation={notation.value}
        stack={has("stack")}
        tree={has("tree")}
        picture={{ lit: litSquares.value }}
        onPoint={pointAt}
        onGoToStep={goToStep}
      >
        {has("tabs") && <Tabs />}
      </Stage>
      <div class={`lower ${tabsBelow ? "with-tabs" : ""}`}>
        {(has("state") || has("counters")) && (
          <div class="figures">
            {has("state") && <MethodPicture />}
            {has("counters") && <Counters />}
          </div>
        )}
        {tabsBelow && <Tabs />}
      </div>
      <Controls />
    </div>
  );
}
