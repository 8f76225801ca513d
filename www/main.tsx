import "./ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { followAddress } from "./app/address";
import { clearThisTab } from "./app/clear";
import { followWindowSize } from "./app/layout";
import { localeIn } from "./app/link";
import { locale, speak } from "./app/locale";
import { settings } from "./app/state";
import { followOtherTabs } from "./app/storage";
import { load } from "./engine/core";
import { prepareFormatters, t } from "./locales";
import { App } from "./screens/app";
import { addFonts } from "./ui/fonts";
import "./ui/modes.css";

async function start(root: HTMLElement): Promise<void> {
  // First, so that the engine is unpacked while the browser looks for a stored language.
  const loading = load();
  root.replaceChildren();
  addFonts();
  speak(localeIn(location.hash));
  effect(() => {
    document.documentElement.lang = locale.value;
  });
  try {
    await loading;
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
  followOtherTabs(clearThisTab);
  followAddress();
  followWindowSize();
  // Ahead of any render, since the mode sets the size of the text that panels measure.
  effect(() => {
    const { theme, mode, view } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, mode, view });
  });
  render(<App />, root);
  // The first frame draws the panels, and must not wait for this.
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(prepareFormatters)));
}

void start(document.getElementById("app") ?? document.body);
