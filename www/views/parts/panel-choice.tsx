import type { VNode } from "preact";
import { PANELS, type Panel } from "../../settings";
import { text } from "../../text";
import { Toggle } from "./menu";

/** Which of Watch's panels to show. */
export function PanelChoice({ panels, onChange }: { panels: Panel[]; onChange: (panels: Panel[]) => void }): VNode {
  return (
    <fieldset class="choice">
      <legend class="heading">{text.help.panels}</legend>
      {PANELS.map((panel) => (
        <Toggle
          key={panel}
          label={text.help.panelNames[panel]}
          value={panels.includes(panel)}
          onChange={(shown) => onChange(PANELS.filter((other) => (other === panel ? shown : panels.includes(other))))}
        />
      ))}
    </fieldset>
  );
}
