import type { VNode } from "preact";
import { METHODS } from "../../settings";
import { change, settings } from "../../state";
import { text } from "../../text";
import { Choice, Menu } from "../parts/menu";

const words = text.book;

export function StopChoice(): VNode {
  return (
    <Choice
      label={words.stop}
      options={["all", "first"] as const}
      value={settings.value.stop}
      name={(stop) => words.stops[stop]}
      onChoose={(stop) => change({ stop })}
    />
  );
}

export function ClearBoard(): VNode | false {
  const { given, blocked } = settings.value;
  return (
    given.length + blocked.length > 0 && (
      <button type="button" class="closes-menu" onClick={() => change({ given: [], blocked: [] })}>
        {text.app.clearBoard(given.length, blocked.length)}
      </button>
    )
  );
}

export function MethodMenu(): VNode {
  const { method, stop, mistake } = settings.value;
  const name = words.methods[method];
  return (
    <Menu label={stop === "first" ? words.firstOnly(name) : name} purpose={words.method}>
      <Choice
        label={words.method}
        look="list"
        options={METHODS}
        value={method}
        name={(option) => words.methods[option]}
        note={(option) => words.methodNotes[option]}
        onChoose={(method) => change({ method })}
      />
      <StopChoice />
      <ClearBoard />
      {mistake && (
        <button type="button" class="closes-menu" onClick={() => change({ mistake: undefined })}>
          {text.app.clearMistake}
        </button>
      )}
    </Menu>
  );
}
