import "./help.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { settings } from "../../app/state";
import { startTour } from "../../app/tour";
import { t } from "../../locales";
import { Dialog } from "../../ui/dialog";
import { Menu, MenuItem } from "../../ui/menu";
import { SettingOptions } from "../setting";
import { startPresenting } from "./presenting";

const KEYS = ["step", "back", "play", "ends", "solution", "over", "explore", "tree"] as const;

function KeysAndIdeas(): VNode {
  const ideas =
    settings.value.problem === "queens" ? (["diagonals", "cost", "pattern"] as const) : (["template"] as const);
  return (
    <div class="keys-and-ideas wrap">
      <section>
        <h3>{t("keys")}</h3>
        <dl>
          {KEYS.map((key) => (
            <div key={key}>
              <dt>{t(`key-${key}`)}</dt>
              <dd>{t(`key-${key}.effect`)}</dd>
            </div>
          ))}
        </dl>
        <p>{t("keys.clicker")}</p>
      </section>
      <section>
        {ideas.map((idea) => (
          <div key={idea}>
            <h3>{t(`idea-${idea}`)}</h3>
            <p>{t(`idea-${idea}.rest`)}</p>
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
      <Menu label="?" purpose={t("help")} plain>
        <div class="menu-actions">
          <MenuItem label={t("tour-start")} onClick={startTour} />
          <MenuItem label={t("help-ideas")} onClick={() => setExplaining(true)} />
          <MenuItem label={t("present")} onClick={startPresenting} />
        </div>
        <SettingOptions name="theme" of={["auto", "light", "dark"]} />
      </Menu>
      {explaining && (
        <Dialog title={t("help-ideas")} onClose={() => setExplaining(false)}>
          <KeysAndIdeas />
        </Dialog>
      )}
    </>
  );
}
