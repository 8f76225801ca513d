// The view My code, which has two boxes: one for a program, and one for what a program has printed.
import "./my-code.css";
import type { VNode } from "preact";
import { settings } from "../../app/state";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { ignoreRepeats } from "../../ui/repeats";
import { Check } from "./check/check";
import { ProgramScreen } from "./program-screen";
import { openBox } from "./state";

export function MyCode(): VNode {
  const { box } = settings.value;
  return (
    <div class={`my-code column ${box === "output" ? "practise" : ""}`} {...(box === "output" && ignoreRepeats)}>
      <nav class="boxes text-tabs" aria-label={t("boxes")}>
        {(["program", "output"] as const).map((name) => (
          <Button key={name} aria-pressed={name === box} onClick={() => openBox(name)}>
            {t(`boxes.${name}`)}
          </Button>
        ))}
      </nav>
      {box === "output" ? <Check /> : <ProgramScreen />}
    </div>
  );
}
