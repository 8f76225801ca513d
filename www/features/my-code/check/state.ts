// Check my answer: the text, and what the engine is asked about it.
import { computed } from "@preact/signals";
import { Draft, markingOf } from "../../practise";

export const outputDraft = new Draft("answer");
export const outputToMark = computed(() => markingOf(outputDraft, "output"));
