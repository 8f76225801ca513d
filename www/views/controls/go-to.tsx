import type { VNode } from "preact";
import { whole } from "../../settings";
import { goToStep, notify, playing, run } from "../../state";
import { text } from "../../text";
import { Submit } from "../parts/submit";

export function goToSolution(number: number): void {
  const current = run.value;
  playing.value = false;
  current.go("solution", number, () => notify(text.controls.noSuchSolution(number, current.end.value?.solutions ?? 0)));
}

export function GoTo({ what, onGo }: { what: "step" | "solution"; onGo?: (number: number) => void }): VNode {
  const onSubmit = (fields: FormData): void => {
    const typed = String(fields.get("number")).trim();
    // The page itself groups digits with commas.
    const number = whole(0).read(typed.replace(/,(?=\d{3}\b)/g, ""));
    if (number === null) notify(text.controls.notANumber(what, typed));
    else (onGo ?? (what === "step" ? goToStep : goToSolution))(number);
  };
  return (
    <form class="go-to">
      <label>
        {text.controls.goTo(what)} <input name="number" inputMode="numeric" autocomplete="off" />
      </label>
      <Submit label={text.controls.go} onSubmit={onSubmit} />
    </form>
  );
}
