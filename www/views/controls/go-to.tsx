import type { VNode } from "preact";
import { whole } from "../../settings";
import { goToStep, notify, playing, run } from "../../state";
import { text } from "../../text";

export function goToSolution(number: number): void {
  const current = run.value;
  playing.value = false;
  current.go("solution", number, () => notify(text.controls.noSuchSolution(number, current.end.value?.solutions ?? 0)));
}

export function GoTo({ what, onGo }: { what: "step" | "solution"; onGo?: (number: number) => void }): VNode {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("number")).trim();
    // The page itself groups digits with commas.
    const number = whole(0).read(typed.replace(/,(?=\d{3}\b)/g, ""));
    if (number === null) notify(text.controls.notANumber(what, typed));
    else (onGo ?? (what === "step" ? goToStep : goToSolution))(number);
  };
  return (
    <form class="go-to" onSubmit={onSubmit}>
      <label>
        {text.controls.goTo(what)} <input name="number" inputMode="numeric" autocomplete="off" />
      </label>
      <button type="submit">{text.controls.go}</button>
    </form>
  );
}
