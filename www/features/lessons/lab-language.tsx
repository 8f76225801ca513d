// The choice of the programming language in which the lab's examples open.
import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { change, settings } from "../../app/state";
import { Options } from "../../ui/menu";
import { openStage } from "./actions";
import { LAB } from "./entry/stages";

export const LAB_LANGUAGES = ["python", "java", "javascript", "cpp", "c"] as const;
type LabLanguage = (typeof LAB_LANGUAGES)[number];

export function labLanguage(): LabLanguage {
  const { c, lang } = settings.value;
  return c ? "c" : (LAB_LANGUAGES.find((it) => it === lang) ?? "python");
}

export function chooseLabLanguage(language: LabLanguage): void {
  batch(() => {
    change(language === "c" ? { c: true } : { c: false, lang: language });
    // An edit takes the example out of the link, so the stage must put it back.
    if (!settings.value.example) openStage(LAB[0]);
  });
}

export const LabLanguages = (): VNode => (
  <Options id="lab-language" of={LAB_LANGUAGES} value={labLanguage()} onChoose={chooseLabLanguage} />
);
