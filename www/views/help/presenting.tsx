import "./help.css";
import type { VNode } from "preact";
import { DEFAULTS } from "../../settings";
import { change, notify, settings } from "../../state";
import { text } from "../../text";
import { Menu, Toggle } from "../parts/menu";
import { PanelChoice } from "../parts/panel-choice";
import { startTour } from "./tour";

const words = text.help;

async function enterFullScreen(): Promise<void> {
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    notify(words.noFullScreen);
  }
}

export function startPresenting(): void {
  change({ mode: "present" });
  void enterFullScreen();
}

function stopPresenting(): void {
  change({ mode: "page", bar: false, panels: DEFAULTS.panels });
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** Stands in for the header. A clicker's Escape leaves full screen, but the mode stays until it is ended here. */
export function PresentingMenu(): VNode {
  const { panels, bar } = settings.value;
  return (
    <Menu label={words.presenting}>
      <Toggle label={words.showBar} value={bar} onChange={(bar) => change({ bar })} />
      <PanelChoice panels={panels} onChange={(panels) => change({ panels })} />
      <div class="menu-actions">
        <button type="button" class="closes-menu" onClick={startTour}>
          {words.startTour}
        </button>
        <button type="button" class="closes-menu" onClick={enterFullScreen}>
          {words.fullScreen}
        </button>
        <button type="button" onClick={stopPresenting}>
          {words.stopPresenting}
        </button>
      </div>
    </Menu>
  );
}
