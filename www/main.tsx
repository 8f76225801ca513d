import "./ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { followAddress } from "./app/address";
import { clearThisTab } from "./app/clear";
import { features } from "./app/features";
import { followWindowSize } from "./app/layout";
import { localeIn } from "./app/link";
import { locale, switchLanguage } from "./app/locale";
import { settings } from "./app/state";
import { followOtherTabs } from "./app/storage";
import { load } from "./engine/core";
import { t } from "./locales";
import { addFonts } from "./ui/fonts";
import { ignoreStrayClicks } from "./ui/repeats";
import { App } from "./watch/app";
import "./features";
import "./ui/modes.css";

async function start(root: HTMLElement): Promise<void> {
  // Loading starts first, so that the engine is unpacked while the browser looks for a stored language.
  const loading = load();
  root.replaceChildren();
  addFonts();
  switchLanguage(localeIn(location.hash));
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
  ignoreStrayClicks();
  // This must run before the first render, because the mode sets the size of the text that panels measure.
  effect(() => {
    const { theme, mode, view } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, mode, view });
  });
  render(<App />, root);
  for (const feature of features) feature.start?.();
}

void start(document.getElementById("app") ?? document.body);
