import "./styles/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { followAddress } from "./address";
import { load } from "./engine/core";
import { startClock } from "./player";
import { settings } from "./state";
import { text } from "./text";
import { App } from "./views/app";
import "./styles/modes.css";

async function start(root: HTMLElement): Promise<void> {
  root.replaceChildren();
  try {
    await load();
  } catch {
    const message = typeof WebAssembly === "object" ? text.app.browserTooOld : text.app.noWasm;
    render(
      <main class="unsupported">
        <h1>{text.app.name}</h1>
        <p role="alert">{message}</p>
      </main>,
      root,
    );
    return;
  }
  followAddress();
  startClock();
  // Ahead of any render, since the mode sets the size of the text that panels measure.
  effect(() => {
    const { theme, mode } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, mode });
  });
  render(<App />, root);
}

void start(document.getElementById("app") ?? document.body);
