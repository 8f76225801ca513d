import "./ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { followAddress } from "./app/address";
import { localeIn } from "./app/link";
import { locale, speak } from "./app/locale";
import { settings } from "./app/state";
import { followOtherTabs } from "./app/storage";
import { load } from "./engine/core";
import { t } from "./locales";
import { App } from "./screens/app";
import "./ui/modes.css";

async function start(root: HTMLElement): Promise<void> {
  root.replaceChildren();
  speak(localeIn(location.hash));
  effect(() => {
    document.documentElement.lang = locale.value;
  });
  try {
    await load();
  } catch {
    render(
      <main class="unsupported column">
        <h1>{t("name")}</h1>
        <p role="alert">{t(typeof WebAssembly === "object" ? "browser-too-old" : "no-wasm")}</p>
      </main>,
      root,
    );
    return;
  }
  followOtherTabs();
  followAddress();
  // Ahead of any render, since the mode sets the size of the text that panels measure.
  effect(() => {
    const { theme, mode } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, mode });
  });
  render(<App />, root);
}

void start(document.getElementById("app") ?? document.body);
