import "./help.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { change, settings } from "../../state";
import { text } from "../../text";
import { Dialog } from "../parts/dialog";
import { Choice, Menu } from "../parts/menu";
import { startPresenting } from "./presenting";
import { startTour } from "./tour";

const words = text.help;

function ThemeChoice(): VNode {
  return (
    <Choice
      label={words.theme}
      options={["auto", "light", "dark"] as const}
      value={settings.value.theme}
      name={(theme) => words.themes[theme]}
      onChoose={(theme) => change({ theme })}
    />
  );
}

function KeysAndIdeas(): VNode {
  return (
    <div class="keys-and-ideas">
      <section>
        <h3>{words.keysTitle}</h3>
        <dl>
          {words.keys.map(([keys, effect]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
        <p>{words.clicker}</p>
      </section>
      <section>
        {words.ideas.map(([title, idea]) => (
          <div key={title}>
            <h3>{title}</h3>
            <p>{idea}</p>
          </div>
        ))}
      </section>
    </div>
  );
}

export function HelpMenu(): VNode {
  const [explaining, setExplaining] = useState(false);
  return (
    <>
      <Menu label="?" purpose={words.menu} plain>
        <div class="menu-actions">
          <button type="button" class="closes-menu" onClick={startTour}>
            {words.startTour}
          </button>
          <button type="button" class="closes-menu" onClick={() => setExplaining(true)}>
            {words.explain}
          </button>
          <button type="button" class="closes-menu" onClick={startPresenting}>
            {words.present}
          </button>
        </div>
        <ThemeChoice />
      </Menu>
      {explaining && (
        <Dialog title={words.explain} onClose={() => setExplaining(false)}>
          <KeysAndIdeas />
        </Dialog>
      )}
    </>
  );
}
